//! The opening trainer, and a player's progress. The record comes and goes as lines of text, and times
//! are in seconds since 1970.

pub(crate) mod openings;
pub(crate) mod progress;
