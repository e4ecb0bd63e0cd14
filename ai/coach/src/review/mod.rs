//! Judging the moves of a game.

mod accuracy;
mod game_review;
mod move_review;

pub use accuracy::Accuracy;
pub use game_review::Review;
pub use move_review::MoveReview;
