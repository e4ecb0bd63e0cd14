//! Judging the moves of a game.

mod accuracy;
mod bounds;
mod game_review;
mod move_review;
mod reason;

pub use accuracy::Accuracy;
pub use game_review::Review;
pub use move_review::MoveReview;
pub use reason::{Reason, simple_reason};
