#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod prospects;
mod search;

pub use search::ProofSearch;
