//! What the solver answers.

use std::{fmt, ops::RangeInclusive};

use connect4_rules::Move;

use crate::{Score, Verdict};

/// What was proved about a score: it lies between two bounds, which meet once it is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Solution {
    pub(crate) lower: Score,
    pub(crate) upper: Score,
    pub(crate) nodes: u64,
}

impl Solution {
    /// A score that is known with no search, such as [that of a finished game](Score::of_finished).
    pub const fn exact(score: Score) -> Solution {
        Solution::between(score, score)
    }

    /// A score that is known, with no search, to lie from `lower` to `upper`.
    pub const fn between(lower: Score, upper: Score) -> Solution {
        Solution { lower, upper, nodes: 0 }
    }

    /// The same bounds, seen by the other side.
    #[must_use]
    pub fn negated(self) -> Solution {
        Solution { lower: -self.upper, upper: -self.lower, ..self }
    }

    /// What two attempts at one score proved together.
    #[must_use]
    pub fn merged(self, other: Solution) -> Solution {
        Solution {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
            nodes: self.nodes + other.nodes,
        }
    }

    /// The bounds on the higher of two scores.
    #[must_use]
    pub fn higher(self, other: Solution) -> Solution {
        Solution {
            lower: self.lower.max(other.lower),
            upper: self.upper.max(other.upper),
            nodes: self.nodes + other.nodes,
        }
    }

    /// The part of a search `window` that these bounds leave undecided.
    #[must_use]
    pub fn open_part(self, window: &RangeInclusive<i8>) -> Option<RangeInclusive<i8>> {
        let lower = self.lower.value().max(*window.start());
        let upper = self.upper.value().min(*window.end());
        (lower < upper).then_some(lower..=upper)
    }

    /// The bounds as a weak solver gives them: 1 for any win, 0 for a draw and -1 for any loss.
    #[must_use]
    pub const fn weak(self) -> Solution {
        let (lower, upper) = (self.lower.verdict().value(), self.upper.verdict().value());
        Solution { lower: Score::new(lower), upper: Score::new(upper), ..self }
    }

    /// The exact score, if it was proved.
    pub fn score(&self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// Win, draw or loss, if that was proved.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.lower.verdict()).filter(|&verdict| verdict == self.upper.verdict())
    }

    /// The score is at least this.
    pub const fn lower_bound(&self) -> Score {
        self.lower
    }

    /// The score is at most this.
    pub const fn upper_bound(&self) -> Score {
        self.upper
    }

    /// The number of nodes expanded, on all threads.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Writes the score, or the bounds as `-3..5` if it is not exact.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{}..{}", self.lower, self.upper)),
        }
    }
}

/// Perfect play by both sides, as far as it was proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BestLine {
    pub(super) moves: Vec<Move>,
    pub(super) solution: Solution,
    pub(super) complete: bool,
}

impl BestLine {
    /// The moves. Each is perfect, and of equal moves the one nearest the centre.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The score of the position where the line starts, and the nodes spent on the whole line.
    pub const fn solution(&self) -> Solution {
        self.solution
    }

    /// Whether the line runs to the end of the game.
    pub const fn is_complete(&self) -> bool {
        self.complete
    }
}
