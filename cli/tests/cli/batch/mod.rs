//! `solve`, `analyze`, `best`, `bench` and `positions`, run as a user runs them.

mod answers;
mod bench;
mod estimate;
mod files;
mod guards;
mod positions;
mod replacing;
mod streams;

use std::{
    fs,
    io::Write,
    process::{Child, Stdio},
    thread,
    time::Duration,
};

use crate::support::{Folder, PROGRAM, json_lines, ok, quote, run};

/// A late position, and the score of each column.
const LATE: &str = "7422341735647741166133573473242566";
const LATE_COLUMNS: &str = "-3 1 -1000 -1000 -4 1 -1000";
/// Red has won with the seventh disc.
const WON: &str = "7172737";

/// Seeded 7x6 positions that are quick to solve, one a line.
fn late_positions(count: usize, seed: u64) -> String {
    ok(&format!("positions --ply 32..40 --random {count} --seed {seed}"))
}

/// A run of `command` into `out` that has written `lines` lines for `input`, and waits for more.
fn stall(folder: &Folder, command: &str, input: &str, lines: usize) -> Child {
    stall_on(folder, command, input, lines, "out")
}

/// As [`stall`], for a run whose lines go to `file` first.
fn stall_on(folder: &Folder, command: &str, input: &str, lines: usize, file: &str) -> Child {
    let mut command = folder.command(&format!("{command} --output out"));
    let child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    while fs::read_to_string(folder.path(file)).unwrap_or_default().matches('\n').count() < lines {
        thread::sleep(Duration::from_millis(2));
    }
    child
}

fn kill(mut child: Child) {
    child.kill().unwrap();
    child.wait().unwrap();
}
