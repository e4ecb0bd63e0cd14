#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alpha_beta;
mod best_first;
mod cache;
mod estimates;
mod evaluator;
mod heuristic;
mod predictor;
mod root;
mod search;
pub mod value;
mod worth;

pub use best_first::{BestFirst, Branch, Wanted};
pub use estimates::Estimates;
pub use evaluator::Evaluator;
pub use heuristic::Heuristic;
pub use predictor::Predictor;
pub use root::Lookahead;
pub use search::{Search, deepen_in_steps};
pub use worth::{Estimate, Worth};

/// No board is wider: each column takes at least 5 of 128 bits.
const MAX_WIDTH: usize = 25;
