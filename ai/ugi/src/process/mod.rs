//! Runs another program so that it can neither block this process nor outlive it.

#[cfg(unix)]
mod watchdog;

use std::{
    fmt::Display,
    io::{self, BufReader, Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

use crate::{
    excerpt,
    lines::{BoundedLine, read_line},
};

/// The number of lines that may wait in each direction.
const MAX_QUEUED_LINES: usize = 256;
/// A program closes its output a moment before its exit status is known.
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// How long standard error may stay open after the program has been killed.
const LAST_MESSAGE_TIMEOUT: Duration = Duration::from_secs(1);

/// A running program that reads and writes lines. Dropping it kills the program and, on Unix, the
/// processes that it has started.
#[derive(Debug)]
pub struct Process {
    child: Child,
    #[cfg(unix)]
    watchdog: Option<watchdog::Watchdog>,
    started: Instant,
    /// This is `None` once the input is closed.
    input: Option<SyncSender<String>>,
    output: Receiver<BoundedLine>,
    /// The last line on standard error arrives here when that stream closes.
    last_message: Receiver<String>,
}

impl Process {
    /// Runs `command` with pipes for its standard streams.
    pub fn start(command: &mut Command) -> io::Result<Process> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        let watchdog = watchdog::Watchdog::start(command);
        let started = Instant::now();
        let mut child = command.spawn()?;
        #[cfg(unix)]
        let watchdog = watchdog.and_then(|watchdog| watchdog.watch(&child));

        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, lines_to_write) = sync_channel::<String>(MAX_QUEUED_LINES);
        let (output_sender, output) = sync_channel(MAX_QUEUED_LINES);
        let (message_sender, last_message) = sync_channel(1);
        // From here on, an early return kills the program.
        let process = Process {
            child,
            #[cfg(unix)]
            watchdog,
            started,
            input: Some(input),
            output,
            last_message,
        };

        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(io::Error::other("the program has no pipes"));
        };
        thread::Builder::new().spawn(move || {
            lines_to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        })?;
        thread::Builder::new()
            .spawn(move || lines(stdout).try_for_each(|line| output_sender.send(line)))?;
        thread::Builder::new().spawn(move || {
            let messages = lines(stderr).filter_map(|line| match line {
                BoundedLine::Text(text) if !text.is_empty() => Some(text),
                _ => None,
            });
            messages.last().map(|text| message_sender.send(excerpt(&text)))
        })?;
        Ok(process)
    }

    /// Queues a line. If the program has ended or does not read, its missing answer will show it.
    pub fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            let _ = input.try_send(format!("{line}\n"));
        }
    }

    /// Hands over the queue of text for the program, whose input ends when that is dropped.
    pub fn take_input(&mut self) -> Option<SyncSender<String>> {
        self.input.take()
    }

    /// The time since the program was started.
    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// The next line of the program's output.
    pub fn receive(&self, timeout: Duration) -> Result<BoundedLine, RecvTimeoutError> {
        self.output.recv_timeout(timeout)
    }

    /// The exit status, if the program ends within `timeout`.
    pub fn await_exit(&mut self, timeout: Duration) -> Option<ExitStatus> {
        let start = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if start.elapsed() < timeout => thread::sleep(Duration::from_millis(1)),
                status => return status.ok()?,
            }
        }
    }

    /// Says why the program's output has ended.
    pub fn why_silent(&mut self) -> String {
        match self.await_exit(EXIT_TIMEOUT) {
            Some(status) => format!("it ended ({status})"),
            None => "it closed its output".to_owned(),
        }
    }

    /// Kills the program. Returns `failure`, followed by the last line on its standard error.
    pub fn kill_after(mut self, failure: impl Display) -> String {
        self.kill();
        match self.last_message.recv_timeout(LAST_MESSAGE_TIMEOUT) {
            Ok(message) => format!("{failure:#}; its last message was: {message}"),
            Err(_) => format!("{failure:#}"),
        }
    }

    fn kill(&mut self) {
        // The watchdog goes first, since it finds other processes by their living parents.
        #[cfg(unix)]
        drop(self.watchdog.take());
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn lines(pipe: impl Read) -> impl Iterator<Item = BoundedLine> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || read_line(&mut reader).ok()?)
}
