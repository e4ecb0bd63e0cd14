#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod board;
mod cell;
mod cells;
mod color;
mod size;

pub use board::{Board, DropError, SetupError};
pub use cell::{Cell, Column, Row};
pub use cells::{Cells, CellsIter};
pub use color::{Color, ParseColorError};
pub use size::{Size, SizeError};
