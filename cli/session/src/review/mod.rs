//! A review: the work on it, its lessons, and how people and programs read it.

mod answer;
mod explained;
mod graph;
mod lessons;
mod report;
mod walkthrough;
pub mod wording;

pub use answer::{AccuracyAnswer, BoundsAnswer, LessonAnswer, MoveAnswer, ReviewAnswer};
pub use explained::{ExplainedReview, Reviewing};
pub use graph::moves_to_win;
pub use report::report;
pub use walkthrough::Walkthrough;
