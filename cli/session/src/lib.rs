#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod column_number;
pub mod labels;
pub mod review;
pub mod scores;
pub mod words;

pub use column_number::{ColumnNumber, FROM_ONE, FROM_ZERO};
