#![doc = include_str!("../README.md")]
// Only connect4-ai and the tuner use these items, and most explain themselves.
#![allow(missing_docs, missing_debug_implementations)]

mod bounds;
mod child;
mod geometry;
mod guide;
mod history;
mod inverses;
mod key;
mod learned;
mod lines;
mod memory;
mod memory_limit;
mod negamax;
mod node;
mod order;
mod pairing;
mod parallel;
mod queue;
mod remember;
mod root;
mod simd;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod weights;
mod word;

pub use bounds::Bounds;
pub use guide::{Candidate, Guide, Guides, Question, candidates};
pub use negamax::BookProbe;
pub use order::{FEATURES, PHASES, Weights};
pub use parallel::Sharing;
pub use remember::remember;
pub use root::{Settings, inner_share, solve};
pub use table::Table;
pub use weights::TUNED;
