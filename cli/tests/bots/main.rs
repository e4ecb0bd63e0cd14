//! `match`, `grade`, `engine` and `cmd:` players, through the real program.

mod engine;
mod grade;
mod matches;
#[cfg(unix)]
mod programs;

use std::time::Duration;

use assert_cmd::{Command, cargo::cargo_bin_cmd};
use serde_json::Value;

/// Turns a hang into a failure. No test comes near it.
const PATIENCE: Duration = Duration::from_secs(120);

fn connect4(arguments: &[&str]) -> Command {
    let mut command = cargo_bin_cmd!("connect4");
    command.args(arguments).args(["--no-book", "--memory", "1M"]).timeout(PATIENCE);
    command
}

fn words(text: &str) -> Vec<&str> {
    text.split(' ').collect()
}

/// The standard output and standard error of a command that must end with `status`.
fn run(command: &mut Command, status: i32) -> (String, String) {
    let output = command.assert().code(status).get_output().clone();
    (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
