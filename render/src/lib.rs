#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bits;
mod grids;
mod marks;
mod picture;
mod style;
mod svg;

pub use connect4_board::{Board, Cell, Cells, Color, Column, Row, Size};
pub use picture::Picture;
pub use style::{ParseStyleError, Style};
