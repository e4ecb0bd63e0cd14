//! Running the program.

use std::{fs, path::PathBuf, process::Command, time::Duration};

use itertools::Itertools;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

/// Turns a hang into a failure. No test comes near it.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A scratch folder, in which commands run.
pub struct Folder(TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// The names of its files, in order.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name());
        entries.map(|name| name.into_string().unwrap()).sorted().collect()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(line).unwrap()).current_dir(self.0.path());
        command
    }

    pub fn run(&self, line: &str, input: &str) -> Ran {
        Ran::of(self.command(line), input)
    }
}

impl Ran {
    pub fn of(command: Command, input: &str) -> Ran {
        Ran::to_end(assert_cmd::Command::from_std(command).write_stdin(input))
    }

    pub fn to_end(command: &mut assert_cmd::Command) -> Ran {
        let output = command.timeout(PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out
    }

    /// The output of a run that ended with `code` and said `message`.
    #[track_caller]
    pub fn fails(self, code: i32, message: &str) -> String {
        assert!(
            self.code == Some(code) && self.err.contains(message),
            "{:?} {}",
            self.code,
            self.err
        );
        self.out
    }
}

pub fn run(line: &str, input: &str) -> Ran {
    Folder::new().run(line, input)
}

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
