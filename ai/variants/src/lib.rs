#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod geometry;
mod search;
mod state;
mod table;
mod tablebase;
#[cfg(test)]
mod tests;
mod word;

pub use search::{Effort, Question, Searcher};
pub use state::State;
pub use tablebase::{Distance, Tablebase};
