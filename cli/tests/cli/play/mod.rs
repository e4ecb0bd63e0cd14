//! `connect4 play`, run as a user runs it.

mod dialogue;
mod openings;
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

use crate::support::Folder;

const FRIENDS: &str = "--yellow human";

impl Folder {
    /// What a successful dialogue says in answer to `input`.
    #[track_caller]
    fn play(&self, flags: &str, input: impl AsRef<[u8]>) -> String {
        self.run_light(&format!("play {flags}"), input).ok()
    }
}

/// The same for two humans.
#[track_caller]
fn friends(flags: &str, input: impl AsRef<[u8]>) -> String {
    Folder::new().play(&format!("{FRIENDS} {flags}"), input)
}

/// Starts a dialogue, and returns once it waits for its first answer.
fn start_waiting(command: &mut process::Command) -> Child {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::with_capacity(1, child.stdout.as_mut().unwrap());
    // The first closing bracket after the board is that of the question.
    let mut lines = output.by_ref().lines().map(Result::unwrap);
    lines.find(|line| line.starts_with(" 1  2")).unwrap();
    output.skip_until(b')').unwrap();
    child
}

fn last_line(output: &str) -> &str {
    output.lines().last().unwrap()
}
