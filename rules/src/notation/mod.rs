//! Games and positions as text.

mod grid;
mod moves;
mod order;
mod writing;

pub use grid::{ParseGridError, parse_grid};
pub use moves::{ParseMovesError, has_pops, parse_column, split_notation, split_rules};
pub use order::MoveOrderError;
pub use writing::{format_column, format_moves};

/// The empty board.
const START: &str = "start";
