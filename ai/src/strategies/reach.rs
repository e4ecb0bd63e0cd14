//! Which positions the solver can be expected to finish.
//!
//! These tests look at the position alone. Trying the solver for a while would tell more, but the
//! answer would depend on what its table holds, and a seed would no longer repeat a game.

use connect4_rules::Position;

use crate::Limits;

/// The breadth of the empty 7x6 board.
const SOLVABLE_BREADTH: usize = 49;
/// The breadth of the empty 6x6 board, and of 7x6 after seven discs.
const QUICK_BREADTH: usize = 42;
/// Some seconds of search.
const NODES_OUT_OF_REACH: u64 = 20_000_000;

/// The binary logarithm of a bound on the positions that can follow: a column with `n` empty
/// cells has fewer than `2^(n + 1)` futures.
fn breadth(position: &Position) -> usize {
    position.size().area() - position.move_count() + position.playable_cells().len()
}

/// Whether solving `position` is worth waiting for, however long it takes.
pub(super) fn is_solvable(position: &Position) -> bool {
    breadth(position) <= SOLVABLE_BREADTH
}

/// Whether solving `position` should not keep a player waiting.
pub(super) fn is_quick(position: &Position) -> bool {
    breadth(position) <= QUICK_BREADTH
}

/// `limits`, with a node limit added if they would let a search of `position` run for ever.
pub(crate) fn finite(limits: &Limits, position: &Position) -> Limits {
    if limits.bounds_effort() || is_solvable(position) {
        limits.clone()
    } else {
        limits.clone().with_nodes(NODES_OUT_OF_REACH)
    }
}
