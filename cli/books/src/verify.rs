//! Solving a sample of a book again.

use std::ops::ControlFlow;

use anyhow::ensure;
use connect4_ai::{Book, Solver};
use connect4_rules::text::count;

use crate::{progress::Progress, workers};

/// Solves up to `sample_size` positions of `book`, and returns how many there were. Each wrong score
/// is reported as it is found, and makes the whole check fail.
pub fn verify(
    book: &Book,
    solver: &Solver,
    sample_size: usize,
    seed: u64,
) -> anyhow::Result<usize> {
    let sample = book.sample(sample_size, seed);
    let (total, mut wrong) = (sample.len(), 0);
    let mut progress = Progress::new(Some(total as u64), "positions");
    workers::run(solver, sample.into_iter(), Solver::solve, |solved| {
        if let Err(fault) = book.confirm(&solved.position, solved.score) {
            wrong += 1;
            progress.warn(fault);
        }
        progress.advance(1);
        Ok(ControlFlow::Continue(()))
    })?;
    drop(progress);

    let sampled = count(total, "position");
    ensure!(wrong == 0, "the book is wrong about {wrong} of {sampled} (--seed {seed})");
    Ok(total)
}
