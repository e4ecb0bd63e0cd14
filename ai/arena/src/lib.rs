#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod grade;
mod grade_report;
mod graded_move;
mod marks;
mod match_report;
mod matches;
mod played;
mod positions;
mod referee;
pub mod sample;
mod scoreboard;
mod stopwatch;
mod tally;

pub use grade::{Grade, Phase};
pub use grade_report::GradeReport;
pub use graded_move::GradedMove;
pub use marks::Marks;
pub use match_report::MatchReport;
pub use matches::{Match, Pairing};
pub use played::Played;
pub use positions::{AllPositions, RandomPositions};
pub use referee::{Forfeit, RefereedGame};
pub use scoreboard::Scoreboard;
pub use tally::Tally;
