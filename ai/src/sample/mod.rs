//! Positions to work on: all of a ply, or a random sample.

mod all;
mod random;

pub use all::AllPositions;
pub use random::RandomPositions;
