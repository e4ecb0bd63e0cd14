//! Running the program.

use std::{fs, path::PathBuf, process::Command, time::Duration};

use itertools::Itertools;
use serde_json::Value;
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

    pub fn run(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(self.command(line), input)
    }

    /// Runs with a solver that is quick to set up.
    pub fn run_light(&self, line: &str, input: impl AsRef<[u8]>) -> Ran {
        self.run(&format!("{line} --no-book --memory 1M"), input)
    }

    /// The output of a run that has no input and must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        self.run(line, "").ok()
    }

    /// Runs a shell's `script`, in which `$0` is the program.
    #[cfg(unix)]
    pub fn run_script(&self, script: &str, input: &str) -> Ran {
        let mut shell = Command::new("sh");
        shell.args(["-c", script, PROGRAM]).current_dir(&self.0);
        Ran::of(shell, input)
    }
}

impl Ran {
    pub fn of(command: Command, input: impl AsRef<[u8]>) -> Ran {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input.as_ref()).timeout(PATIENCE).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.err);
        self.out
    }

    /// The objects that a run wrote, which succeeded.
    #[track_caller]
    pub fn json(self) -> Vec<Value> {
        json_lines(&self.ok())
    }

    /// The output of a run that ended with `code` and said `message`.
    #[track_caller]
    pub fn fails(self, code: i32, message: &str) -> String {
        let Ran { code: found, out, err } = self;
        assert!(found == Some(code) && err.contains(message), "{found:?} {err}");
        out
    }
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    Folder::new().run(line, input)
}

pub fn run_light(line: &str, input: impl AsRef<[u8]>) -> Ran {
    Folder::new().run_light(line, input)
}

#[track_caller]
pub fn ok(line: &str) -> String {
    Folder::new().ok(line)
}

/// `text` as one word of a command line.
pub fn quote(text: &str) -> String {
    shlex::try_quote(text).unwrap().into_owned()
}

#[track_caller]
pub fn assert_in_order(mut text: &str, parts: &[&str]) {
    for part in parts {
        text = text.split_once(part).unwrap_or_else(|| panic!("no `{part}` in:\n{text}")).1;
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
