//! The flags of every command that makes a book.

use std::path::{Path, PathBuf};

use anyhow::Context;
use connect4_ai::{Book, Size, Solver};
use connect4_output::Files;

use super::{destination::Destination, proof::prove};
use crate::{
    book_file,
    journal::Journal,
    options::{BookSize, SolverOptions},
};

#[derive(Debug, clap::Args)]
pub struct NewBookOptions {
    /// The book file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Overwrite the output file if it exists
    #[arg(long)]
    force: bool,
    /// Take the scores in the given files as they are, and do not prove them first
    #[arg(long)]
    pub trust: bool,
    #[command(flatten)]
    solver: SolverOptions,
}

impl NewBookOptions {
    /// Takes the output for a run that reads `inputs`, and that may keep a journal beside it.
    pub fn reserve(&self, inputs: &[PathBuf], has_journal: bool) -> anyhow::Result<Destination> {
        let journal = has_journal.then(|| Journal::path(&self.output));
        let files = Files::default().reads(inputs).reads_book(self.solver.book.as_deref());
        let is_resumed = journal.as_deref().is_some_and(Path::exists);
        Destination::reserve(&self.output, self.force, files.writes(journal), is_resumed)
    }

    /// A solver that uses no book unless `--book` names one, so that a new book never copies the
    /// built-in one unasked.
    pub fn solver_for(&self, size: Size) -> anyhow::Result<Solver> {
        let Some(path) = &self.solver.book else { return self.solver.solver_without_book() };
        let book = book_file::load(path)?;
        BookSize::of(path, &book).check(size)?;
        let solver = self.solver.solver_without_book()?;
        self.admit(&book, path, &solver)?;
        Ok(solver.with_book(book))
    }

    /// Lets the scores of the `book` from `path` go into a new one.
    pub fn admit(&self, book: &Book, path: &Path, solver: &Solver) -> anyhow::Result<()> {
        if self.trust || book.as_bytes() == Book::standard().as_bytes() {
            return Ok(());
        }
        prove(book, solver).with_context(|| format!("the book {} is unsound", path.display()))
    }
}
