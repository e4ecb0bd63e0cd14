//! The whole program, run as a user runs it.

mod batch;
mod book;
mod bots;
mod coach;
mod input;
mod lengths;
mod play;
mod puzzle;
mod support;
mod usage;
