//! A sitting of games: what the line dialogue and the full screen share.

use std::{
    io::{self, Write},
    path::Path,
};

use connect4_board::Cell;
use connect4_formats::SavedGame;
use connect4_rules::{Color, Column, Game, MoveError, Outcome, Size};

use super::{
    players::Players,
    save::{self, Overwrite, SaveFile, Saver},
    timeline::Timeline,
};
use crate::{options::BookSize, words};

/// A strategy's failure to move, which loses the game.
#[derive(Debug)]
struct Forfeit {
    color: Color,
    reason: String,
}

#[derive(Debug)]
pub struct Session {
    players: Players,
    timeline: Timeline,
    forfeit: Option<Forfeit>,
    /// Whether a move was made here. A game that was only looked at is not in the tally.
    played: bool,
    /// Counts every game that was begun or loaded.
    round: usize,
    earlier_games: Vec<Game>,
    earlier_outcomes: Vec<Outcome>,
    saver: Saver,
    book_size: BookSize,
}

impl Session {
    pub fn new(players: Players, timeline: Timeline, saver: Saver, book_size: BookSize) -> Session {
        Session {
            players,
            timeline,
            forfeit: None,
            played: false,
            round: 0,
            earlier_games: Vec::new(),
            earlier_outcomes: Vec::new(),
            saver,
            book_size,
        }
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    /// The position on the board.
    pub fn game(&self) -> &Game {
        self.timeline.shown()
    }

    pub fn round(&self) -> usize {
        self.round
    }

    /// How the game on the board ended, a forfeit included.
    pub fn outcome(&self) -> Option<Outcome> {
        self.final_outcome().filter(|_| self.timeline.is_at_end())
    }

    fn final_outcome(&self) -> Option<Outcome> {
        let forfeit = self.forfeit.as_ref().map(|forfeit| Outcome::Win(forfeit.color.opponent()));
        forfeit.or(self.timeline.whole().outcome())
    }

    /// "Yellow forfeits: ...", if that is how the game on the board ended.
    pub fn forfeit_notice(&self) -> Option<String> {
        let Forfeit { color, reason } =
            self.forfeit.as_ref().filter(|_| self.timeline.is_at_end())?;
        Some(format!("{color} forfeits: {}", words::printable(reason)))
    }

    /// How many games between these players ended in `outcome`.
    pub fn tally(&self, outcome: Outcome) -> usize {
        let current = self.final_outcome().filter(|_| self.played);
        self.earlier_outcomes.iter().chain(&current).filter(|&&other| other == outcome).count()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.outcome().is_none() && !self.players.is_human(self.game().to_move())
    }

    pub fn play(&mut self, column: Column) -> Result<Cell, MoveError> {
        if self.outcome().is_some() {
            return Err(MoveError::GameOver);
        }
        let cell = self.timeline.play(column)?;
        (self.forfeit, self.played) = (None, true);
        Ok(cell)
    }

    /// Ends the game at the position on the board, lost by the side to move.
    pub fn forfeit(&mut self, reason: String) {
        self.timeline.end_here();
        self.forfeit = Some(Forfeit { color: self.game().to_move(), reason });
        self.played = true;
    }

    /// Takes back a move, and the computer's with it, so that the human is to move.
    pub fn undo(&mut self) -> bool {
        self.go_to_first_turn((0..self.timeline.ply()).rev())
    }

    /// Puts back what one `undo` took.
    pub fn redo(&mut self) -> bool {
        self.go_to_first_turn(self.timeline.ply() + 1..=self.timeline.whole().moves().len())
    }

    /// Goes to the first of `plies` at which a human may move or the game stops.
    fn go_to_first_turn(&mut self, mut plies: impl Iterator<Item = usize>) -> bool {
        let (now, end) = (self.timeline.ply(), self.timeline.whole().moves().len());
        let humans_turn = |ply: usize| match self.players.you() {
            Some(you) => (you == self.game().to_move()) == ply.abs_diff(now).is_multiple_of(2),
            None => true,
        };
        let found = plies.find(|&ply| ply == end || humans_turn(ply));
        found.map(|ply| self.timeline.go_to(ply)).is_some()
    }

    /// Shows the first `ply` moves, and says whether that changed the board.
    pub fn go_to(&mut self, ply: usize) -> bool {
        let before = self.timeline.ply();
        self.timeline.go_to(ply);
        self.timeline.ply() != before
    }

    pub fn leave_branch(&mut self) -> bool {
        let left = self.timeline.leave_branch();
        if left {
            self.forfeit = None;
        }
        left
    }

    /// Begins the next game, which the other colour starts.
    pub fn rematch(&mut self) {
        self.turn_to(Timeline::new(self.game().rematch()), None);
    }

    /// Begins a game on an empty board of `size`, unless `--book` is for another.
    pub fn begin(&mut self, size: Size) -> anyhow::Result<()> {
        self.book_size.check(size)?;
        self.turn_to(Timeline::new(Game::new(size)), None);
        Ok(())
    }

    fn turn_to(&mut self, timeline: Timeline, file: Option<SaveFile>) {
        if self.played {
            self.earlier_outcomes.extend(self.final_outcome());
            self.earlier_games.push(self.timeline.whole().clone());
        }
        (self.timeline, self.forfeit, self.played) = (timeline, None, false);
        self.round += 1;
        self.saver.turn_to(file);
    }

    /// Seats other players at the same game. Their tally starts from nothing.
    pub fn set_players(&mut self, players: Players) {
        if players != self.players {
            self.players = players;
            self.earlier_outcomes.clear();
        }
    }

    /// Turns to a saved game, with the players that it names.
    pub fn load(&mut self, path: &Path) -> anyhow::Result<()> {
        let (timeline, players, file) = save::load(path)?;
        self.book_size.check(timeline.whole().size())?;
        self.turn_to(timeline, Some(file));
        if let Some(players) = players {
            self.set_players(players);
        }
        Ok(())
    }

    pub fn saver(&self) -> &Saver {
        &self.saver
    }

    pub fn save(&mut self, path: &Path, overwrite: Overwrite) -> anyhow::Result<()> {
        self.saver.save(path, self.saved_text(), overwrite)
    }

    /// Brings the `--save` file up to date. Returns a notice if the game went to another file.
    pub fn autosave(&mut self) -> anyhow::Result<Option<String>> {
        // Starting a new game and leaving at once is not worth a file.
        if self.round > 0 && !self.played {
            return Ok(None);
        }
        let other = self.saver.autosave(self.saved_text())?;
        Ok(other.map(|path| format!("This game is saved as {}.", path.display())))
    }

    fn saved_text(&self) -> String {
        SavedGame::new(self.timeline.whole().clone())
            .with_shown(self.timeline.ply())
            .with_players(&self.players.red.to_string(), &self.players.yellow.to_string())
            .to_string()
    }

    /// Writes every game of the sitting. The last line is the position on the board, alone.
    pub fn write_moves(&self, out: &mut impl Write) -> io::Result<()> {
        for (number, game) in (1..).zip(&self.earlier_games) {
            writeln!(out, "Game {number}: {game}")?;
        }
        if !self.timeline.is_at_end() {
            writeln!(out, "With the moves taken back: {}", self.timeline.whole())?;
        }
        writeln!(out, "{}", self.game())
    }
}
