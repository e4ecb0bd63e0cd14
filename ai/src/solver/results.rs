//! What the solver answers.

use std::fmt;

use connect4_rules::{Column, Size};

use crate::{Score, Verdict};

/// What was proved about a score: it lies between two bounds, which meet once it is exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    pub(crate) lower: Score,
    pub(crate) upper: Score,
    pub(crate) nodes: u64,
}

impl Solution {
    pub(crate) const fn known(score: Score) -> Solution {
        Solution { lower: score, upper: score, nodes: 0 }
    }

    /// The same bounds, seen by the other side.
    pub(crate) fn negated(self) -> Solution {
        Solution { lower: -self.upper, upper: -self.lower, ..self }
    }

    /// What two attempts at one score proved together.
    pub(crate) fn merged(self, other: Solution) -> Solution {
        Solution {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
            nodes: self.nodes + other.nodes,
        }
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

/// What was proved about each move of a position, for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub(super) size: Size,
    pub(super) columns: Vec<Option<Solution>>,
}

impl Analysis {
    /// The result of playing `column`, or `None` if it cannot be played.
    pub fn get(&self, column: Column) -> Option<Solution> {
        *self.columns.get(column.index())?
    }

    /// Each legal move and its result, from the left.
    pub fn iter(&self) -> impl Iterator<Item = (Column, Solution)> + Clone {
        self.size.columns().filter_map(|column| Some((column, self.get(column)?)))
    }

    /// Whether every legal move has its exact score.
    pub fn is_exact(&self) -> bool {
        self.iter().all(|(_, solution)| solution.score().is_some())
    }

    /// The moves that are proved to be as good as any other, nearest the centre first.
    pub fn best_columns(&self) -> impl Iterator<Item = Column> {
        self.size.columns_from_center().filter(|&column| {
            self.get(column).is_some_and(|own| {
                self.iter().all(|(other, rival)| other == column || own.lower >= rival.upper)
            })
        })
    }

    /// The number of nodes expanded for all moves.
    pub fn nodes(&self) -> u64 {
        self.iter().map(|(_, solution)| solution.nodes).sum()
    }
}

/// Perfect play by both sides, as far as it was proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestLine {
    pub(super) moves: Vec<Column>,
    pub(super) solution: Solution,
    pub(super) complete: bool,
}

impl BestLine {
    /// The moves. Each is perfect, and of equal moves the one nearest the centre.
    pub fn moves(&self) -> &[Column] {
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
