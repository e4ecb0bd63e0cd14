//! A move and the rules that it is played under, for code that should serve every variant.

use std::fmt;

use connect4_board::{Cell, Column, Size};

use crate::{Game, MoveError, parse_column};

/// What a player does on their turn. It displays as a person types it, with columns from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// A disc is dropped into this column.
    Drop(Column),
}

impl Move {
    /// The column that it changes.
    pub const fn column(self) -> Column {
        match self {
            Move::Drop(column) => column,
        }
    }
}

impl From<Column> for Move {
    fn from(column: Column) -> Move {
        Move::Drop(column)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Drop(column) => column.fmt(f),
        }
    }
}

/// Which moves there are, and what they do.
///
/// ```
/// # use connect4_rules::{Cell, Game, Rules};
/// let (rules, mut game) = (Rules::Standard, Game::default());
/// let center = rules.parse_move(game.size(), "4").unwrap();
/// assert!(rules.legal_moves(&game).any(|legal| legal == center));
/// assert_eq!(rules.play(&mut game, center)?, Cell::at(3, 0));
/// assert!(rules.history(&game).eq([center]));
/// assert_eq!(center.to_string(), "4");
/// # Ok::<(), connect4_rules::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rules {
    /// Each move drops a disc, and the first line wins.
    Standard,
}

impl Rules {
    /// The moves that may be played now in `game`, from the left.
    pub fn legal_moves(self, game: &Game) -> impl Iterator<Item = Move> + use<> {
        match self {
            Rules::Standard => game.legal_moves().map(Move::Drop),
        }
    }

    /// Plays `chosen` for the side to move, and returns the cell of the disc that it moves.
    ///
    /// # Errors
    /// If the move is not legal. The game is then unchanged.
    pub fn play(self, game: &mut Game, chosen: Move) -> Result<Cell, MoveError> {
        match (self, chosen) {
            (Rules::Standard, Move::Drop(column)) => game.play(column),
        }
    }

    /// The moves played since `game` began or was set up.
    pub fn history(self, game: &Game) -> impl Iterator<Item = Move> {
        match self {
            Rules::Standard => game.moves().iter().copied().map(Move::Drop),
        }
    }

    /// The move that `text` names on a board of `size`. It need not be legal now.
    pub fn parse_move(self, size: Size, text: &str) -> Option<Move> {
        match self {
            Rules::Standard => parse_column(size, text).map(Move::Drop),
        }
    }
}
