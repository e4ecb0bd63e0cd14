#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod coach;
mod explanation;
mod kind;

pub use coach::Coach;
pub use explanation::{Explanation, Mark, Unexplained};
pub use kind::Kind;
