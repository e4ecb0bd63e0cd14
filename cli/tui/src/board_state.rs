//! What the screens of the game and of the puzzles know about their board.

use std::time::Duration;

use connect4_messages::{Message, message};
use connect4_rules::{Cell, Column, Row, Size};
use ratatui::layout::Rect;

use crate::action::Target;

/// The time of a fall through the first row. A fall through six takes a quarter of a second.
const FIRST_ROW: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub struct BoardState {
    /// The index of the column that the user is aiming at.
    pub cursor: usize,
    /// The first digit of a column's number, on a board where a second may follow.
    pub first_digit: Option<usize>,
    /// Whether the next column that is chosen is one to pop.
    pub is_popping: bool,
    /// Whether the terminal is too small for the board.
    pub is_hidden: bool,
    /// The lowest row in sight, on a board that scrolls.
    pub lowest_row: usize,
    /// A row that the next frame should bring into sight.
    pub scroll_to: Option<Row>,
    /// What the mouse can click in the latest frame. Later entries lie on top.
    pub targets: Vec<(Rect, Target)>,
    /// Where the latest disc lands, if its fall is animated.
    pub fall: Option<Cell>,
}

impl BoardState {
    pub const fn column(&self) -> Column {
        Column::new(self.cursor)
    }

    pub const fn center_cursor(&mut self, size: Size) {
        self.cursor = (size.width() - 1) / 2;
    }

    /// Aims at the column that `digit` names, after the `first` digit if there was one. Returns a
    /// prompt if another digit may follow.
    pub fn type_digit(
        &mut self,
        first: Option<usize>,
        digit: char,
        width: usize,
    ) -> Result<Option<Message>, Message> {
        let number = first.unwrap_or(0) * 10 + (digit as usize - '0' as usize);
        if !(1..=width).contains(&number) {
            return Err(message!("no-such-column", column = number, width));
        }
        (self.cursor, self.first_digit) = (number - 1, (number * 10 <= width).then_some(number));
        Ok(self.first_digit.map(|number| message!("press-enter-or-digit", number)))
    }

    /// The cell that a disc is passing after falling for `time`, and the cell where it will land.
    pub fn falling(&self, time: Duration, size: Size) -> Option<(Cell, Cell)> {
        let (target, rows_fallen) = (self.fall?, time.div_duration_f32(FIRST_ROW).powi(2) as usize);
        let row = Row::new((size.height() - 1).checked_sub(rows_fallen)?);
        (row > target.row()).then(|| (Cell::new(target.column(), row), target))
    }

    /// Scrolls to the row that was asked for, and never past the top. The window has so many `rows`.
    pub fn scroll(&mut self, size: Size, rows: usize) {
        if let Some(row) = self.scroll_to.take().map(Row::index) {
            // Show also the row above, where the reply may land, and those below that a line may use.
            let lowest = row.saturating_sub(size.connect().min(rows - 1) - 1);
            self.lowest_row = self.lowest_row.max((row + 2).saturating_sub(rows)).min(lowest);
        }
        self.lowest_row = self.lowest_row.min(size.height() - rows);
    }
}
