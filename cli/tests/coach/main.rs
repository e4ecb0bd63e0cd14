//! `connect4 show` and `connect4 review`, as a user runs them.

mod review;
mod show;

use assert_cmd::{Command, cargo::cargo_bin_cmd};

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

/// The program with `words` as its arguments.
fn connect4(words: &str) -> Command {
    let mut command = cargo_bin_cmd!("connect4");
    command.args(words.split(' '));
    command
}

fn run(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// The output of a run that must succeed.
fn answer(words: &str) -> String {
    let Run { code, out, err } = run(&mut connect4(words));
    assert_eq!(code, Some(0), "{err}");
    out
}
