//! The counts of a grade.

use connect4_solver::Judgement;

use crate::GradedMove;

/// Chances are counted in parts of this, so that their sums are exact in any order. It is a multiple
/// of every number of legal moves up to 25, the width of the widest board.
const CERTAINTY: u128 = 26_771_144_400;

/// The counts of a [`Grade`](crate::Grade), for one [`Phase`](crate::Phase) or for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    positions: usize,
    perfect: usize,
    critical: usize,
    kept_outcome: usize,
    forfeits: usize,
    /// The positions in which every move was judged, and the sums of a random move's chances there.
    random_positions: usize,
    random_perfect: u128,
    random_kept_outcome: u128,
}

impl Marks {
    /// The positions graded.
    pub const fn positions(&self) -> usize {
        self.positions
    }

    /// The moves that no other move outscores.
    pub const fn perfect(&self) -> usize {
        self.perfect
    }

    /// The positions in which [the choice matters](GradedMove::is_critical).
    pub const fn critical(&self) -> usize {
        self.critical
    }

    /// The moves in critical positions after which perfect play ends as it would have before. In the
    /// others every move does that, and earns nothing.
    pub const fn kept_outcome(&self) -> usize {
        self.kept_outcome
    }

    /// The positions in which the strategy made no legal move.
    pub const fn forfeits(&self) -> usize {
        self.forfeits
    }

    /// The share of perfect moves, from 0 to 1. `None` with no positions.
    pub fn perfect_share(&self) -> Option<f64> {
        (self.positions > 0).then(|| self.perfect as f64 / self.positions as f64)
    }

    /// The share of the critical positions in which the move keeps the outcome. `None` with none of them.
    pub fn kept_outcome_share(&self) -> Option<f64> {
        (self.critical > 0).then(|| self.kept_outcome as f64 / self.critical as f64)
    }

    /// The share of perfect moves, from 0 to 1, that a random player can expect in the same
    /// positions. `None` with no positions, or if any of them has a move that is too hard to judge.
    pub fn random_perfect_share(&self) -> Option<f64> {
        self.random_share(self.random_perfect, self.positions)
    }

    /// As [`random_perfect_share`](Marks::random_perfect_share), for moves that keep the outcome.
    pub fn random_kept_outcome_share(&self) -> Option<f64> {
        self.random_share(self.random_kept_outcome, self.critical)
    }

    fn random_share(&self, chances: u128, positions: usize) -> Option<f64> {
        let is_known = positions > 0 && self.random_positions == self.positions;
        is_known.then(|| chances as f64 / (CERTAINTY * positions as u128) as f64)
    }

    pub(super) fn add(&mut self, graded: &GradedMove) {
        self.positions += 1;
        self.perfect += usize::from(graded.judgement() == Judgement::Best);
        let is_critical = graded.is_critical();
        self.critical += usize::from(is_critical);
        self.kept_outcome += usize::from(is_critical && graded.judgement() != Judgement::Blunder);
        self.forfeits += usize::from(graded.answer().is_err());
        if let Some(counts) = graded.move_counts {
            let chance = |moves: usize| CERTAINTY * moves as u128 / counts.legal as u128;
            self.random_positions += 1;
            self.random_perfect += chance(counts.perfect);
            self.random_kept_outcome += if is_critical { chance(counts.keep_outcome) } else { 0 };
        }
    }
}
