//! `solve`, `analyze`, `best`, `bench`, `positions` and `completions`, run as a user runs them.

mod answers;
mod bench;
mod files;
mod positions;
mod streams;

use std::{fs, path::PathBuf, process::Command};

use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

/// A late position, and the score of each column.
const LATE: &str = "7422341735647741166133573473242566";
const LATE_COLUMNS: &str = "-3 1 -1000 -1000 -4 1 -1000";
/// Red has won with the seventh disc.
const WON: &str = "7172737";

/// A scratch folder, in which commands run.
struct Folder(TempDir);

struct Ran {
    code: Option<i32>,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str, input: &str) -> Ran {
        Ran::of(self.command(line), input)
    }
}

impl Ran {
    fn of(command: Command, input: &str) -> Ran {
        let output = assert_cmd::Command::from_std(command).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that succeeded.
    #[track_caller]
    fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out
    }

    /// The output of a run that ended with `code` and said `message`.
    #[track_caller]
    fn fails(self, code: i32, message: &str) -> String {
        assert!(
            self.code == Some(code) && self.err.contains(message),
            "{:?} {}",
            self.code,
            self.err
        );
        self.out
    }
}

fn run(line: &str, input: &str) -> Ran {
    Folder::new().run(line, input)
}

/// Seeded 7x6 positions that are quick to solve, one a line.
fn late_positions(count: usize, seed: u64) -> String {
    run(&format!("positions --ply 32..40 --random {count} --seed {seed}"), "").ok()
}

fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = run(&format!("completions {shell}"), "").ok();
        assert!(script.contains("analyze") && script.contains("up-to-mirror"), "{shell}");
    }
}
