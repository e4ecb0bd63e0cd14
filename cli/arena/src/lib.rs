#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod grade_report;
mod match_report;
mod played;
pub mod sample;
mod stopwatch;

pub use grade_report::GradeReport;
pub use match_report::MatchReport;
pub use played::Played;
