//! Proving the scores of a book.

use anyhow::bail;
use connect4_ai::{Book, Position, Score, Solver};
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

/// Fails if `book` does not have the true `score` of `position`, and names the likely cause.
pub fn confirm(book: &Book, position: &Position, score: Score) -> anyhow::Result<()> {
    let Err(fault) = book.confirm(position, score) else { return Ok(()) };
    if book.score(position) == Some(Score::new(score.verdict().value())) {
        bail!("{fault}: this is a weak score, so solve the positions without --weak");
    }
    bail!("{fault}: it was edited, or solved with another --size");
}

/// Gives `take` the true score of each of `positions`.
pub fn solve_again(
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
            Ok(())
        })?;
    }
    Ok(())
}
