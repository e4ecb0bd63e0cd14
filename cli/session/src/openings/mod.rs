//! The opening trainer: a drill of the repertoire by spaced repetition, and an explorer of its tree.

mod cards;
mod drill;
mod explorer;

pub use cards::{Cards, Counts};
pub use drill::{Drill, Stage};
pub use explorer::{Explored, ExploredMove};
