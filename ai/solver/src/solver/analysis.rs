//! The scores of all the moves of a position.

use connect4_rules::{Column, Position};

use crate::{Score, Solution, Verdict};

/// What was proved about each move of a position, for the side that makes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    position: Position,
    /// From the left, with `None` for a full column.
    columns: Vec<Option<Solution>>,
}

impl Analysis {
    /// The position that was analysed.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The result of playing `column`, or `None` if it cannot be played.
    pub fn get(&self, column: Column) -> Option<Solution> {
        *self.columns.get(column.index())?
    }

    /// Each legal move and its result, from the left.
    pub fn iter(&self) -> impl Iterator<Item = (Column, Solution)> + Clone {
        self.position.size().columns().filter_map(|column| Some((column, self.get(column)?)))
    }

    /// The score of the position itself, which is that of its best move.
    pub fn solution(&self) -> Solution {
        let best = self.iter().map(|(_, solution)| solution).reduce(Solution::higher);
        best.unwrap_or(Solution::exact(Score::DRAW))
    }

    /// Whether every legal move has its exact score.
    pub fn is_exact(&self) -> bool {
        self.iter().all(|(_, solution)| solution.score().is_some())
    }

    /// Whether `column` is proved to be as good as any other, even if its score is still open.
    pub fn is_best(&self, column: Column) -> bool {
        self.get(column).is_some_and(|own| {
            self.iter().all(|(other, rival)| other == column || own.lower >= rival.upper)
        })
    }

    /// The moves that are [best](Analysis::is_best), nearest the centre first.
    pub fn best_columns(&self) -> impl Iterator<Item = Column> {
        self.position.size().columns_from_center().filter(|&column| self.is_best(column))
    }

    /// The analysis with each result made [weak](Solution::weak), so that all wins are equal.
    #[must_use]
    pub fn weak(&self) -> Analysis {
        let columns = self.columns.iter().map(|column| column.map(Solution::weak)).collect();
        Analysis { position: self.position, columns }
    }

    /// The number of nodes expanded for all moves.
    pub fn nodes(&self) -> u64 {
        self.solution().nodes
    }

    /// An analysis that knows nothing yet.
    pub(super) fn new(position: &Position) -> Analysis {
        let unsearched = Solution::unsearched(position);
        let columns = position.size().columns();
        let columns = columns.map(|column| position.can_play(column).then_some(unsearched));
        Analysis { position: *position, columns: columns.collect() }
    }

    /// The legal moves from the centre out, without those that only mirror an earlier one.
    pub(super) fn distinct_columns(&self) -> Vec<Column> {
        let columns = self.position.size().columns_from_center();
        columns
            .filter(|&column| self.position.can_play(column) && column.index() <= self.twin(column))
            .collect()
    }

    /// Takes in that playing `column` has been proved, in some other way, to have this `verdict`.
    pub fn learn(&mut self, column: Column, verdict: Verdict) {
        let [lower, upper] = match verdict {
            Verdict::Win => [1, i8::MAX],
            Verdict::Draw => [0, 0],
            Verdict::Loss => [-i8::MAX, -1],
        };
        self.narrow(column, Solution::between(Score::new(lower), Score::new(upper)));
    }

    /// Takes in new bounds on the result of `column`.
    pub(super) fn narrow(&mut self, column: Column, bounds: Solution) {
        for index in [column.index(), self.twin(column)] {
            if let Some(known) = &mut self.columns[index] {
                *known = known.merged(Solution { nodes: 0, ..bounds });
            }
        }
    }

    pub(super) fn add_nodes(&mut self, column: Column, nodes: u64) {
        if let Some(known) = &mut self.columns[column.index()] {
            known.nodes += nodes;
        }
    }

    /// The index of the column that mirrors `column` if the position is symmetric, or else its own.
    fn twin(&self, column: Column) -> usize {
        let is_symmetric = self.position == self.position.mirrored();
        if is_symmetric { self.columns.len() - 1 - column.index() } else { column.index() }
    }
}
