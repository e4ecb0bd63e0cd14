//! A series of games, with their players and their tally.

use connect4_formats::SavedGame;
use connect4_messages::{Message, message};
use connect4_rules::{Cell, Color, Game, Move, MoveError, Outcome};

use crate::{LineChange, Player, Players, Refusal, Tally, Timeline, words::printable};

/// The game on the board and the games before it. A [`Controller`](crate::Controller) changes it.
#[derive(Debug)]
pub struct Session {
    /// Who plays.
    pub players: Players,
    /// The game on the board, with its variations.
    pub timeline: Timeline,
    /// The position from which the game on the board began, or at which it was loaded.
    pub start: Game,
    /// Whether the game on the board was changed in this session, and not just looked at.
    pub is_changed: bool,
    /// The results of the games between these players.
    pub tally: Tally,
    /// The number of games that were begun or loaded after the first.
    pub round: usize,
    /// The earlier games that were changed in this session.
    pub earlier_games: Vec<Timeline>,
    /// The game up to a move that a strategy failed to make, which loses, and the reason.
    forfeit: Option<(Game, String)>,
}

/// A move that has just been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedMove {
    /// The side that played it.
    pub color: Color,
    /// The move.
    pub chosen: Move,
    /// The cell of the disc that it moved.
    pub cell: Cell,
    /// How it left the line that was on the board, if it did.
    pub line_change: Option<LineChange>,
}

impl Session {
    /// A session whose first game is `timeline`.
    pub fn new(players: Players, timeline: Timeline) -> Session {
        Session {
            start: start_of(&timeline),
            players,
            timeline,
            forfeit: None,
            is_changed: false,
            tally: Tally::default(),
            round: 0,
            earlier_games: Vec::new(),
        }
    }

    /// The position on the board.
    pub const fn game(&self) -> &Game {
        self.timeline.shown()
    }

    /// Whether there were discs on the board at the [start](Session::start).
    pub const fn began_from_position(&self) -> bool {
        self.start.board().disc_count() > 0
    }

    /// How the game ended, if the board shows an end. A forfeit counts as one.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.shown_forfeit() {
            Some(_) => Some(Outcome::Win(self.game().to_move().opponent())),
            None => self.game().outcome(),
        }
    }

    /// "Yellow forfeits: ...", if that is how the game on the board ended.
    pub fn forfeit_notice(&self) -> Option<Message> {
        let reason = printable(self.shown_forfeit()?);
        Some(message!("forfeit", side = self.game().to_move(), reason))
    }

    fn shown_forfeit(&self) -> Option<&String> {
        self.forfeit.as_ref().filter(|(game, _)| game == self.game()).map(|(_, reason)| reason)
    }

    /// Whether the game goes on, and the side to move is not a human's.
    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && !self.players.is_human(self.game().to_move())
    }

    /// The game on the board as a file keeps it. The players are left out if one is external.
    pub fn to_saved(&self) -> SavedGame {
        let saved = self.timeline.to_saved();
        match (&self.players.red, &self.players.yellow) {
            (Player::External(_), _) | (_, Player::External(_)) => saved,
            (red, yellow) => saved.with_players(&red.to_string(), &yellow.to_string()),
        }
    }

    /// Whether there is a move that [`Controller::undo`](crate::Controller::undo) would take back.
    pub fn can_undo(&self) -> bool {
        (0..self.timeline.ply()).any(|ply| self.is_humans_turn_at(ply))
    }

    fn is_humans_turn_at(&self, ply: usize) -> bool {
        self.players.you().is_none_or(|you| self.timeline.line().rewound(ply).to_move() == you)
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<PlayedMove, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::IllegalMove(MoveError::GameOver));
        }
        let color = self.game().to_move();
        let (cell, line_change) = self.timeline.play(chosen)?;
        // A strategy that failed gets another try once the game has gone on.
        self.forfeit = None;
        self.record_change();
        Ok(PlayedMove { color, chosen, cell, line_change })
    }

    /// Ends the game at the position on the board, lost by the side to move.
    pub(crate) fn forfeit(&mut self, reason: String) {
        self.forfeit = Some((self.game().clone(), reason));
        self.record_change();
    }

    fn record_change(&mut self) {
        self.is_changed = true;
        if let Some(outcome) = self.outcome() {
            self.tally.record(outcome);
        }
    }

    pub(crate) fn promote(&mut self) -> Result<usize, Refusal> {
        self.timeline.promote().inspect(|_| self.is_changed = true)
    }

    /// Takes back a move, and the computer's with it, so that the human is to move.
    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        let earlier_plies = (0..self.timeline.ply()).rev();
        self.go_to_humans_turn(earlier_plies).ok_or(Refusal::NothingToUndo)
    }

    /// Puts back what one `undo` took.
    pub(crate) fn redo(&mut self) -> Result<(), Refusal> {
        let later_plies = self.timeline.ply() + 1..=self.timeline.line().moves().len();
        self.go_to_humans_turn(later_plies).ok_or(Refusal::NothingToRedo)
    }

    /// Goes to the first of `plies` at which a human may move or the line ends.
    fn go_to_humans_turn(&mut self, mut plies: impl Iterator<Item = usize>) -> Option<()> {
        let end = self.timeline.line().moves().len();
        let ply = plies.find(|&ply| ply == end || self.is_humans_turn_at(ply))?;
        self.timeline.take_back_to(ply);
        Some(())
    }

    /// Turns to another game.
    pub(crate) fn begin(&mut self, timeline: Timeline) {
        self.start = start_of(&timeline);
        let previous = std::mem::replace(&mut self.timeline, timeline);
        if self.is_changed {
            self.earlier_games.push(previous);
        }
        self.tally.counts_this_game = false;
        (self.forfeit, self.is_changed) = (None, false);
        self.round += 1;
    }

    /// Hands the same game to other players, whose tally starts from nothing.
    pub(crate) fn set_players(&mut self, players: Players) {
        if players != self.players {
            self.players = players;
            self.tally = Tally::default();
        }
    }
}

/// A game that has ended can only be played again from its first move.
fn start_of(timeline: &Timeline) -> Game {
    let shown = timeline.shown();
    if shown.is_over() { shown.rewound(0) } else { shown.clone() }
}
