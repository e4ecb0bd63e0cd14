use std::path::PathBuf;

use anyhow::{Context, ensure};
use connect4_ai::Position;
use connect4_output::Output;

use super::{progress::Progress, proof::solve_again};
use crate::{
    book_file,
    options::{SeedOption, SolverOptions},
    words::count,
};

/// Of the built-in book, which would take hours to prove.
const BUILT_IN_SAMPLE: usize = 100;

/// Check that a book's scores follow from each other, and prove those that they rest on
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 book verify
  connect4 book verify 6x5.book
  connect4 book verify 6x5.book --sample 1000 --seed 1")]
pub struct Args {
    /// The book [default: the built-in one]
    #[arg(conflicts_with = "book")]
    file: Option<PathBuf>,
    /// Solve only this many positions again [default: all, or 100 of the built-in book]
    #[arg(long, value_name = "N")]
    sample: Option<usize>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(Args { file, sample, seed, solver }: Args) -> anyhow::Result<()> {
    let file = file.or(solver.book.clone());
    let book = book_file::load_or_standard(file.as_deref())?;
    book.check().context("the book is unsound")?;

    let (solver, seed) = (&solver.solver_without_book()?, seed.or_fresh());
    let (leaves, mut wrong) = (book.leaves().count(), 0);
    let report = |position: &Position, score, progress: &Progress| {
        if let Err(fault) = book.confirm(position, score) {
            wrong += 1;
            progress.warn(fault);
        }
        Ok(())
    };
    let sample = sample.or(file.is_none().then_some(BUILT_IN_SAMPLE)).filter(|&size| size < leaves);
    match sample {
        Some(size) => solve_again(&book, solver, book.sample(size, seed).into_iter(), size, report),
        None => solve_again(&book, solver, book.leaves(), leaves, report),
    }?;
    let solved = sample.unwrap_or(leaves);
    let seed = sample.map(|_| format!(" (--seed {seed})")).unwrap_or_default();
    let checked = count(solved, "position");
    ensure!(wrong == 0, "the book is wrong about {wrong} of {checked}{seed}");

    let rest = match leaves - solved {
        0 => "That proves the whole book.".to_owned(),
        rest => {
            format!("That leaves {} unchecked, so the book is not proved.", count(rest, "position"))
        }
    };
    let verdict =
        format!("The scores follow from each other, and the solver agrees on {checked}. {rest}");
    Output::stdout().finish(verdict)
}
