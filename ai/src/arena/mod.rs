//! Measuring strategies: against each other, and against the solver.

mod grade;
mod graded_move;
mod marks;
mod matches;
mod referee;
mod scoreboard;
mod tally;

pub use grade::{Grade, Phase};
pub use graded_move::GradedMove;
pub use marks::Marks;
pub use matches::{Match, Pairing};
pub use referee::{Forfeit, RefereedGame};
pub use scoreboard::Scoreboard;
pub use tally::Tally;
