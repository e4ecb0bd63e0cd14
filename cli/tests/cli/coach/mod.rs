//! `connect4 show` and `connect4 review`, as a user runs them.

mod review;
mod show;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

use crate::support::Ran;

/// The program with `words` as its arguments.
fn connect4(words: &str) -> Command {
    let mut command = cargo_bin_cmd!("connect4");
    command.args(words.split(' '));
    command
}

/// The output of a run that must succeed.
fn answer(words: &str) -> String {
    Ran::to_end(&mut connect4(words)).ok()
}
