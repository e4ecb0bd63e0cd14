#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bounds;
mod checker;
mod coach;
mod counterfactual;
mod discs;
mod explanation;
mod finding;
mod kind;
mod long_game;
pub mod puzzle;
mod review;
mod tactics;
mod wording;

pub use coach::Coach;
pub use connect4_messages::Message;
pub use connect4_solver::Judgement;
pub use explanation::{Explanation, Mark, Unexplained};
pub use kind::Kind;
pub use review::{Accuracy, MoveEstimate, MoveReview, Review};
