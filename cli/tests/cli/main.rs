//! The whole program, run as a user runs it.

mod batch;
mod book;
mod bots;
mod input;
mod lengths;
mod play;
mod progress;
mod prove;
mod puzzle;
mod review;
mod show;
mod support;
#[cfg(unix)]
mod terminal;
mod usage;
mod variants;
