//! A review as people and programs read it.

mod answer;
mod graph;
mod report;
pub mod wording;

pub use answer::{AccuracyAnswer, BoundsAnswer, MoveAnswer, ReviewAnswer, Sides};
pub use report::report;
