//! A series of games, with their players and their tally.

use std::mem;

use connect4_ai::{StrategyName, Verdict};
use connect4_formats::{Ending, SavedGame};
use connect4_messages::{Message, message};
use connect4_rules::{Cell, Color, Game, Move, MoveError, Outcome, Preset, Rules};

use crate::{
    Clock, LineChange, OpeningStage, Player, Players, Refusal, Tally, Timeline,
    progress::{self, Deed, Rating},
    words::printable,
};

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
    /// The clock of the game on the board, if it has one.
    pub clock: Option<Clock>,
    /// The number of games that were begun or loaded after the first.
    pub round: usize,
    /// The earlier games that were changed in this session.
    pub earlier_games: Vec<Timeline>,
    /// The user's rating, if the front end keeps one.
    pub rating: Option<Rating>,
    /// The rating before the game on the board, once that has been rated.
    rating_before: Option<Rating>,
    /// What the user has done, for the front end to keep.
    pub deeds: Vec<Deed>,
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
    /// The cell where its disc has landed, or from which it was popped.
    pub cell: Option<Cell>,
    /// How it left the line that was on the board, if it did.
    pub line_change: Option<LineChange>,
}

impl Session {
    /// A session whose first game is `timeline`.
    pub fn new(players: Players, timeline: Timeline) -> Session {
        Session {
            tally: Tally { is_unrated: !is_at_start(&timeline), ..Tally::default() },
            rating: None,
            rating_before: None,
            deeds: Vec::new(),
            start: start_of(&timeline),
            players,
            timeline,
            clock: None,
            forfeit: None,
            is_changed: false,
            round: 0,
            earlier_games: Vec::new(),
        }
    }

    /// The position on the board.
    pub const fn game(&self) -> &Game {
        self.timeline.shown()
    }

    /// Whether there were discs on the board at the [start](Session::start), beyond a preset's.
    pub fn began_from_position(&self) -> bool {
        self.start.ply() > Preset::given_discs(&self.start)
    }

