//! The state of the puzzle screen, and what the keys and the mouse do to it.

use std::time::Duration;

use connect4_messages::{Message, message};
use connect4_rules::{Cell, Column, Game};
use connect4_session::puzzle::{Phase, STEP_NODES, Trainer};
use ratatui::{
    crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind},
    layout::{Position, Rect},
};

use crate::{
    Theme,
    action::{Target, TerminalAction},
    fall::Fall,
};

/// It touches neither the terminal nor a thread, and is told the time.
pub struct PuzzleScreen<'a> {
    pub trainer: &'a mut Trainer,
    pub theme: Theme,
    pub now: Duration,
    pub cursor: Column,
    /// Why the latest key did nothing.
    pub warning: Option<Message>,
    /// Whether the terminal is large enough for the board.
    pub is_visible: bool,
    /// The lowest row in sight, on a board that scrolls.
    pub lowest_row: usize,
    /// What the mouse can click in the latest frame.
    pub targets: Vec<(Rect, Target)>,
    animates: bool,
    /// The latest disc, and when it was let go.
    fall: Option<(Fall, Duration)>,
    /// The first digit of a column's number, on a board where a second may follow.
    first_digit: Option<usize>,
}

impl PuzzleScreen<'_> {
    /// The screen for a `trainer` that has found its first puzzle.
    pub fn new(trainer: &mut Trainer, theme: Theme, animates: bool) -> PuzzleScreen<'_> {
        let mut screen = PuzzleScreen {
            trainer,
            theme,
            now: Duration::ZERO,
            cursor: Column::new(0),
            warning: None,
            is_visible: true,
            lowest_row: 0,
            targets: Vec::new(),
            animates,
            fall: None,
            first_digit: None,
        };
        screen.center_cursor();
        screen
    }

    pub fn game(&self) -> &Game {
        self.trainer.game().expect("the screen opens on a puzzle")
    }

    /// The cell that a falling disc is passing, and the cell where it will land.
    pub fn falling(&self) -> Option<(Cell, Cell)> {
        let (fall, start) = self.fall?;
        Some((fall.cell_after(self.now - start, self.game().size())?, fall.target))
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
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => None,
            Event::Key(key) if key.modifiers == KeyModifiers::CONTROL => match key.code {
                KeyCode::Char('c' | 'd') => Some(TerminalAction::Quit),
                KeyCode::Char('z') => Some(TerminalAction::Suspend),
                KeyCode::Char('l') => Some(TerminalAction::Repaint),
                KeyCode::Char('j') => self.press(KeyCode::Enter),
                _ => None,
            },
            Event::Key(key) => self.press(key.code),
            Event::Mouse(mouse) => {
                let place = Position::new(mouse.column, mouse.row);
                let &(_, target) = self.targets.iter().find(|(area, _)| area.contains(place))?;
                let is_click = mouse.kind == MouseEventKind::Down(MouseButton::Left);
                match target {
                    Target::Key(key) if is_click => return self.press(key),
                    Target::Column(column) if is_click => self.drop_in(column),
                    Target::Column(column) => self.cursor = column,
                    _ => {}
                }
                None
            }
            _ => None,
        }
    }

    fn press(&mut self, key: KeyCode) -> Option<TerminalAction> {
        self.warning = None;
        let key = key.as_char().map_or(key, |c| KeyCode::Char(c.to_ascii_lowercase()));
        let (cursor, width) = (self.cursor.index(), self.game().size().width());
        let first_digit = self.first_digit.take();
        let is_refuted = self.trainer.phase() == Some(Phase::Refuted);
        match key {
            KeyCode::Char('q') => return Some(TerminalAction::Quit),
            _ if !self.is_visible => {}
            KeyCode::Char(digit @ '0'..='9') => {
                self.type_number(first_digit.unwrap_or(0) * 10 + (digit as usize - '0' as usize));
            }
            KeyCode::Left | KeyCode::Char(',') if is_refuted => self.change(Trainer::back),
            KeyCode::Right | KeyCode::Char('.') if is_refuted => self.change(Trainer::forward),
            KeyCode::Left => self.cursor = Column::new((cursor + width - 1) % width),
            KeyCode::Right => self.cursor = Column::new((cursor + 1) % width),
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => match self.trainer.phase() {
                Some(Phase::Refuted) => self.change(Trainer::retry),
                Some(Phase::Solved) => self.change(Trainer::next_puzzle),
                _ => self.drop_in(self.cursor),
            },
            KeyCode::Char('u') | KeyCode::Backspace | KeyCode::Esc => self.change(Trainer::retry),
            KeyCode::Char('h') => {
                self.change(Trainer::retry);
                self.change(Trainer::hint);
            }
            KeyCode::Char('n') => self.change(Trainer::next_puzzle),
            KeyCode::PageUp => self.lowest_row += 1,
            KeyCode::PageDown => self.lowest_row = self.lowest_row.saturating_sub(1),
            _ => {}
        }
        None
    }

    /// Drops a disc as soon as the digits can mean only one column.
    fn type_number(&mut self, number: usize) {
        let width = self.game().size().width();
        if !(1..=width).contains(&number) {
            self.warning = Some(message!("no-such-column", column = number, width));
        } else if number * 10 <= width {
            (self.first_digit, self.cursor) = (Some(number), Column::new(number - 1));
            self.warning = Some(message!("press-enter-or-digit", number));
        } else {
            self.drop_in(Column::new(number - 1));
        }
    }

    /// Tries `column`. After a wrong try, it stands in for that try.
    fn drop_in(&mut self, column: Column) {
        self.cursor = column;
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
            self.fall = None;
            self.center_cursor();
        } else if new_moves != moves {
            let target = self.game().last_move().filter(|_| self.animates && new_moves > moves);
            self.fall = target.map(|target| (Fall { target }, self.now));
        }
        result
    }

    fn center_cursor(&mut self) {
        self.cursor = Column::new((self.game().size().width() - 1) / 2);
    }
}
