//! Answering a stream of positions: on all cores, in input order, in memory that does not grow.

mod entry;
mod one_by_one;
mod printer;
mod resume;
mod source;

use std::io::{self, IsTerminal};

use connect4_ai::Solver;
pub use connect4_batch::{Share, map_in_order};
pub use entry::{Entries, Entry, Question, Reply, entries, no_answer};
pub use one_by_one::each_game;
use printer::Printer;
pub use resume::Answers;
use resume::Run;
use source::Survey;
pub use source::check_apart;

use crate::{
    exit::{Status, UsageError},
    input::InputOptions,
    output::{self, Output, OutputOptions},
};

/// Positions, and the open output for their answers.
pub struct Batch {
    entries: Entries,
    output: Output,
    input: Option<Survey>,
    run: Option<Run>,
    /// How the part that an earlier run answered fared.
    earlier: Status,
}

impl Batch {
    pub fn open(
        entries: Entries,
        input: &InputOptions,
        output: &OutputOptions,
    ) -> anyhow::Result<Batch> {
        source::check_apart(input, output)?;
        let input = if io::stderr().is_terminal() { source::survey(input)? } else { None };
        Ok(Batch { entries, output: output.open()?, input, run: None, earlier: Status::Complete })
    }

    /// As [`Batch::open`], but a file is written so that it can be continued, and is with `resume`.
    pub fn open_resumable(
        mut entries: Entries,
        input: &InputOptions,
        output: &OutputOptions,
        answers: &impl Answers,
        resume: bool,
    ) -> anyhow::Result<Batch> {
        let Some(path) = output.path().filter(|path| !output::is_stream(path)) else {
            if resume {
                return Err(UsageError("--resume needs a regular file as --output".into()).into());
            }
            return Batch::open(entries, input, output);
        };
        source::check_apart(input, output)?;
        let input = source::survey(input)?;
        let mut run = Run::claim(path, answers.settings(), input, output.force)?;
        let (output, earlier) = if resume {
            run.resume(&mut entries, answers)?
        } else {
            (run.start(output.force)?, Status::Complete)
        };
        Ok(Batch { entries, output, input, run: Some(run), earlier })
    }

    /// Whether a person is reading the answers.
    pub fn is_terminal(&self) -> bool {
        self.output.is_terminal()
    }

    /// Answers each question in one of the workers that `new_worker` makes. An error ends the batch.
    pub fn answer<W>(
        self,
        solver: &Solver,
        new_worker: impl Fn() -> W + Sync,
    ) -> anyhow::Result<Status>
    where
        W: FnMut(Question, &mut Share) -> anyhow::Result<Reply>,
    {
        let new_worker = || {
            let mut worker = new_worker();
            move |entry, share: &mut Share| match entry {
                Entry::Ask(question) => worker(question, share),
                Entry::Ready(reply) => Ok(reply),
            }
        };
        let mut printer = Printer::new(self.output, self.input.map(|input| input.lines));
        let print = |replies, busy| printer.print(replies, busy);
        let result = map_in_order(self.entries, solver, new_worker, print);
        let status = if self.earlier == Status::Complete { printer.status() } else { self.earlier };
        drop(printer);
        match (self.run, result) {
            (Some(run), Ok(())) => run.finish(),
            (Some(run), Err(error)) => Err(run.abandon(error)),
            (None, result) => result,
        }?;
        Ok(status)
    }
}
