//! Solving many positions at once, and taking the scores as they come.

use std::ops::ControlFlow;

use connect4_ai::{Limits, Position, Score, Solution, Solver};
use connect4_solver::batch::{Share, map_unordered};

pub struct SolvedPosition {
    pub position: Position,
    pub score: Score,
    pub nodes: u64,
}

/// Ends a batch whose caller wants no more scores.
#[derive(Debug, thiserror::Error)]
#[error("no more scores are wanted")]
struct Enough;

/// Solves `positions` until they run out, or `take` breaks or fails. A hard position does not
/// hold back the scores after it, which a killed run would lose.
pub fn run(
    solver: &Solver,
    positions: impl Iterator<Item = Position> + Send + 'static,
    solve: impl Fn(&Solver, &Position, &Limits) -> Solution + Sync,
    mut take: impl FnMut(SolvedPosition) -> anyhow::Result<ControlFlow<()>>,
) -> anyhow::Result<()> {
    let worker = |position, share: &mut Share| {
        let limits = Limits::none().with_stop(share.ended());
        let solution = solve(share.solver(), &position, &limits);
        Some(SolvedPosition { position, score: solution.score()?, nodes: solution.nodes() })
    };
    let deliver = |results: Vec<Option<SolvedPosition>>, _is_busy| {
        for solved in results.into_iter().flatten() {
            if take(solved)?.is_break() {
                return Err(Enough.into());
            }
        }
        Ok(())
    };
    match map_unordered(positions.map(anyhow::Ok), solver, || worker, deliver) {
        Err(error) if error.is::<Enough>() => Ok(()),
        ended => ended,
    }
}
