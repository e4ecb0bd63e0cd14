//! Questions to the exact solver, several on one budget.

use connect4_rules::{Column, Position};

use crate::{Choice, Limits, Score, Solver, limits::Budget};

/// Each answer is exact, or `None` because the budget ran out.
pub(super) struct Prover<'a> {
    solver: &'a Solver,
    budget: Budget,
    nodes: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn start(solver: &'a Solver, limits: &Limits) -> Prover<'a> {
        Prover { solver, budget: Budget::start(limits), nodes: 0 }
    }

    pub(super) const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The first perfect move among `columns`, with its score.
    pub(super) fn best_move(&mut self, position: &Position, columns: &[Column]) -> Option<Choice> {
        let solution = self.solver.solve(position, &self.budget.remaining(self.nodes));
        self.nodes += solution.nodes();
        let score = solution.score()?;
        for &column in columns.iter().filter(|&&column| position.can_play(column)) {
            if self.reaches(position, column, score)? {
                return Some(Choice::new(column).with_score(score));
            }
        }
        None
    }

    /// Whether the legal move `column` scores at least `score`.
    pub(super) fn reaches(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
    ) -> Option<bool> {
        let (window, limits) =
            (score.value() - 1..=score.value(), self.budget.remaining(self.nodes));
        let solution = self.solver.solve_move_window(position, column, window, &limits)?;
        self.nodes += solution.nodes();
        let reached = solution.lower_bound() >= score;
        (reached || solution.upper_bound() < score).then_some(reached)
    }
}
