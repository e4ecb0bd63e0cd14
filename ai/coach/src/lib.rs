#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod bounds;
mod checker;
mod claim;
mod coach;
mod counterfactual;
mod discs;
mod expectation;
mod explanation;
mod finding;
mod inquiry;
mod kind;
mod long_game;
mod plot;
mod prospects;
pub mod puzzle;
pub mod repertoire;
mod review;
mod tactics;
mod wording;

pub use claim::Claim;
pub use coach::Coach;
pub use connect4_messages::Message;
pub use connect4_solver::Judgement;
pub use explanation::{Explanation, Mark, Unexplained};
pub use kind::Kind;
pub use review::{Accuracy, MoveEstimate, MoveReview, Review};
