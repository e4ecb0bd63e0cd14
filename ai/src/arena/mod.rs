//! Measuring strategies: against each other, and against the solver.

mod grade;
mod graded_move;
mod matches;
mod referee;
mod tally;

pub use grade::{Grade, Marks, Phase};
pub use graded_move::GradedMove;
pub use matches::{Match, Pairing};
pub use referee::{Forfeit, RefereedGame};
pub use tally::Tally;
