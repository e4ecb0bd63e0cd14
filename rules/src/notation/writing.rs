//! The notation as it is written: move strings and the one-line grid.

use std::fmt;

use connect4_board::{Cell, Color, Column, Size};
use itertools::Itertools;

use super::START;
use crate::{Game, Position};

/// The widest board whose columns each have a digit.
const WIDEST_IN_DIGITS: usize = 9;

/// The character for `column` in a move string: a digit from 1, or on a board of more than nine
/// columns a letter from `a`. A column outside the board is `?`.
///
/// ```
/// # use connect4_rules::{Column, Size, format_column};
/// assert_eq!(format_column(Size::STANDARD, Column::new(3)), '4');
/// assert_eq!(format_column(Size::new(10, 6)?, Column::new(3)), 'd');
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub const fn format_column(size: Size, column: Column) -> char {
    if column.index() >= size.width() {
        return '?';
    }
    let first = if size.width() <= WIDEST_IN_DIGITS { b'1' } else { b'a' };
    (first + column.index() as u8) as char
}

/// The move string of `moves`, each as in [`format_column`]. It is empty if there are none.
///
/// The one game whose letters spell `start`, which names the empty board, is written `s-t-a-r-t`.
pub fn format_moves(size: Size, moves: &[Column]) -> String {
    let text: String = moves.iter().map(|&column| format_column(size, column)).collect();
    if text == START { text.chars().join("-") } else { text }
}

impl Game {
    /// The one-line grid: rows from the top, with `r`, `y` and counts of empty cells, and then
    /// the side to move. A line length other than four follows, as in `c5`. [`Game::from_grid`]
    /// reads it.
    ///
    /// ```
    /// # use connect4_rules::{Game, Size};
    /// let game = Game::from_moves(Size::STANDARD, "44533")?;
    /// assert_eq!(game.to_grid(), "7/7/7/7/2ry3/2yrr2 y");
    /// # Ok::<(), connect4_rules::ParseMovesError>(())
    /// ```
    pub fn to_grid(&self) -> String {
        let letter = |color| if color == Color::Red { "r" } else { "y" };
        let mut rows = self.size().rows().rev().map(|row| {
            let cells = self.size().columns().map(|column| Cell::new(column, row));
            let runs = cells.map(|cell| self.board().get(cell)).dedup_with_count();
            runs.map(|(count, disc)| match disc {
                Some(color) => letter(color).repeat(count),
                None => count.to_string(),
            })
            .collect::<String>()
        });
        let grid = format!("{} {}", rows.join("/"), letter(self.to_move()));
        match self.size().connect() {
            4 => grid,
            connect => format!("{grid} c{connect}"),
        }
    }
}

/// Writes one field of a line: the moves, `start`, or for a game that was set up the
/// [one-line grid](Game::to_grid) with `:` for its spaces.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_set_up() {
            f.pad(&self.to_grid().replace(' ', ":"))
        } else if self.moves().is_empty() {
            f.pad(START)
        } else {
            f.pad(&format_moves(self.size(), self.moves()))
        }
    }
}

/// Writes the position as a [`Game`] that red began and that was set up: a one-line grid, or
/// `start`.
///
/// ```
/// # use connect4_rules::{Position, Size};
/// let position = Position::from_moves(Size::STANDARD, "44533")?;
/// assert_eq!(position.to_string(), "7/7/7/7/2ry3/2yrr2:y");
/// # Ok::<(), connect4_rules::ParseMovesError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let to_move = if self.move_count().is_multiple_of(2) { Color::Red } else { Color::Yellow };
        Game::from_position(self, to_move).fmt(f)
    }
}
