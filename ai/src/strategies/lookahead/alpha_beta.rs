//! The search below the root.

use std::cmp::Reverse;

use connect4_rules::{Cells, Column, Position, Size};

use super::{
    evaluation::evaluate,
    table::{Entry, Table},
    value::{self, INFINITE, Value},
};
use crate::{Limits, Score, limits::Budget};

/// The clock and the stop token are looked at once in so many nodes.
const POLL_INTERVAL: u64 = 256;
/// No board is wider: each column takes at least 5 of 128 bits.
const MAX_WIDTH: usize = 25;

/// Fail-soft alpha-beta. Its methods return `None` once the limits have run out.
#[derive(Debug)]
pub(super) struct AlphaBeta {
    /// From the centre.
    columns: Vec<(Column, Cells)>,
    table: Table,
    nodes: u64,
    last_node: u64,
    budget: Budget,
}

impl AlphaBeta {
    pub(super) fn new(size: Size, max_depth: usize) -> AlphaBeta {
        let columns =
            size.columns_from_center().map(|column| (column, Cells::column(size, column)));
        AlphaBeta {
            columns: columns.collect(),
            table: Table::new(max_depth),
            nodes: 0,
            last_node: 0,
            budget: Budget::start(&Limits::none()),
        }
    }

    pub(super) const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Grants `limits` from now on.
    pub(super) fn resume(&mut self, limits: &Limits) {
        self.last_node = self.nodes.saturating_add(limits.nodes().unwrap_or(u64::MAX));
        self.budget = Budget::start(limits);
    }

    /// The value of a non-losing move if it exceeds `alpha`, else some value that does not.
    pub(super) fn value_of_move(
        &mut self,
        position: &Position,
        column: Column,
        depth: usize,
        alpha: Value,
    ) -> Option<Value> {
        Some(-self.search(&position.after(column).ok()?, depth - 1, -INFINITE, -alpha)?)
    }

    /// The side to move has no win in one, as only non-losing moves lead here.
    fn search(
        &mut self,
        position: &Position,
        depth: usize,
        alpha: Value,
        beta: Value,
    ) -> Option<Value> {
        self.count_node()?;
        if position.is_full() {
            return Some(0);
        } else if depth == 0 {
            return Some(evaluate(position));
        }
        // The other moves lose at once, and nothing is worse than that.
        let safe = position.non_losing_moves();
        if safe.is_empty() {
            return Some(-value::win(Score::win_after(position.size(), position.move_count() + 1)));
        }
        // Bounds hold only at the depth that found them; the move is a good guess at any.
        let known = self.table.get(position);
        match known.filter(|entry| usize::from(entry.depth) == depth) {
            Some(Entry { lower, upper, .. }) if lower >= beta || lower == upper => {
                return Some(lower);
            }
            Some(Entry { upper, .. }) if upper <= alpha => return Some(upper),
            _ => {}
        }

        let (mut best, mut best_column) = (-INFINITE, 0);
        for column in self.ordered(position, safe, known.map(|entry| entry.column)) {
            let next = position.after(Column::new(column.into())).ok()?;
            let value = -self.search(&next, depth - 1, -beta, -alpha.max(best))?;
            if value > best {
                (best, best_column) = (value, column);
            }
            if best >= beta {
                break;
            }
        }
        let lower = if best > alpha { best } else { -INFINITE };
        let upper = if best < beta { best } else { INFINITE };
        self.table
            .insert(position, Entry { depth: depth as u8, lower, upper, column: best_column });
        Some(best)
    }

    /// The indices of the columns of `moves`: `favorite`, then by threats made, then from the centre.
    fn ordered(
        &self,
        position: &Position,
        moves: Cells,
        favorite: Option<u8>,
    ) -> impl Iterator<Item = u8> + use<> {
        let (mut ranked, mut count) = ([(0, 0); MAX_WIDTH], 0);
        for &(column, cells) in &self.columns {
            if moves.bits() & cells.bits() != 0 {
                let index = column.index() as u8;
                let threats = || position.move_score(column).unwrap_or(0) as u8;
                ranked[count] = (index, if favorite == Some(index) { u8::MAX } else { threats() });
                count += 1;
            }
        }
        ranked[..count].sort_by_key(|&(_, promise)| Reverse(promise));
        ranked.into_iter().take(count).map(|(index, _)| index)
    }

    fn count_node(&mut self) -> Option<()> {
        // The first nodes go unpolled, so that even a call with no time left looks at each move.
        let is_poll_due = self.nodes % POLL_INTERVAL == POLL_INTERVAL - 1;
        if self.nodes == self.last_node || is_poll_due && self.budget.is_spent(0) {
            return None;
        }
        self.nodes += 1;
        Some(())
    }
}
