//! Keeping to the solver's proof, on a board where nothing else could be proved in time.

use connect4_rules::{Column, Position};
use connect4_solver::{Prover, Solver, VERDICT_ONLY};

use crate::{Score, Verdict};

/// The nodes that each move gets in the first round, and their growth by round.
const FIRST_ROUND_NODES: u64 = 4_000;
const ROUND_GROWTH: u64 = 4;

pub fn is_covered(solver: &Solver, position: &Position) -> bool {
    solver.proof().is_some_and(|proof| proof.covers(position))
}

/// A move that keeps what the proof promises in a covered position, unless the budget runs out.
pub async fn column(
    prover: &Prover<'_>,
    position: &Position,
    columns: &[Column],
) -> Option<Column> {
    if let Some(column) = prover.solver().proof()?.column(position) {
        return Some(column);
    }
    let verdict = prover.solve(position, VERDICT_ONLY, |_| ()).await.verdict();
    let score = Score::new(verdict.filter(|&it| it != Verdict::Loss)?.value());
    // The table knows the move that works, but refuting another could take long. So they take turns.
    let mut nodes = FIRST_ROUND_NODES;
    while !prover.is_spent() {
        for &column in columns {
            if prover.at_most(nodes).reaches(position, column, score).await == Some(true) {
                return Some(column);
            }
        }
        nodes = nodes.saturating_mul(ROUND_GROWTH);
    }
    None
}
