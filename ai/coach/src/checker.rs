//! The solver, with one budget for all the searches behind an explanation.

use connect4_rules::{Cell, Column, Position};
use connect4_solver::{Budget, Solution};
use connect4_strategies::{Limits, Score, Solver, Verdict};

use crate::{Unexplained, discs::Discs};

/// An answer, unless the limits ran out.
pub(crate) type Checked<T> = Result<T, Unexplained>;

pub(crate) struct Checker<'a> {
    solver: &'a Solver,
    budget: Budget,
    nodes: u64,
}

impl Checker<'_> {
    pub(crate) fn start<'a>(solver: &'a Solver, limits: &Limits) -> Checker<'a> {
        Checker { solver, budget: Budget::start(limits), nodes: 0 }
    }

    /// Counts a node of one of the coach's own searches.
    pub(crate) fn count_node(&mut self) -> Checked<()> {
        if self.budget.is_spent(self.nodes) {
            return Err(Unexplained::OutOfLimits);
        }
        self.nodes += 1;
        Ok(())
    }

    pub(crate) fn verdict(&mut self, position: &Position) -> Checked<Verdict> {
        let solution = self.solver.solve_verdict(position, &self.remaining());
        self.count(solution).verdict().ok_or(Unexplained::OutOfLimits)
    }

    /// The verdict for the side that plays the legal `column`.
    pub(crate) fn move_verdict(&mut self, position: &Position, column: Column) -> Checked<Verdict> {
        position.after(column).map_or(Ok(Verdict::Win), |next| Ok(-self.verdict(&next)?))
    }

    pub(crate) fn move_score(&mut self, position: &Position, column: Column) -> Checked<Score> {
        let solution = self.solver.solve_move(position, column, &self.remaining());
        let solution = solution.ok_or(Unexplained::Illegal(column))?;
        self.count(solution).score().ok_or(Unexplained::OutOfLimits)
    }

    /// Whether every move but `column` has a verdict below `verdict`.
    pub(crate) fn others_fall_short(
        &mut self,
        position: &Position,
        column: Column,
        verdict: Verdict,
    ) -> Checked<bool> {
        for other in position.legal_moves().filter(|&other| other != column) {
            if self.move_verdict(position, other)? >= verdict {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// A move of the highest score, in a position that has a move.
    pub(crate) fn best_move(&mut self, position: &Position) -> Checked<Column> {
        let choice = self.solver.best_move(position, &self.remaining());
        let choice = choice.ok_or(Unexplained::OutOfLimits)?;
        self.nodes += choice.nodes();
        Ok(choice.column())
    }

    /// The legal `first`, then perfect play as far as the limits allow, and whether that is to the
    /// end of the game.
    pub(crate) fn best_line(&mut self, position: &Position, first: Column) -> (Vec<Cell>, bool) {
        let mut discs = Discs::of(position);
        let mut line = vec![discs.landing(first)];
        let Ok(next) = position.after(first) else { return (line, true) };
        let best = self.solver.best_line(&next, &self.remaining());
        self.count(best.solution());
        for &column in best.moves() {
            discs = discs.play(line[line.len() - 1]);
            line.push(discs.landing(column));
        }
        (line, best.is_complete())
    }

    fn remaining(&self) -> Limits {
        self.budget.remaining(self.nodes)
    }

    fn count(&mut self, solution: Solution) -> Solution {
        self.nodes += solution.nodes();
        solution
    }
}
