#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod cases;
mod peer;
mod report;
mod scorecard;

pub use cases::{Case, Cases};
pub use peer::time_peer;
pub use report::{Measurement, ResultsWriter};
pub use scorecard::{Effort, Scorecard};
