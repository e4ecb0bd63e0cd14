#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alpha_beta;
mod cache;
mod evaluation;
pub mod value;

pub use alpha_beta::AlphaBeta;
pub use evaluation::evaluate;
