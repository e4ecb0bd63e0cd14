#![doc = include_str!("../README.md")]
#![allow(missing_docs, missing_debug_implementations)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod bounds;
mod child;
mod geometry;
mod history;
mod key;
mod lanes;
mod memory;
mod negamax;
mod node;
pub mod order;
mod pairing;
mod queue;
mod root;
mod table;
mod tactics;
mod team;
#[cfg(test)]
mod tests;
mod trades;
pub mod weights;
mod word;

pub use root::{Job, solve};
pub use table::Table;
