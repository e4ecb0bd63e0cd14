#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alpha_beta;
mod cache;
mod evaluator;
mod heuristic;
mod root;
pub mod value;

pub use evaluator::Evaluator;
pub use heuristic::Heuristic;
pub use root::Lookahead;
