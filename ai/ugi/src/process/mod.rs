//! Another program, at arm's length: nothing that it does can block us or outlive us.

use std::{
    fmt,
    io::{self, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    str::FromStr,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow};
use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};

use crate::{
    line_reader::{Line, read_line},
    words::excerpt,
};

/// The lines that may wait in each direction.
const QUEUED_LINES: usize = 256;
/// A program closes its output a moment before its exit status can be had.
const EXIT_PATIENCE: Duration = Duration::from_secs(1);
/// How long standard error may stay open after the program has been ended.
const LAST_WORDS_PATIENCE: Duration = Duration::from_secs(1);

/// A program and its arguments, split as a shell would split them. No shell runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<CommandLine, Self::Err> {
        // On Windows a backslash belongs to a path.
        let escaped = if cfg!(windows) { text.replace('\\', "\\\\") } else { text.to_owned() };
        let mut words =
            shlex::split(&escaped).ok_or("the command leaves a quote open")?.into_iter();
        let program = words.next().ok_or("the command is empty")?;
        Ok(CommandLine { text: text.to_owned(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A running program. Dropping it ends the program and, on Unix, all that it has started.
pub struct Process {
    child: Child,
    watchdog: Option<Child>,
    started: Instant,
    /// `None` once it is closed.
    input: Option<Sender<String>>,
    output: Receiver<Line>,
    /// The last line on standard error, sent when that closes.
    last_words: Receiver<String>,
}

impl Process {
    pub fn start(command_line: &CommandLine) -> anyhow::Result<Process> {
        Process::spawn(command_line).with_context(|| format!("cannot run `{command_line}`"))
    }

    fn spawn(command_line: &CommandLine) -> io::Result<Process> {
        let mut command = Command::new(&command_line.program);
        command.args(&command_line.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let watchdog = watch(&mut command);
        let started = Instant::now();
        let mut child = match command.spawn() {
            Ok(child) => child,
            Err(error) => {
                release(watchdog);
                return Err(error);
            }
        };
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, to_write) = bounded::<String>(QUEUED_LINES);
        let (read, output) = bounded(QUEUED_LINES);
        let (complaint, last_words) = bounded(1);
        let process = Process { child, watchdog, started, input: Some(input), output, last_words };

        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("the program has no pipes"));
        };
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new().spawn(move || lines(stdout).try_for_each(|line| read.send(line)))?;
        thread::Builder::new().spawn(move || {
            let texts = lines(stderr).filter_map(|line| match line {
                Line::Text(text) if !text.is_empty() => Some(text),
                _ => None,
            });
            texts.last().map(|text| complaint.send(excerpt(&text, 120)))
        })?;
        Ok(process)
    }

    /// Queues a line. If the program has ended or does not read, its missing answer will show it.
    pub fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            let _ = input.try_send(format!("{line}\n"));
        }
    }

    /// Ends its input after the lines that are queued.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// The time since the program was started.
    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn receive(&self, timeout: Duration) -> Result<Line, RecvTimeoutError> {
        self.output.recv_timeout(timeout)
    }

    /// The exit status, if the program ends within `patience`.
    pub fn await_exit(&mut self, patience: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                status => return status.ok()?,
            }
        }
    }

    /// Why its output has ended.
    pub fn why_silent(&mut self) -> String {
        match self.await_exit(EXIT_PATIENCE) {
            Some(status) => format!("it ended ({status})"),
            None => "it closed its output".to_owned(),
        }
    }

    /// Ends the program, and adds to `error` the last line that it wrote to standard error.
    pub fn end_with(self, error: anyhow::Error) -> anyhow::Error {
        let last_words = self.last_words.clone();
        drop(self);
        match last_words.recv_timeout(LAST_WORDS_PATIENCE) {
            Ok(words) => anyhow!("{error:#}; its last message was: {words}"),
            Err(_) => error,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        release(self.watchdog.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn lines(pipe: impl Read) -> impl Iterator<Item = Line> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || read_line(&mut reader).ok()?)
}

/// Puts `command` in a new process group, with a watchdog that kills the group when its own input
/// closes. That happens however we end, even by a signal that no handler could catch.
#[cfg(unix)]
fn watch(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let watchdog = Command::new("/bin/sh")
        .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()
        .ok()?;
    command.process_group(watchdog.id() as i32);
    Some(watchdog)
}

#[cfg(not(unix))]
fn watch(_: &mut Command) -> Option<Child> {
    None
}

/// Sets the watchdog off: waiting for a child closes its input.
fn release(watchdog: Option<Child>) {
    if let Some(mut watchdog) = watchdog {
        let _ = watchdog.wait();
    }
}
