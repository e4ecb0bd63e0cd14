//! One module a subcommand.

pub mod bench;
pub mod best;
pub mod book;
pub mod completions;
pub mod engine;
pub mod estimate;
pub mod grade;
pub mod matches;
pub mod openings;
pub mod play;
pub mod positions;
pub mod progress;
pub mod prove;
pub mod puzzle;
pub mod review;
pub mod show;
pub mod solve;
