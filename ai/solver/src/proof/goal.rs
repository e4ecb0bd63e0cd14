use connect4_rules::{Column, Position};

use crate::{Limits, Score, Solver, Verdict};

/// That the side to move wins, or that it at least draws. An outcome is known once two such are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    /// Where it is asked.
    pub position: Position,
    /// Whether a draw is too little.
    pub needs_win: bool,
}

impl Goal {
    /// The least score that reaches it.
    pub const fn score(&self) -> Score {
        Score::new(self.needs_win as i8)
    }

    /// The opponent's goal after `column`. That move reaches this goal exactly if the opponent misses
    /// its own. `None` if the move wins or cannot be played.
    pub fn after(&self, column: Column) -> Option<Goal> {
        Some(Goal { position: self.position.after(column).ok()?, needs_win: !self.needs_win })
    }

    /// Each move after which the opponent cannot win at once, and the opponent's goal then.
    pub fn safe_moves(self) -> impl Iterator<Item = (Column, Goal)> {
        let moves = self.position.legal_moves();
        let moves = moves.filter_map(move |column| Some((column, self.after(column)?)));
        moves.filter(|(_, next)| !next.position.can_win_next())
    }

    /// The same for a goal and its mirror image, and for no other on a board of this size.
    pub fn key(&self) -> (u128, bool) {
        (self.position.key().min(self.position.mirrored().key()), self.needs_win)
    }

    /// Whether it is reached, unless `limits` run out, and the nodes that it took.
    pub fn solve(&self, solver: &Solver, limits: &Limits) -> (Option<bool>, u64) {
        let score = self.score();
        let found =
            solver.solve_position(&self.position, score.value() - 1..=score.value(), limits);
        let is_reached = found.lower >= score;
        ((is_reached || found.upper < score).then_some(is_reached), found.nodes)
    }

    /// The goals that make `outcome` the outcome of `position`, and whether each is reached.
    pub fn of_outcome(position: Position, outcome: Verdict) -> Vec<(Goal, bool)> {
        let [draw, win] = [false, true].map(|needs_win| Goal { position, needs_win });
        match outcome {
            Verdict::Win => vec![(win, true)],
            Verdict::Draw => vec![(draw, true), (win, false)],
            Verdict::Loss => vec![(draw, false)],
        }
    }
}
