//! Solving every position of up to some number of discs.

use std::ops::ControlFlow;

use connect4_ai::{BookBuilder, Size, Solver};

use super::{Destination, journal::Journal, progress::Progress, workers};

/// Solves the positions that `builder` needs on a board of `size`, and saves the book. It goes on
/// from the journal of a run that was killed.
pub fn build(
    mut builder: BookBuilder,
    size: Size,
    solver: &Solver,
    mut destination: Destination,
) -> anyhow::Result<()> {
    let (mut journal, recalled) = Journal::open(&Journal::path(destination.path()), size)?;

    let mut progress = Progress::new(Some(builder.positions().count() as u64), "positions");
    for solved in builder.positions().filter_map(|position| recalled.get(&position)) {
        builder.insert(&solved.position, solved.score)?;
        progress.recall(1);
    }
    let unsolved = builder.positions().filter(move |position| recalled.get(position).is_none());
    workers::run(solver, unsolved, Solver::solve, |solved| {
        builder.insert(&solved.position, solved.score)?;
        journal.append(&solved)?;
        progress.advance(1);
        Ok(ControlFlow::Continue(()))
    })?;
    drop(progress);

    destination.save(&builder.build()?)?;
    journal.remove()
}
