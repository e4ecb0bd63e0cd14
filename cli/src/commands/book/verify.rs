use std::path::PathBuf;

use anyhow::Context;
use connect4_output::Output;

use crate::{
    books,
    exit::Status,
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

pub fn run(Args { file, sample, seed, mut solver }: Args) -> anyhow::Result<Status> {
    let file = file.or(solver.book.take());
    let book = books::load_or_standard(file.as_deref())?;
    book.check().context("the book is unsound")?;

    let solver = SolverOptions { no_book: true, ..solver }.solver()?;
    let sample = sample.or(file.is_none().then_some(BUILT_IN_SAMPLE));
    let (solved, leaves) = books::verify(&book, &solver, sample, seed.or_fresh())?;
    let agreed = count(solved, "position");
    let rest = match leaves - solved {
        0 => "That proves the whole book.".to_owned(),
        rest => {
            format!("That leaves {} unchecked, so the book is not proved.", count(rest, "position"))
        }
    };
    let verdict =
        format!("The scores follow from each other, and the solver agrees on {agreed}. {rest}");
    Output::stdout().finish(verdict)?;
    Ok(Status::Complete)
}
