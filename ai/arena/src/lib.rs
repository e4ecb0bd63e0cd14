#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod dataset;
mod grade;
mod matches;
mod positions;
mod referee;
pub mod sample;

pub use grade::{Grade, GradeReport, GradedMove, Marks, Phase, ValueMarks};
pub use matches::{Match, MatchReport, Pairing, Played, Scoreboard, Sprt, Tally};
pub use positions::{AllPositions, RandomPositions};
pub use referee::{Forfeit, RefereedGame};
