//! `match`, `grade`, `engine` and `cmd:` players, through the real program.

mod engine;
mod grade;
mod matches;
#[cfg(unix)]
mod programs;
