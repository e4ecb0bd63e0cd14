use std::path::PathBuf;

use anyhow::Context;
use connect4_output::Files;

use super::{DestinationOptions, TrustOption, solver_for};
use crate::{
    books::{self, Destination},
    exit::Status,
    options::SolverOptions,
};

/// Write a book again with its full plies in a few bits for each position
///
/// The book is proved first, unless --trust is given.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  connect4 book compress 6x5.book --output 6x5-small.book")]
pub struct Args {
    /// The book to compress
    file: PathBuf,
    #[command(flatten)]
    destination: DestinationOptions,
    #[command(flatten)]
    trust: TrustOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(Args { file, destination, trust, solver }: Args) -> anyhow::Result<Status> {
    let book = books::load(&file)?;
    let files = Files::default().reads([&file]).reads_book(solver.book.as_deref());
    let mut destination = Destination::reserve(&destination.output, destination.force, files)?;
    trust.admit(&book, &file, &solver_for(solver, book.size(), trust)?)?;
    destination.save(&book.compressed().context("the book is unsound")?)?;
    Ok(Status::Complete)
}
