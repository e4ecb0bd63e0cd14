//! The last plies before the horizon, where keys and move ordering cost more than they save.

use crate::{
    child::Perspective,
    geometry::Geometry,
    lines,
    node::{Forced, Node},
    simd::Lanes,
    word::Word,
};

/// Nodes with no more plies than this to their horizon are searched here.
pub const HORIZON: i32 = 7;

/// A null-window search of a quiet node with these `moves`. It counts the nodes that it expands.
#[inline(always)]
pub fn search<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    moves: G::Word,
    beta: i32,
    nodes: &mut u64,
) -> i32 {
    if let Some(limit) = node.limits().result(beta) {
        limit
    } else if beta == node.best_case() {
        beta - i32::from(!wins_with_second_disc(geometry, node, moves))
    } else {
        expand(geometry, node, moves, beta, nodes)
    }
}

fn expand<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    moves: G::Word,
    beta: i32,
    nodes: &mut u64,
) -> i32 {
    G::Lanes::enter(
        #[inline(always)]
        move || {
            *nodes += 1;
            for cell in moves.bits() {
                let score = match node.play(geometry, cell).play_forced_moves(geometry) {
                    Forced::GameOver(score) => -score,
                    Forced::Quiet { node: child, moves } => {
                        let perspective = Perspective::new(node, &child, beta);
                        perspective.for_parent(search(
                            geometry,
                            &child,
                            moves,
                            perspective.beta,
                            nodes,
                        ))
                    }
                };
                if score >= beta {
                    return score;
                }
            }
            beta - 1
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
    let lines = lines::within(geometry, low) & lines::two_short(geometry, node.mover);
    let near = lines::cells(geometry, lines) | node.mover_threats;
    // With two columns that stay safe for the opponent, only a move that forces a block can win.
    let can_wait = (playable & !(near >> 1)).several();
    let candidates = if can_wait { moves & (near | node.mover_threats >> 1) } else { moves };
    for cell in candidates.bits() {
        let threats =
            lines::completions(geometry, node.mover | cell) & geometry.board() & !node.opponent;
        let playable = (playable ^ cell | cell << 1) & geometry.board();
        let blocks = threats & playable;
        let replies = if blocks.any() { blocks } else { playable } & !(threats >> 1);
        if blocks.several() | !replies.any() {
            return true;
        }
    }
    false
}
