//! A move, as a solver or a strategy answers it.

use connect4_rules::Column;

use crate::Score;

/// A move, and what the strategy learned while choosing it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    column: Column,
    score: Option<Score>,
    depth: Option<usize>,
    nodes: u64,
}

impl Choice {
    /// The choice of `column`.
    pub const fn new(column: Column) -> Choice {
        Choice { column, score: None, depth: None, nodes: 0 }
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

    /// The column to play.
    pub const fn column(&self) -> Column {
        self.column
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
