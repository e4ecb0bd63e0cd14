//! Proving the scores of a book.

use std::ops::ControlFlow;

use anyhow::{bail, ensure};
use connect4_ai::{Book, Position, Score, Solver};
use connect4_rules::text::count;
use itertools::Itertools;

use super::{progress::Progress, workers};

/// The positions that are in memory at once.
const CHUNK: usize = 1 << 18;

/// Proves every score of `book`, and fails at the first wrong one. `solver` must have no book that
/// is not proved itself.
pub fn prove(book: &Book, solver: &Solver) -> anyhow::Result<()> {
    book.check()?;
    solve_again(book, solver, book.leaves(), book.leaves().count(), |position, score, _| {
        confirm(book, position, score)
    })
}

/// Solves the leaves of `book` again, or a `sample` of so many, and returns how many it solved and
/// how many there are. Each wrong score is reported as it is found, and makes the whole check fail.
pub fn verify(
    book: &Book,
    solver: &Solver,
    sample: Option<usize>,
    seed: u64,
) -> anyhow::Result<(usize, usize)> {
    let (leaves, mut wrong) = (book.leaves().count(), 0);
    let report = |position: &Position, score, progress: &Progress| {
        if let Err(fault) = book.confirm(position, score) {
            wrong += 1;
            progress.warn(fault);
        }
        Ok(())
    };
    let sample = sample.filter(|&size| size < leaves);
    match sample {
        Some(size) => solve_again(book, solver, book.sample(size, seed).into_iter(), size, report),
        None => solve_again(book, solver, book.leaves(), leaves, report),
    }?;
    let solved = sample.unwrap_or(leaves);
    let seed = sample.map(|_| format!(" (--seed {seed})")).unwrap_or_default();
    ensure!(wrong == 0, "the book is wrong about {wrong} of {}{seed}", count(solved, "position"));
    Ok((solved, leaves))
}

/// Fails if `book` does not have the true `score` of `position`, and names the likely cause.
pub(super) fn confirm(book: &Book, position: &Position, score: Score) -> anyhow::Result<()> {
    let Err(fault) = book.confirm(position, score) else { return Ok(()) };
    if book.score(position) == Some(Score::new(score.verdict().value())) {
        bail!("{fault}: this is a weak score, so solve the positions without --weak");
    }
    bail!("{fault}: it was edited, or solved with another --size");
}

fn solve_again(
    book: &Book,
    solver: &Solver,
    positions: impl Iterator<Item = Position>,
    total: usize,
    mut take: impl FnMut(&Position, Score, &Progress) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut progress = Progress::new(Some(total as u64), "scores proved");
    let solve = |solver: &Solver, position: &Position, limits: &_| {
        solver.solve_with_guess(position, book.score(position).unwrap_or(Score::DRAW), limits)
    };
    for chunk in &positions.chunks(CHUNK) {
        workers::run(solver, chunk.collect_vec().into_iter(), solve, |solved| {
            take(&solved.position, solved.score, &progress)?;
            progress.advance(1);
            Ok(ControlFlow::Continue(()))
        })?;
    }
    Ok(())
}
