//! The solver, with one budget for all the searches behind an explanation.

use connect4_rules::{Cell, Column, Position};
use connect4_solver::{Budget, Solution};
use connect4_strategies::{Limits, Score, Solver, Verdict};

use crate::{Claim, Unexplained, claim::Claims, discs::Discs};

/// An answer, unless the limits ran out.
pub(crate) type Checked<T> = Result<T, Unexplained>;

pub(crate) struct Checker<'a> {
    solver: &'a Solver,
    budget: Budget,
    nodes: u64,
    /// What is proved about the position of the question.
    pub(crate) claims: Claims,
    /// Each first move and threat that was not proved to be needed, as such a search is slow.
    pub(crate) not_needed: Vec<(Cell, Cell)>,
}

impl Checker<'_> {
    pub(crate) fn start<'a>(solver: &'a Solver, limits: &Limits) -> Checker<'a> {
        let (budget, claims) = (Budget::start(limits), Claims::default());
        Checker { solver, budget, nodes: 0, claims, not_needed: Vec::new() }
    }

    /// Claims the outcome of `column`. Here and below, `position` is that of the question.
    pub(crate) fn prove_outcome(
        &mut self,
        position: &Position,
        column: Column,
    ) -> Checked<Verdict> {
        let verdict = self.move_verdict(position, column)?;
        self.claims.add(Claim::Outcome(column, verdict));
        Ok(verdict)
    }

    /// Claims the outcome of every column, and which ones keep that of the position.
    pub(crate) fn prove_kept(&mut self, position: &Position) -> Checked<()> {
        let mut best = Verdict::Loss;
        for column in position.legal_moves() {
            best = best.max(self.prove_outcome(position, column)?);
        }
        let kept = position.legal_moves().filter(|&it| self.claims.outcome(it) == Some(best));
        let kept = kept.collect();
        self.claims.add(Claim::Kept(best, kept));
        Ok(())
    }

    /// Claims that `column` is best, if it is.
    pub(crate) fn prove_best(&mut self, position: &Position, column: Column) -> Checked<()> {
        let best = self.best_move(position)?;
        if self.move_score(position, column)? == self.move_score(position, best)? {
            self.claims.add(Claim::Best(column));
        }
        Ok(())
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
        let start = Discs::of(position);
        let Ok(next) = position.after(first) else { return (vec![start.landing(first)], true) };
        let best = self.solver.best_line(&next, &self.remaining());
        self.count(best.solution());
        let line = [first].into_iter().chain(best.moves().iter().filter_map(|it| it.dropped()));
        (start.cells_of(&Vec::from_iter(line)), best.is_complete())
    }

    fn remaining(&self) -> Limits {
        self.budget.remaining(self.nodes)
    }

    fn count(&mut self, solution: Solution) -> Solution {
        self.nodes += solution.nodes();
        solution
    }
}
