//! The strategies that come with the crate.

mod greedy;
mod random;

pub use greedy::Greedy;
pub use random::Random;
