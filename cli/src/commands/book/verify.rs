use std::path::PathBuf;

use anyhow::Context;
use connect4_output::Output;

use super::solver_for;
use crate::{
    exit::Status,
    options::{SeedOption, SolverOptions},
    words::count,
};

/// Check that a book's scores follow from each other, and solve a sample of them again
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 book verify
  connect4 book verify 6x5.book --sample 1000 --seed 1")]
pub struct Args {
    /// The book [default: the built-in one]
    #[arg(conflicts_with = "book")]
    file: Option<PathBuf>,
    /// The number of positions to solve again, with no book
    #[arg(long, value_name = "N", default_value_t = 100)]
    sample: usize,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(Args { file, sample, seed, mut solver }: Args) -> anyhow::Result<Status> {
    let book = connect4_books::load_or_standard(file.or(solver.book.take()).as_deref())?;
    book.check().context("the book is unsound")?;

    let solver = solver_for(solver, book.size())?;
    let confirmed = connect4_books::verify(&book, &solver, sample, seed.or_fresh())?;
    let sampled = count(confirmed, "position");
    let verdict = format!("The scores follow from each other, and the solver agrees on {sampled}.");
    Output::stdout().finish(verdict)?;
    Ok(Status::Complete)
}
