//! Which positions the solver can be expected to finish.
//!
//! These tests look at the position alone. Trying the solver for a while would tell more, but the
//! answer would depend on what its table holds, and a seed would no longer repeat a game.

use connect4_rules::Position;

use crate::Limits;

/// The complexity of the empty 7x6 board.
const SOLVABLE_COMPLEXITY: usize = 49;
/// Up to here, the middle game of a large board is often solved within a second.
const HOPEFUL_COMPLEXITY: usize = 58;
/// The complexity of the empty 6x6 board, and of 7x6 after seven discs.
const QUICK_COMPLEXITY: usize = 42;
/// Lines of more than four force fewer moves, so they take about as long as so many more cells.
const LONG_LINE_COMPLEXITY: usize = 4;
/// The limit for a position that is not solvable: some seconds of search.
const NODES_OUT_OF_REACH: u64 = 20_000_000;

/// The empty cells plus the open columns, and more for a long line. At most 2 to this power
/// positions can follow, because a column with `n` empty cells can be continued in fewer than
/// `2^(n + 1)` ways.
pub fn complexity(position: &Position) -> usize {
    let size = position.size();
    let for_line = if size.connect() > 4 { LONG_LINE_COMPLEXITY } else { 0 };
    size.area() - position.move_count() + position.playable_cells().len() + for_line
}

/// Whether solving `position` is worth waiting for, however long it takes.
pub fn is_solvable(position: &Position) -> bool {
    complexity(position) <= SOLVABLE_COMPLEXITY
}

/// Whether some seconds of the solver are well spent on `position`.
pub fn is_hopeful(position: &Position) -> bool {
    complexity(position) <= HOPEFUL_COMPLEXITY
}

/// Whether solving `position` should not keep a player waiting.
pub fn is_quick(position: &Position) -> bool {
    complexity(position) <= QUICK_COMPLEXITY
}

/// The nodes that the solver should get on `position`, beside so many `nodes` of a search that estimates.
/// Far from the end it can prove only quick wins, which need few.
pub fn share(position: &Position, nodes: u64) -> u64 {
    match complexity(position) {
        ..=SOLVABLE_COMPLEXITY => nodes.saturating_mul(4),
        complexity if complexity <= HOPEFUL_COMPLEXITY => nodes,
        _ => nodes / 8,
    }
}

/// `limits`, with a node limit added if they would let a search of `position` run for ever.
pub fn finite(limits: &Limits, position: &Position) -> Limits {
    if limits.bounds_effort() || is_solvable(position) {
        limits.clone()
    } else {
        limits.clone().with_nodes(NODES_OUT_OF_REACH)
    }
}
