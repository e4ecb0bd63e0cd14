//! `connect4 play`, run as a user runs it.

mod dialogue;
mod saving;
#[cfg(unix)]
mod terminal;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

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

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}
