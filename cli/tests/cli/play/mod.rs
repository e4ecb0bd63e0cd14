//! `connect4 play`, run as a user runs it.

mod dialogue;
mod saving;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod terminal;
mod variations;

use std::{
    io::{BufRead, BufReader, Read},
    process::{self, Child, Stdio},
};

use assert_cmd::{Command, cargo::cargo_bin_cmd};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const FRIENDS: [&str; 2] = ["--yellow", "human"];

fn play(args: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("connect4");
    command.arg("play").args(["--memory", "1M", "--no-book"]).args(args);
    command
}

/// What a successful dialogue says in answer to `input`.
fn says(command: &mut Command, input: impl Into<Vec<u8>>) -> String {
    let assert = command.write_stdin(input).assert().success();
    String::from_utf8(assert.get_output().stdout.clone()).unwrap()
}

fn complains(command: &mut Command, code: i32) -> String {
    let assert = command.write_stdin("").assert().code(code);
    String::from_utf8(assert.get_output().stderr.clone()).unwrap()
}

/// Starts a dialogue, and returns once it waits for its first answer.
fn start_waiting(command: &mut process::Command) -> Child {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::with_capacity(1, child.stdout.as_mut().unwrap());
    // The first closing bracket after the board is that of the question.
    output
        .by_ref()
        .lines()
        .find(|line| line.as_ref().unwrap().starts_with(" 1  2"))
        .unwrap()
        .unwrap();
    output.skip_until(b')').unwrap();
    child
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}
