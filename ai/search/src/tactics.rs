//! The last plies before the horizon, where keys and move order cost more than they save.

use super::{
    child::Perspective,
    geometry::Geometry,
    lanes::Lanes,
    node::{Node, Settled},
    word::Word,
};

/// Questions with no more plies than this to their horizon are answered here.
pub const HORIZON: i32 = 7;

/// Answers `target` for a quiet node with these `moves`, counting the nodes that it expands.
#[inline(always)]
pub fn answer<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    moves: G::Word,
    target: i32,
    nodes: &mut u64,
) -> i32 {
    if let Some(answer) = node.limits().answer(target) {
        answer
    } else if target == node.best_case() {
        target - i32::from(!wins_with_second_disc(geometry, node, moves))
    } else {
        expand(geometry, node, moves, target, nodes)
    }
}

fn expand<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    moves: G::Word,
    target: i32,
    nodes: &mut u64,
) -> i32 {
    G::Lanes::enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            for cell in moves.bits() {
                let score = match node.play(geometry, cell).settle(geometry) {
                    Settled::Over(score) => -score,
                    Settled::Quiet { node: child, moves } => {
                        let view = Perspective::new(node, &child, target);
                        view.for_parent(answer(geometry, &child, moves, view.target, nodes))
                    }
                };
                if score >= target {
                    return score;
                }
            }
            target - 1
        },
    )
}

/// Whether one of the `moves` lies under two stacked threats. The opponent must block the lower,
/// and the upper wins.
#[inline(always)]
pub fn has_stacked_win<W: Word>(node: &Node<W>, moves: W) -> bool {
    (node.mover_threats & node.mover_threats >> 1 & moves << 1).any()
}

/// Whether a move leaves the opponent no reply that does not lose at once.
#[inline(always)]
pub fn wins_with_second_disc<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    moves: G::Word,
) -> bool {
    let playable = node.playable(geometry);
    // After one move, a threat in the two lowest empty cells of a column is an old one, or lies on
    // a line that has two discs now and the rest in those cells.
    let low = node.mover | playable | playable << 1 & geometry.board();
    let lines = geometry.lines_in(low) & geometry.lines_touching_twice(node.mover);
    let near = geometry.cells_of(lines) | node.mover_threats;
    // With two columns that stay safe for the opponent, only a move that forces a block can win.
    let can_wait = (playable & !(near >> 1)).several();
    let candidates = if can_wait { moves & (near | node.mover_threats >> 1) } else { moves };
    for cell in candidates.bits() {
        let threats = geometry.completions(node.mover | cell) & geometry.board() & !node.waiter;
        let playable = (playable ^ cell | cell << 1) & geometry.board();
        let blocks = threats & playable;
        let replies = if blocks.any() { blocks } else { playable } & !(threats >> 1);
        if blocks.several() | !replies.any() {
            return true;
        }
    }
    false
}
