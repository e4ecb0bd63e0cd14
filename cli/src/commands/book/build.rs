use connect4_ai::{BookBuilder, Size};
use connect4_output::Files;

use super::{DestinationOptions, TrustOption, solver_for};
use crate::{
    books::{self, Destination},
    exit::{Status, UsageError},
    options::{SizeOption, SolverOptions},
};

/// Solve every position of up to N discs and write them as a book
///
/// Scores go to FILE.journal as they are found. If the run is killed, the same command resumes it.
/// No book is consulted, unless --book names one, which is proved first.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  connect4 book build --size 6x5 --ply 6 --output 6x5.book")]
pub struct Args {
    #[command(flatten)]
    size: SizeOption,
    /// The most discs of a position in the book
    #[arg(long, value_name = "N")]
    ply: usize,
    #[command(flatten)]
    destination: DestinationOptions,
    #[command(flatten)]
    trust: TrustOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(Args { size, ply, destination, trust, solver }: Args) -> anyhow::Result<Status> {
    let size = size.size();
    let builder = begin(size, ply)?;
    let files = Files::default().reads_book(solver.book.as_deref());
    let destination =
        Destination::reserve_with_journal(&destination.output, destination.force, files)?;
    books::build(builder, size, &solver_for(solver, size, trust)?, destination)?;
    Ok(Status::Complete)
}

pub fn begin(size: Size, ply: usize) -> Result<BookBuilder, UsageError> {
    BookBuilder::new(size, ply).map_err(|error| UsageError(format!("ply {ply}: {error}")))
}
