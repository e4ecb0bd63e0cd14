//! The state of the puzzle screen, and what the keys and the mouse do to it.

use std::time::Duration;

use connect4_messages::Message;
use connect4_rules::{Cell, Column, Game};
use connect4_session::puzzle::{Phase, STEP_NODES, Trainer};
use ratatui::crossterm::event::{Event, KeyCode};

use crate::{
    action::{Input, Target, TerminalAction},
    board_state::BoardState,
};

/// It touches neither the terminal nor a thread, and is told the time.
pub struct PuzzleScreen<'a> {
    pub trainer: &'a mut Trainer,
    pub now: Duration,
    pub board: BoardState,
    /// Why the latest key did nothing.
    pub warning: Option<Message>,
    animates: bool,
    /// When the latest disc was let go.
    dropped_at: Duration,
}

impl PuzzleScreen<'_> {
    /// The screen for a `trainer` that has found its first puzzle.
    pub fn new(trainer: &mut Trainer, animates: bool) -> PuzzleScreen<'_> {
        let (now, board) = (Duration::ZERO, BoardState::default());
        let mut screen =
            PuzzleScreen { trainer, now, board, warning: None, animates, dropped_at: now };
        screen.board.center_cursor(screen.game().size());
        screen
    }

    pub fn game(&self) -> &Game {
        self.trainer.game().expect("the screen opens on a puzzle")
    }

    /// The cell that a falling disc is passing, and the cell where it will land.
    pub fn falling(&self) -> Option<(Cell, Cell)> {
        self.board.falling(self.now - self.dropped_at, self.game().size())
    }

    /// Moves the clock on, and lets the trainer take a step once no disc is falling. Returns whether
    /// it did.
    pub fn advance(&mut self, now: Duration) -> bool {
        self.now = now;
        let may_step = self.trainer.is_busy() && self.falling().is_none();
        if may_step {
            self.change(|trainer| trainer.step(STEP_NODES));
        }
        may_step
    }

    pub fn handle(&mut self, event: Event) -> Option<TerminalAction> {
        match Input::of(event, &self.board.targets)? {
            Input::Terminal(action) => return Some(action),
            Input::Key(key) => return self.press(key),
            Input::Click(Target::Column(column)) => self.drop_in(column),
            Input::Hover(column) => self.board.cursor = column.index(),
            _ => {}
        }
        None
    }

    fn press(&mut self, key: KeyCode) -> Option<TerminalAction> {
        self.warning = None;
        let key = key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()));
        let (cursor, width) = (self.board.cursor, self.game().size().width());
        let first_digit = self.board.first_digit.take();
        let is_refuted = self.trainer.phase() == Some(Phase::Refuted);
        match key {
            KeyCode::Char('q') => return Some(TerminalAction::Quit),
            _ if self.board.is_hidden => {}
            KeyCode::Char(digit @ '0'..='9') => {
                match self.board.type_digit(first_digit, digit, width) {
                    Ok(None) => self.drop_in(self.board.column()),
                    Ok(Some(text)) | Err(text) => self.warning = Some(text),
                }
            }
            KeyCode::Left | KeyCode::Char(',') if is_refuted => self.change(Trainer::back),
            KeyCode::Right | KeyCode::Char('.') if is_refuted => self.change(Trainer::forward),
            KeyCode::Left => self.board.cursor = (cursor + width - 1) % width,
            KeyCode::Right => self.board.cursor = (cursor + 1) % width,
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => match self.trainer.phase() {
                Some(Phase::Refuted) => self.change(Trainer::retry),
                Some(Phase::Solved) => self.change(Trainer::next_puzzle),
                _ => self.drop_in(self.board.column()),
            },
            KeyCode::Char('u') | KeyCode::Backspace | KeyCode::Esc => self.change(Trainer::retry),
            KeyCode::Char('h') => {
                self.change(Trainer::retry);
                self.change(Trainer::hint);
            }
            KeyCode::Char('n') => self.change(Trainer::next_puzzle),
            KeyCode::PageUp => self.board.lowest_row += 1,
            KeyCode::PageDown => self.board.lowest_row = self.board.lowest_row.saturating_sub(1),
            _ => {}
        }
        None
    }

    /// Tries `column`. After a wrong try, it stands in for that try.
    fn drop_in(&mut self, column: Column) {
        self.board.cursor = column.index();
        self.change(Trainer::retry);
        if self.trainer.phase() == Some(Phase::ToMove) {
            self.warning = self.change(|trainer| trainer.play(column)).err().map(|e| e.message());
        }
    }

    /// Lets `request` change the trainer, and shows what that has done to the board.
    fn change<T>(&mut self, request: impl FnOnce(&mut Trainer) -> T) -> T {
        let state = |screen: &Self| (screen.trainer.results().set, screen.game().moves().len());
        let (number, moves) = state(self);
        let result = request(self.trainer);
        let (new_number, new_moves) = state(self);
        if new_number != number {
            self.board.fall = None;
            self.board.center_cursor(self.game().size());
        } else if new_moves != moves {
            let target = self.game().last_move().filter(|_| self.animates && new_moves > moves);
            (self.board.fall, self.dropped_at) = (target, self.now);
        }
        result
    }
}
