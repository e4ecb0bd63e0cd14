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
    /// The game for a reader that knows the rules, the size and the starter: the moves, `start`, or for a game
    /// that was set up the [one-line grid](Game::to_grid) with `:` for its spaces.
    pub fn short_notation(&self) -> String {
        if self.is_set_up() { self.to_grid().replace(' ', ":") } else { self.move_list() }
    }

    /// The moves alone, as [`play_moves`](Game::play_moves) reads them: a move string, a list with spaces if
    /// there are pops, or `start`.
    pub fn move_list(&self) -> String {
        if self.moves().is_empty() {
            START.to_owned()
        } else if self.history().all(|chosen| chosen.dropped().is_some()) {
            format_moves(self.size(), self.moves())
        } else {
            self.history().join(" ")
        }
    }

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

/// Writes a line that tells all of the game, and that [`Game::from_moves`] or
/// [`Game::from_grid`] reads back.
///
/// It is the [short notation](Game::short_notation). Moves have the size before them unless it is
/// the standard one, and the side to move after them if yellow began. The name of a variant
/// comes first. It has no spaces unless there are pops.
///
/// ```
/// # use connect4_rules::{Color, Game};
/// let game = Game::from_moves("9x8".parse()?, "556454")?;
/// assert_eq!(game.to_string(), "9x8:556454");
/// assert_eq!(game.begun_by(Color::Yellow).to_string(), "9x8:556454:y");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.short_notation();
        if !self.is_set_up() && self.size() != Size::STANDARD {
            text = format!("{}:{text}", self.size());
        }
        if !self.is_set_up() && self.starter() != Color::Red {
            text = format!("{text}:{}", letter(self.to_move()));
        }
        if let Some(rules) = self.rules().variant() {
            text = format!("{rules}:{text}");
        }
        f.pad(&text)
    }
}

const fn letter(color: Color) -> &'static str {
    match color {
        Color::Red => "r",
        Color::Yellow => "y",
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
