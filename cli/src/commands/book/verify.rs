use std::{ops::ControlFlow, path::PathBuf};

use anyhow::{Context, ensure};
use connect4_ai::Solver;

use super::{progress::Progress, workers::Workers};
use crate::{
    book_file,
    exit::Status,
    options::{SeedOption, SolverOptions},
    output::Output,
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
    let book = book_file::load_or_standard(file.or(solver.book.take()).as_deref())?;
    book.check().context("the book is unsound")?;

    let seed = seed.or_fresh();
    let sample = book.sample(sample, seed);

    let mut progress = Progress::new(Some(sample.len() as u64), "positions");
    let mut wrong = 0;
    Workers::new(solver, book.size())?.run(
        sample.clone().into_iter(),
        Solver::solve,
        |solved| {
            if let Err(fault) = book.confirm(&solved.position, solved.score) {
                wrong += 1;
                progress.warn(fault);
            }
            progress.advance(1);
            Ok(ControlFlow::Continue(()))
        },
    )?;
    drop(progress);

    let sampled = count(sample.len(), "position");
    ensure!(wrong == 0, "the book is wrong about {wrong} of {sampled} (--seed {seed})");
    let verdict = format!("The scores follow from each other, and the solver agrees on {sampled}.");
    Output::stdout().finish(verdict)?;
    Ok(Status::Complete)
}
