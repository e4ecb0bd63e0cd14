#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod games;
mod network;
mod puct;
mod tree;

pub use games::{Record, SelfPlay};
pub use network::{Evaluation, Network};
pub use puct::Puct;
