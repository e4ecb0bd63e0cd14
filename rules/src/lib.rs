#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bitboard;
mod game;
mod line;
mod notation;
mod position;

pub use connect4_board::{Board, Cell, Cells, Color, Column, DropError, Row, Size};
pub use game::{Game, GameSetupError, MoveError, Outcome};
pub use line::{Direction, Line, has_won, longest_alignment, winning_lines};
pub use notation::*;
pub use position::{PlayError, Position};
