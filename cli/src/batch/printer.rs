//! Writes replies, their messages and the progress between them.

use std::io::{self, IsTerminal, Write};

use connect4_output::{Output, progress};
use indicatif::{HumanCount, ProgressBar};

use super::Reply;
use crate::exit::{Status, warn};

pub struct Printer {
    output: Output,
    status: Status,
    replies: u64,
    /// The length of the input, if it is known.
    total_lines: Option<u64>,
    /// The last line that has been answered.
    line: u64,
    shows_progress: bool,
    progress: Option<ProgressBar>,
}

impl Printer {
    pub fn new(output: Output, total_lines: Option<u64>) -> Printer {
        Printer {
            output,
            status: Status::Complete,
            replies: 0,
            total_lines: total_lines.filter(|&lines| lines > 1),
            line: 0,
            shows_progress: io::stderr().is_terminal(),
            progress: None,
        }
    }

    pub fn status(&self) -> Status {
        self.status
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
            if reply.failed {
                self.status = Status::Incomplete;
            }
            self.replies += u64::from(reply.line > 0);
            self.line = reply.line;
            anyhow::Ok(self.output.write_all(reply.text.as_bytes())?)
        });
        written.and(self.output.flush().map_err(Into::into))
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
    }
}
