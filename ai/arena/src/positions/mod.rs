//! Positions to work on: all of a ply, or a random sample.

mod all;
mod random;

pub use all::AllPositions;
use connect4_rules::Game;
pub use random::RandomPositions;

/// Whether `game` is over, or one look at the next disc settles the move: the mover can win at once,
/// or has at most one move that does not lose at once.
fn is_trivial(game: &Game) -> bool {
    game.position()
        .is_none_or(|position| position.can_win_next() || position.non_losing_moves().len() <= 1)
}
