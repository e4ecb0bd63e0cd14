//! Judging the moves of a game.

mod accuracy;
mod game_review;
mod move_estimate;
mod move_review;
mod plain_reason;

pub use accuracy::Accuracy;
pub use game_review::Review;
pub use move_estimate::MoveEstimate;
pub use move_review::MoveReview;
