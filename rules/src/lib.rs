#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bitboard;
mod game;
mod line;
mod notation;
mod opening;
mod position;
pub mod text;
mod variant;

pub use bitboard::completions;
pub use connect4_board::{
    Board, Cell, Cells, Color, Column, DropError, Row, SetupError, Size, SizeError,
};
pub use game::{Game, GameSetupError, MoveError, Outcome};
pub use line::{Direction, Line, has_won, longest_alignment, winning_lines};
pub use notation::{
    MoveOrderError, ParseGridError, ParseMovesError, format_column, format_moves, has_pops,
    parse_column, parse_grid, split_notation, split_rules,
};
pub use opening::{OpeningRule, Preset};
pub use position::{PlayError, Position};
pub use variant::{Move, ParseRulesError, Rules, Unsupported};