    /// How the game ended, if the board shows an end. A forfeit or an [`Ending`] counts as one.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.shown_forfeit() {
            Some(_) => Some(Outcome::Win(self.game().to_move().opponent())),
            None => self.game().outcome().or(self.timeline.ending().map(Ending::outcome)),
        }
    }

    /// "Yellow forfeits: ..." or "Red resigned.", if the board does not show why the game ended.
    pub fn ending_notice(&self) -> Option<Message> {
        if let Some(reason) = self.shown_forfeit() {
            let reason = printable(reason);
            return Some(message!("forfeit", side = self.game().to_move(), reason));
        }
        Some(match self.timeline.ending()? {
            Ending::Resigned(side) => message!("resigned", side),
            Ending::OutOfTime(side) => message!("out-of-time", side),
            Ending::AgreedDraw => message!("agreed-draw"),
        })
    }

    fn shown_forfeit(&self) -> Option<&String> {
        self.forfeit.as_ref().filter(|(game, _)| game == self.game()).map(|(_, reason)| reason)
    }

    /// Where the game stands under its opening rule, until that has been carried out.
    pub fn opening_stage(&self) -> Option<OpeningStage> {
        self.stage_of(self.game())
            .filter(|_| self.timeline.is_in_play() && self.outcome().is_none())
    }

    fn stage_of(&self, game: &Game) -> Option<OpeningStage> {
        let stage = OpeningStage::of(game, self.timeline.opening()?)?;
        let is_made = stage == OpeningStage::Choosing && self.timeline.is_swapped;
        (!is_made && self.timeline.is_on_unfinished_main_line()).then_some(stage)
    }

    /// The colour whose player is to act. That is the side to move, unless one player is opening for both.
    pub fn seat(&self) -> Color {
        self.seat_in(self.game(), self.opening_stage())
    }

    const fn seat_in(&self, game: &Game, stage: Option<OpeningStage>) -> Color {
        match stage {
            Some(OpeningStage::Placing(_)) if self.timeline.is_swapped => game.starter().opponent(),
            Some(OpeningStage::Placing(_)) => game.starter(),
            _ => game.to_move(),
        }
    }

    /// Whether the game goes on, and the player to act is not a human.
    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && !self.players.is_human(self.seat())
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

    /// The game before the latest move of `color`, with no trace of the moves that go. The discs of an
    /// opening are not taken back.
    pub fn before_move_of(&self, color: Color) -> Option<SavedGame> {
        let timeline = &self.timeline;
        let earlier = (timeline.opening_discs()..timeline.ply()).rev();
        let game = earlier.map(|ply| self.game().rewound(ply)).find(|it| it.to_move() == color)?;
        Some(SavedGame::new(game).with_opening(timeline.opening(), timeline.is_swapped))
    }

    fn is_humans_turn_at(&self, ply: usize) -> bool {
        let game = self.timeline.line().rewound(ply);
        let seat = self.seat_in(&game, self.stage_of(&game));
        ply >= Preset::given_discs(self.timeline.line())
            && self.players.you().is_none_or(|you| seat == you)
    }

    pub(crate) fn play(&mut self, chosen: Move) -> Result<PlayedMove, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::IllegalMove(MoveError::GameOver));
        }
        let (color, stage) = (self.game().to_move(), self.opening_stage());
        let (cell, line_change) = self.timeline.play(chosen)?;
        // An opening that was taken back and is played anew brings a new choice.
        if stage.is_some() && self.timeline.is_swapped {
            self.swap();
        }
        // A strategy that failed gets another try once the game has gone on.
        self.forfeit = None;
        self.record_change();
        Ok(PlayedMove { color, chosen, cell, line_change })
    }

    /// The players exchange colours, and take their wins and their time with them.
    pub(crate) const fn swap(&mut self) {
        mem::swap(&mut self.players.red, &mut self.players.yellow);
        mem::swap(&mut self.tally.red, &mut self.tally.yellow);
        if let Some(clock) = &mut self.clock {
            clock.swap();
        }
        self.timeline.is_swapped = !self.timeline.is_swapped;
        self.is_changed = true;
    }

    /// Ends the game at the position on the board, lost by the side to move.
    pub(crate) fn forfeit(&mut self, reason: String) {
        self.forfeit = Some((self.game().clone(), reason));
        self.record_change();
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.timeline.ending = Some((self.game().clone(), ending));
        self.record_change();
    }

    fn record_change(&mut self) {
        self.is_changed = true;
        if let Some(outcome) = self.outcome() {
            self.rate(outcome);
            self.tally.record(outcome);
        }
    }

    /// Rates the first ending of a game that one person played without help, under the standard rules with lines of four.
    fn rate(&mut self, outcome: Outcome) -> Option<()> {
        let is_fair = !self.tally.is_unrated
            && !self.tally.counts_this_game
            && !self.timeline.has_variations()
            && self.game().rules() == Rules::Standard;
        let you = self.players.you().filter(|_| is_fair && self.game().size().connect() == 4)?;
        let opponent = self.players.get(you.opponent()).rating()?;
        let result = match outcome {
            Outcome::Win(winner) if winner == you => Verdict::Win,
            Outcome::Win(_) => Verdict::Loss,
            Outcome::Draw => Verdict::Draw,
        };
        self.deeds.push(Deed::Game { opponent, result, game: self.game().to_string() });
        self.rating_before = self.rating;
        self.rating = Some(self.rating?.after(opponent, result));
        Some(())
    }

    /// "Your rating is now 1032 (+32).", once the game on the board has been rated.
    pub fn rating_notice(&self) -> Option<Message> {
        Some(progress::wording::change(self.rating_before?, self.rating?))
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
        let is_changed = self.is_changed;
        // The players go back to their own colours, so that they take turns to open.
        if self.timeline.is_swapped != timeline.is_swapped {
            self.swap();
        }
        self.start = start_of(&timeline);
        let previous = mem::replace(&mut self.timeline, timeline);
        if is_changed {
            self.earlier_games.push(previous);
        }
        (self.tally.counts_this_game, self.tally.is_unrated) =
            (false, !is_at_start(&self.timeline));
        // An opponent that has a rating in place of a level follows the user's.
        if let Some(rating) = self.rating_before.take().and(self.rating) {
            for player in [&mut self.players.red, &mut self.players.yellow] {
                if matches!(player, Player::BuiltIn(StrategyName::Rated(_))) {
                    *player = Player::rated(rating);
                }
            }
        }
        self.clock.iter_mut().for_each(Clock::reset);
        (self.forfeit, self.is_changed) = (None, false);
        self.round += 1;
    }

    /// Hands the same game to other players, whose tally starts from nothing.
    pub(crate) fn set_players(&mut self, players: Players) {
        if players != self.players {
            self.players = players;
            self.tally = Tally { is_unrated: !is_at_start(&self.timeline), ..Tally::default() };
        }
    }
}

fn is_at_start(timeline: &Timeline) -> bool {
    timeline.line().ply() == 0
}

/// A game that has ended can only be played again from its first move.
fn start_of(timeline: &Timeline) -> Game {
    let shown = timeline.shown();
    let has_ended = shown.is_over() || timeline.ending().is_some();
    if has_ended { shown.rewound(Preset::given_discs(shown)) } else { shown.clone() }
}
