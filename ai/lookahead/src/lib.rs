#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod alpha_beta;
mod cache;
mod evaluation;
mod root;
pub mod value;

pub use evaluation::evaluate;
pub use root::Lookahead;
