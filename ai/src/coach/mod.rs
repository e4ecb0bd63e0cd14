//! Judging the moves of a game.

mod accuracy;
mod bounds;
mod move_review;
mod reason;
mod review;

pub use accuracy::Accuracy;
pub use move_review::{Judgement, MoveReview};
pub use reason::Reason;
pub use review::Review;
