use std::ops::ControlFlow;

use connect4_ai::{BookBuilder, Size, Solver};

use super::{
    destination::DestinationOptions, info, journal::Journal, progress::Progress, workers::Workers,
};
use crate::{
    exit::{Status, UsageError},
    options::{SizeOption, SolverOptions},
    output::Files,
};

/// Solve every position of up to N discs and write them as a book
///
/// Scores go to FILE.journal as they are found. If the run is killed, the same command resumes it.
/// No book is consulted, unless --book names one.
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
    /// Changes nothing: a build always resumes
    #[arg(long, hide = true)]
    resume: bool,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(Args { size, ply, destination, solver, resume: _ }: Args) -> anyhow::Result<Status> {
    let mut builder = begin(size.size(), ply)?;
    let journal_path = Journal::path(&destination.output);
    let files = Files::default().writes([&journal_path]).reads_book(&solver);
    let mut destination = destination.reserve(files, journal_path.exists())?;
    let workers = Workers::new(solver, size.size())?;
    let (mut journal, recalled) = Journal::open(&journal_path, size.size())?;

    let mut progress = Progress::new(Some(builder.positions().count() as u64), "positions");
    for solved in builder.positions().filter_map(|position| recalled.get(&position)) {
        builder.insert(&solved.position, solved.score)?;
        progress.recall(1);
    }
    let unsolved = builder.positions().filter(move |position| recalled.get(position).is_none());
    workers.run(unsolved, Solver::solve, |solved| {
        builder.insert(&solved.position, solved.score)?;
        journal.append(&solved)?;
        progress.advance(1);
        Ok(ControlFlow::Continue(()))
    })?;
    drop(progress);

    info::save_and_report(&builder.build()?, &mut destination)?;
    journal.remove()?;
    Ok(Status::Complete)
}

pub fn begin(size: Size, ply: usize) -> Result<BookBuilder, UsageError> {
    BookBuilder::new(size, ply).map_err(|error| UsageError(format!("ply {ply}: {error}")))
}
