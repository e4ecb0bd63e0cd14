use connect4_ai::{BookBuilder, Size, Solver};

use super::{journal, options::NewBookOptions, progress::Progress, workers};
use crate::{exit::UsageError, options::SizeOption};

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
    new_book: NewBookOptions,
}

pub fn run(Args { size: SizeOption { size, .. }, ply, new_book }: Args) -> anyhow::Result<()> {
    let mut builder = begin(size, ply)?;
    let mut destination = new_book.reserve(&[], true)?;
    let solver = &new_book.solver_for(size)?;
    let (mut journal, recalled) = journal::open(destination.path(), size)?;

    let mut progress = Progress::new(Some(builder.positions().count() as u64), "positions");
    for solved in builder.positions().filter_map(|position| recalled.get(&position)) {
        builder.insert(&solved.position, solved.score)?;
        progress.recall(1);
    }
    let unsolved = builder.positions().filter(move |position| recalled.get(position).is_none());
    workers::run(solver, unsolved, Solver::solve, |solved| {
        builder.insert(&solved.position, solved.score)?;
        journal.append(&journal::line(&solved))?;
        progress.advance(1);
        Ok(())
    })?;
    drop(progress);

    destination.save(&builder.build()?)?;
    journal.remove()
}

pub fn begin(size: Size, ply: usize) -> Result<BookBuilder, UsageError> {
    BookBuilder::new(size, ply).map_err(|error| UsageError(format!("ply {ply}: {error}")))
}
