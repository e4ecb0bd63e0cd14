//! Solving many positions at once, and taking the scores as they come.

use connect4_ai::{Limits, Position, Score, Solution, Solver};
use connect4_solver::batch::{Share, map_unordered};

pub struct SolvedPosition {
    pub position: Position,
    pub score: Score,
    pub nodes: u64,
}

/// Solves `positions` until they run out, or `take` fails. A hard position does not
/// hold back the scores after it, which a killed run would lose.
pub fn run(
    solver: &Solver,
    positions: impl Iterator<Item = Position> + Send + 'static,
    solve: impl Fn(&Solver, &Position, &Limits) -> Solution + Sync,
    mut take: impl FnMut(SolvedPosition) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let worker = |position, share: &mut Share| {
        let limits = Limits::none().with_stop(share.ended());
        let solution = solve(share.solver(), &position, &limits);
        Some(SolvedPosition { position, score: solution.score()?, nodes: solution.nodes() })
    };
    let deliver = |results: Vec<Option<SolvedPosition>>, _is_busy| {
        results.into_iter().flatten().try_for_each(&mut take)
    };
    map_unordered(positions.map(anyhow::Ok), solver, || worker, deliver)
}
