//! The search below the root: negamax with fail-soft alpha-beta pruning.
//!
//! It keeps its own stack in place of recursion, so that it can stop at any node and resume there.

use std::{array, cmp::Reverse, iter::Take};

use connect4_rules::{Cells, Column, Position};

use crate::{
    Evaluator, MAX_WIDTH,
    cache::{Cache, CachedResult},
    value::{self, INFINITE, MAX_ESTIMATE, Value},
};

/// The clock and the stop token are looked at once in so many nodes.
const POLL_INTERVAL: u64 = 256;

/// The indices of the columns to try, in order.
type Moves = Take<array::IntoIter<u8, MAX_WIDTH>>;

/// The arguments of one call of negamax. The side to move has no win in one, as only non-losing
/// moves lead to a node.
#[derive(Clone, Copy, Debug)]
struct Node {
    position: Position,
    depth: usize,
    alpha: Value,
    beta: Value,
}

/// A node whose moves are being searched.
#[derive(Debug)]
struct Frame {
    node: Node,
    untried: Moves,
    current_column: u8,
    best: Value,
    best_column: u8,
}

impl Frame {
    /// The node after the next move. `None` after the last move, or after a beta cutoff.
    fn next_child(&mut self, evaluator: &mut impl Evaluator) -> Option<Node> {
        let Node { position, depth, alpha, beta } = self.node;
        if self.best >= beta {
            return None;
        }
        self.current_column = self.untried.next()?;
        let column = Column::new(self.current_column.into());
        evaluator.make(&position, column);
        let position = position.after(column).ok()?;
        Some(Node { position, depth: depth - 1, alpha: -beta, beta: -alpha.max(self.best) })
    }

    /// Takes in the value of the current move.
    fn record(&mut self, value: Value) {
        if value > self.best {
            (self.best, self.best_column) = (value, self.current_column);
        }
    }
}

/// The state of one search.
#[derive(Debug)]
pub struct AlphaBeta<E> {
    evaluator: E,
    /// From the centre.
    columns: Vec<(Column, Cells)>,
    cache: Cache,
    stack: Vec<Frame>,
    /// The node that was next when the limits ran out.
    interrupted: Option<Node>,
    nodes: u64,
    last_node: u64,
}

impl<E: Evaluator> AlphaBeta<E> {
    /// A search of at most `max_depth` plies. It has no nodes until it is [resumed](Self::resume).
    pub fn new(mut evaluator: E, root: &Position, max_depth: usize) -> AlphaBeta<E> {
        evaluator.begin(root);
        let size = root.size();
        let columns =
            size.columns_from_center().map(|column| (column, Cells::column(size, column)));
        AlphaBeta {
            evaluator,
            columns: columns.collect(),
            cache: Cache::new(max_depth),
            stack: Vec::new(),
            interrupted: None,
            nodes: 0,
            last_node: 0,
        }
    }

    /// The nodes searched so far.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Allows so many more `nodes` from now on.
    pub fn resume(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
    }

    /// The value of a non-losing move if it exceeds `alpha`, else some value that does not.
    ///
    /// `None` if the limits ran out. The next call must then ask the same, and resumes the search.
    pub fn value_of_move(
        &mut self,
        position: &Position,
        column: Column,
        depth: usize,
        alpha: Value,
        is_stopped: &dyn Fn() -> bool,
    ) -> Option<Value> {
        if self.interrupted.is_none() {
            self.evaluator.make(position, column);
        }
        let position = position.after(column).ok()?;
        let first = Node { position, depth: depth - 1, alpha: -INFINITE, beta: -alpha };
        let mut node = self.interrupted.take().unwrap_or(first);
        while self.count_node(is_stopped) {
            let mut returned = self.enter(node);
            // Pass values up the stack, as far as a frame that has another move to search.
            node = loop {
                if returned.is_some() {
                    self.evaluator.unmake();
                }
                let Some(frame) = self.stack.last_mut() else {
                    return returned.map(|value| -value);
                };
                if let Some(value) = returned {
                    frame.record(-value);
                }
                match frame.next_child(&mut self.evaluator) {
                    Some(child) => break child,
                    None => returned = self.leave(),
                }
            };
        }
        self.interrupted = Some(node);
        None
    }

    /// Returns the value of `node` if that takes no search, and otherwise pushes a frame for it.
    fn enter(&mut self, node: Node) -> Option<Value> {
        let Node { ref position, depth, alpha, beta } = node;
        if position.is_full() {
            return Some(0);
        } else if depth == 0 {
            return Some(self.evaluator.evaluate(position).clamp(-MAX_ESTIMATE, MAX_ESTIMATE));
        }
        // The other moves lose at once, and nothing is worse than that.
        let safe = position.non_losing_moves();
        if safe.is_empty() {
            return Some(-value::win_after(position.size(), position.move_count() + 1));
        }
        // Cached bounds hold only at the depth that found them. The move is a good guess at any.
        let cached = self.cache.get(position);
        match cached.filter(|cached| usize::from(cached.depth) == depth) {
            Some(CachedResult { lower, upper, .. }) if lower >= beta || lower == upper => {
                return Some(lower);
            }
            Some(CachedResult { upper, .. }) if upper <= alpha => return Some(upper),
            _ => {}
        }
        let untried = self.ordered(position, safe, cached.map(|cached| cached.column));
        self.stack.push(Frame {
            node,
            untried,
            current_column: 0,
            best: -INFINITE,
            best_column: 0,
        });
        None
    }

    /// Pops a frame whose search is complete, and caches and returns its value.
    fn leave(&mut self) -> Option<Value> {
        let Frame { node, best, best_column: column, .. } = self.stack.pop()?;
        let lower = if best > node.alpha { best } else { -INFINITE };
        let upper = if best < node.beta { best } else { INFINITE };
        let depth = node.depth as u8;
        self.cache.insert(&node.position, CachedResult { depth, lower, upper, column });
        Some(best)
    }

    /// The indices of the columns of `moves`: `favorite`, then by threats made, then from the centre.
    fn ordered(&self, position: &Position, moves: Cells, favorite: Option<u8>) -> Moves {
        let (mut ranked, mut count) = ([(0, 0); MAX_WIDTH], 0);
        for &(column, cells) in &self.columns {
            if !(moves & cells).is_empty() {
                let index = column.index() as u8;
                let threats = || position.move_score(column).unwrap_or(0) as u8;
                ranked[count] = (index, if favorite == Some(index) { u8::MAX } else { threats() });
                count += 1;
            }
        }
        ranked[..count].sort_by_key(|&(_, rank)| Reverse(rank));
        ranked.map(|(index, _)| index).into_iter().take(count)
    }

    /// Counts one more node, unless the limits have run out.
    fn count_node(&mut self, is_stopped: &dyn Fn() -> bool) -> bool {
        // The first nodes go unpolled, so that even a call with no time left looks at each move.
        let is_poll_due = self.nodes % POLL_INTERVAL == POLL_INTERVAL - 1;
        if self.nodes == self.last_node || is_poll_due && is_stopped() {
            return false;
        }
        self.nodes += 1;
        true
    }
}
