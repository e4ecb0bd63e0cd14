//! Reading grids: pictures of a board in text, and the one-line grid.

mod line;
mod one_line;
mod picture;
mod symbols;

use std::cmp::Ordering;

use connect4_board::{Board, Cell, Cells, Color, SetupError, Size, SizeError};
use itertools::Itertools;
pub use line::GridLine;

use crate::{Game, GameSetupError};

/// The steps of reading a picture, for `connect4-formats`. They are no part of the public API.
pub mod parts {
    pub use super::{
        line::{cell_symbol, is_like_row},
        one_line::split_connect,
        picture::Picture,
        symbols::{Legend, SymbolGrid, is_usually_empty, meanings},
    };
}

/// Why a grid was refused. Lines are those of the text, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// No line is a row of cells.
    #[error("there is no grid here")]
    NoGrid,
    /// A row, or the column labels, are not as long as the other rows.
    #[error("line {line} is too {}: it has {cells} columns, and the grid has {width}",
        if cells < width { "short" } else { "long" })]
    Ragged {
        /// The line.
        line: usize,
        /// The number of its cells.
        cells: usize,
        /// The number of cells in most rows.
        width: usize,
    },
    /// A row of a one-line grid is not as long as the others.
    #[error("row {row} is too {}: it has {cells} columns, and the grid has {width}",
        if cells < width { "short" } else { "long" })]
    RaggedRow {
        /// The row, counted from 1 at the bottom.
        row: usize,
        /// The number of its cells.
        cells: usize,
        /// The number of cells in most rows.
        width: usize,
    },
    /// A symbol is unknown, or a fourth beside those of the two sides and the empty cell.
    #[error("{found:?} in {cell} is not a disc of either side, nor an empty cell")]
    Symbol {
        /// Where it stands, if the top row comes first.
        cell: Cell,
        /// Its first characters.
        found: String,
    },
    /// What follows the rows of a one-line grid is not a side.
    #[error("a one-line grid ends with the side to move, r or y")]
    Side,
    /// A one-line grid gives the move to this side, and the caller to the other.
    #[error("the grid says that {0} is to move")]
    OtherSideToMove(Color),
    /// A one-line grid is for lines of this length, and the caller asks for another.
    #[error("the grid says that a line of {0} wins")]
    OtherConnect(usize),
    /// No board has that many rows and columns, or the winning line does not fit them.
    #[error("the grid is {width}x{height}, and {cause}")]
    Size {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The limit that it breaks.
        cause: SizeError,
    },
    /// A disc floats.
    #[error(transparent)]
    Board(#[from] SetupError),
    /// The discs are not the state of a game.
    #[error(transparent)]
    Game(#[from] GameSetupError),
}

impl Game {
    /// The game that goes on from one grid, which gives the size. It is
    /// [set up](Game::is_set_up): [`find_move_order`](Game::find_move_order) gives it a history.
    ///
    /// The grid is a [one-line grid](Game::to_grid), or a picture with a row on each line.
    /// Frames, labels, captions, marks and terminal colours are ignored. Red's discs may be
    /// `R`, `X`, `*`, `1` or `🔴`, yellow's `Y`, `B`, `O`, `2`, `-1` or `🟡`, among other common
    /// symbols. The top row comes first, unless gravity shows the opposite and no row numbers
    /// that count down forbid it.
    ///
    /// The side with fewer discs is to move. With equal counts it is `to_move`, or else the side
    /// that a caption such as `Yellow to move` names, or else red. A line of four wins, unless a
    /// one-line grid ends in another length.
    ///
    /// ```
    /// # use connect4_rules::{Color, Game, Size};
    /// let game = Game::from_grid(".....\n.....\n.xo..\n.oxx.", None)?;
    /// assert_eq!((game.size(), game.to_move()), (Size::new(5, 4)?, Color::Yellow));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a grid, a disc floats, the counts are impossible or do not let `to_move`
    /// move, or play went on after a win.
    pub fn from_grid(text: &str, to_move: Option<Color>) -> Result<Game, ParseGridError> {
        read(text, to_move, None)
    }

    /// As [`from_grid`](Game::from_grid), for a game that a line of `connect` discs wins.
    ///
    /// ```
    /// # use connect4_rules::Game;
    /// let game = Game::from_grid_with_connect("6/6/yyyy2/rrrr2", None, 5)?;
    /// assert_eq!(game.to_grid(), "6/6/yyyy2/rrrr2 r c5");
    /// # Ok::<(), connect4_rules::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    /// Also if such a line does not fit the grid, or a one-line grid ends in another length.
    pub fn from_grid_with_connect(
        text: &str,
        to_move: Option<Color>,
        connect: usize,
    ) -> Result<Game, ParseGridError> {
        read(text, to_move, Some(connect))
    }
}

fn read(
    text: &str,
    to_move: Option<Color>,
    connect: Option<usize>,
) -> Result<Game, ParseGridError> {
    match text.trim() {
        line if line.contains('/') && !line.contains(['\n', '\r']) => {
            one_line::read(line, to_move, connect)
        }
        _ => picture::read(text, to_move, connect),
    }
}

/// The most common of the rows' `lengths`. A tie goes to the longer.
fn usual_width(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let counts = lengths.counts().into_iter();
    counts.max_by_key(|&(length, count)| (count, length)).map(|(length, _)| length)
}

fn size(width: usize, height: usize, connect: Option<usize>) -> Result<Size, ParseGridError> {
    Size::new(width, height)
        .and_then(|size| size.with_connect(connect.unwrap_or(size.connect())))
        .map_err(|cause| ParseGridError::Size { width, height, cause })
}

fn symbol_error(cell: Cell, found: &str) -> ParseGridError {
    ParseGridError::Symbol { cell, found: found.chars().take(20).collect() }
}

fn board(size: Size, discs: impl Iterator<Item = (Cell, Color)>) -> Result<Board, SetupError> {
    let (mut red, mut yellow) = (Cells::empty(size), Cells::empty(size));
    for (cell, color) in discs {
        let side = if color == Color::Red { &mut red } else { &mut yellow };
        *side = side.with(cell);
    }
    Board::from_discs(red, yellow)
}

/// The side with fewer discs, if there is one.
fn side_behind(board: &Board) -> Option<Color> {
    match board.discs(Color::Red).len().cmp(&board.discs(Color::Yellow).len()) {
        Ordering::Less => Some(Color::Red),
        Ordering::Equal => None,
        Ordering::Greater => Some(Color::Yellow),
    }
}
