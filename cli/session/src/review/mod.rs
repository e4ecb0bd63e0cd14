//! A review: the work on it, its lessons, and how people and programs read it.

mod answer;
mod explained;
mod graph;
mod lessons;
mod report;
mod try_result;
mod walkthrough;
pub mod wording;

pub use answer::{
    AccuracyAnswer, BoundsAnswer, LessonAnswer, MoveAnswer, MoveEstimateAnswer, ReviewAnswer,
};
pub use explained::{ExplainedReview, Reviewing};
pub use graph::{estimate_for_red, moves_to_win};
pub use lessons::may_decide;
pub use report::report;
pub use try_result::TryResult;
pub use walkthrough::Walkthrough;
