//! Answering a stream of positions: on all cores, in input order, in memory that does not grow.

mod checksums;
mod item;
mod kept;
mod note;
mod one_by_one;
mod printer;
mod resume;
mod survey;

use std::{
    io::{self, IsTerminal},
    sync::Arc,
};

use anyhow::ensure;
use connect4_ai::Solver;
use connect4_output::is_stream;
pub use connect4_solver::batch::{Share, map_in_order};
pub use item::{Item, Items, Question, Reply, items, no_answer};
pub use kept::EarlierAnswers;
use note::Note;
pub use one_by_one::each_game;
pub use printer::Remark;
use printer::{Printer, Tally};
use resume::Run;
use survey::survey;

use crate::{
    exit::{Status, UsageError},
    input::InputOptions,
    options::{OutputOptions, SolverOptions},
};

/// Positions, and the open output for their answers.
pub struct Batch {
    items: Items,
    printer: Printer,
    run: Option<Run>,
}

impl Batch {
    pub fn open(
        items: Items,
        input: &InputOptions,
        output: &OutputOptions,
        solver: &SolverOptions,
    ) -> anyhow::Result<Batch> {
        output.check_apart_from(input, solver)?;
        // Only a progress bar needs the length.
        let survey = if io::stderr().is_terminal() { survey(input)? } else { None };
        Ok(Batch { items, printer: Printer::new(output.open()?, survey), run: None })
    }

    /// As [`Batch::open`], but writes a file so that it can be continued. With `resume`, it
    /// continues the file that is there.
    pub fn open_resumable(
        mut items: Items,
        input: &InputOptions,
        output: &OutputOptions,
        options: &SolverOptions,
        solver: &Solver,
        answers: &impl EarlierAnswers,
        resume: bool,
    ) -> anyhow::Result<Batch> {
        let Some(path) = output.path().filter(|path| !is_stream(path)) else {
            ensure!(!resume, UsageError("--resume needs a regular file as --output".into()));
            return Batch::open(items, input, output, options);
        };
        let files = output.files().writes([Note::path(path), checksums::path(path)]);
        files.reads(input.file()).reads_book(options.book.as_deref()).check_apart()?;
        let survey = survey(input)?;
        let note = Note::new(answers.settings(), input.reading_flags(), survey);
        let (mut run, earlier) = if resume {
            Run::resume(path, &note, &mut items, answers, solver)?
        } else {
            (Run::start(path, &note, output.force)?, Tally::default())
        };
        let (output, checksums) = run.writers(&note.flags())?;
        let mut printer = Printer::new(output, survey);
        (printer.checksums, printer.tally) = (Some(checksums), earlier);
        Ok(Batch { items, printer, run: Some(run) })
    }

    /// Whether a person is reading the answers.
    pub fn is_terminal(&self) -> bool {
        self.printer.output.is_terminal()
    }

    /// Where a worker may say what it has found so far.
    pub fn remark(&self) -> Arc<Remark> {
        self.printer.remark.clone()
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
            move |item, share: &mut Share| match item {
                Item::Ask(question) => worker(question, share),
                Item::Ready(reply) => Ok(reply),
            }
        };
        let Batch { items, mut printer, run } = self;
        let print = |replies, is_busy| printer.print(replies, is_busy);
        let result = map_in_order(items, solver, new_worker, print);
        let (output, tally) = printer.into_parts();
        match (run, result) {
            (Some(run), Ok(())) => output.close().and_then(|()| run.finish(tally)),
            (Some(run), Err(error)) => Err(run.abandon(error)),
            (None, Ok(())) if tally.has_answers => output.close(),
            (None, Ok(())) => output.close_unanswered(),
            (None, error) => error,
        }?;
        Ok(if tally.has_failures { Status::Incomplete } else { Status::Complete })
    }
}
