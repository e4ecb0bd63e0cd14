//! Writes replies, their messages and the progress between them.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use connect4_output::{Output, progress};
use indicatif::{HumanCount, ProgressBar};

use super::{Reply, checksums, survey::Survey};
use crate::exit::warn;

/// What kinds of reply there have been.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// A table's header is no answer, and nor is the empty line that stands for a refusal.
    pub has_answers: bool,
    pub has_failures: bool,
    /// Whether an answer ran out of time.
    pub has_unsolved: bool,
}

impl Tally {
    pub fn add(&mut self, reply: &Reply) {
        let is_answer = reply.line > 0 && !reply.text.trim_ascii().is_empty();
        self.has_answers |= is_answer;
        self.has_failures |= reply.failed;
        self.has_unsolved |= is_answer && reply.failed;
    }
}

/// What a worker has found so far, to show under the progress.
#[derive(Default)]
pub struct Remark(Mutex<String>);

impl Remark {
    pub fn set(&self, text: String) {
        *self.text() = text;
    }

    fn text(&self) -> MutexGuard<'_, String> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Printer {
    pub remark: Arc<Remark>,
    pub output: Output,
    pub checksums: Option<Output>,
    pub tally: Tally,
    replies: u64,
    /// The length of the input, if it is known.
    total_lines: Option<u64>,
    /// The last line that has been answered.
    line: u64,
    shows_progress: bool,
    progress: Option<ProgressBar>,
}

impl Printer {
    pub fn new(output: Output, input: Option<Survey>) -> Printer {
        Printer {
            remark: Arc::default(),
            output,
            checksums: None,
            tally: Tally::default(),
            replies: 0,
            total_lines: input.map(|input| input.lines).filter(|&lines| lines > 1),
            line: 0,
            shows_progress: io::stderr().is_terminal(),
            progress: None,
        }
    }

    pub fn into_parts(self) -> (Output, Tally) {
        (self.output, self.tally)
    }

    /// Writes and flushes `replies`. Progress is shown only while a position is being searched, and
    /// not while the program waits for input.
    pub fn print(
        &mut self,
        replies: Vec<anyhow::Result<Reply>>,
        is_busy: bool,
    ) -> anyhow::Result<()> {
        if !is_busy && self.total_lines.is_none() {
            self.progress = None;
        }
        let reaches_terminal =
            |reply: &Reply| self.output.is_terminal() || !reply.messages.is_empty();
        match self.progress.clone().filter(|_| replies.iter().flatten().any(reaches_terminal)) {
            Some(progress) => progress.suspend(|| self.write(replies)),
            None => self.write(replies),
        }?;
        if is_busy && self.shows_progress {
            self.show_progress();
        }
        Ok(())
    }

    fn write(&mut self, replies: Vec<anyhow::Result<Reply>>) -> anyhow::Result<()> {
        let written = replies.into_iter().try_for_each(|reply| {
            let reply = reply?;
            if !reply.messages.is_empty() {
                // Standard error may go to the same place, and must keep its order.
                self.output.flush()?;
                reply.messages.iter().for_each(warn);
            }
            self.tally.add(&reply);
            if let Some(checksums) = self.checksums.as_mut().filter(|_| !reply.text.is_empty()) {
                checksums::add(checksums, reply.text.as_bytes())?;
            }
            self.replies += u64::from(reply.line > 0);
            self.line = reply.line;
            anyhow::Ok(self.output.write_all(reply.text.as_bytes())?)
        });
        let noted = self.checksums.as_mut().map_or(Ok(()), Output::flush);
        written.and(self.output.flush().and(noted).map_err(Into::into))
    }

    fn show_progress(&mut self) {
        let progress = self.progress.get_or_insert_with(|| match self.total_lines {
            Some(lines) => progress::bar(Some(lines), "lines"),
            None => progress::spinner("searching"),
        });
        if self.total_lines.is_some() {
            let is_first = progress.position() == 0;
            progress.set_position(self.line);
            if is_first {
                // A resumed run begins with a jump, which says nothing of its speed.
                progress.reset_eta();
            }
        } else if self.replies > 0 {
            progress.set_message(format!("searching, {} done", HumanCount(self.replies)));
        }
        progress::set_details(progress, &self.remark.text());
    }
}
