//! `match`, `grade`, `engine` and `cmd:` players, through the real program.

mod engine;
mod grade;
mod matches;
#[cfg(unix)]
mod programs;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

use crate::support::{PATIENCE, Ran, json_lines};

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
    let Ran { code, out, err } = Ran::to_end(command);
    assert_eq!(code, Some(status), "{err}");
    (out, err)
}
