//! A move, as a solver or a strategy answers it.

use connect4_rules::{Column, Move};

use crate::Score;

/// A move, and what the strategy learned while choosing it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    chosen: Move,
    score: Option<Score>,
    depth: Option<usize>,
    nodes: u64,
}

impl Choice {
    /// The choice of a [`Column`] to drop into, or of any [`Move`].
    pub fn new(chosen: impl Into<Move>) -> Choice {
        Choice { chosen: chosen.into(), score: None, depth: None, nodes: 0 }
    }

    /// Adds the exact score of the move, for the side that makes it.
    #[must_use]
    pub const fn with_score(self, score: Score) -> Choice {
        Choice { score: Some(score), ..self }
    }

    /// Adds the depth, in plies, of the deepest search that finished.
    #[must_use]
    pub const fn with_depth(self, depth: usize) -> Choice {
        Choice { depth: Some(depth), ..self }
    }

    /// Adds the number of nodes searched.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Choice {
        Choice { nodes, ..self }
    }

    /// The move to play, under any rules.
    pub const fn chosen(&self) -> Move {
        self.chosen
    }

    /// The column to play. In PopOut that does not tell what the move is: see [`chosen`](Choice::chosen).
    pub fn column(&self) -> Column {
        self.chosen.column().unwrap_or(Column::new(0))
    }

    /// The exact score of the move, if the strategy proved it. Never an estimate.
    pub const fn score(&self) -> Option<Score> {
        self.score
    }

    /// The depth searched, in plies, if the strategy has one.
    pub const fn depth(&self) -> Option<usize> {
        self.depth
    }

    /// The number of nodes searched.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }
}
