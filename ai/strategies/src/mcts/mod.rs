mod ground;
mod tree;

use connect4_lookahead::Search;
use connect4_rules::{Game, Position};
use fastrand::Rng;
pub(crate) use tree::Tree;

use crate::{Choice, Limits, StrategyError, Thinking, variant};

/// Monte Carlo tree search by UCT, with uniformly random playouts: the usual baseline.
///
/// It knows nothing but the rules. Wins and losses that its tree reaches are backed up as certain, and it
/// ends early once they settle the move. A node limit counts its playouts. In PopOut and on the cylinder, its
/// playouts take a win and block one.
///
/// ```
/// use connect4_strategies::{Limits, Mcts, Position, Size, Strategy};
///
/// let position = Position::from_moves(Size::STANDARD, "12121")?;
/// assert_eq!(Mcts::new(1000, 7).choose(&position, &Limits::none())?.column().number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Mcts {
    playouts: u32,
    rng: Rng,
}

impl Mcts {
    /// The playouts of `mcts` with no number.
    pub const DEFAULT_PLAYOUTS: u32 = 1000;
    /// The most playouts for a move.
    pub const MOST_PLAYOUTS: u32 = 1_000_000_000;

    /// A player with so many `playouts` for each move, which `seed` repeats on any machine.
    pub fn new(playouts: u32, seed: u64) -> Mcts {
        Mcts { playouts: playouts.min(Mcts::MOST_PLAYOUTS), rng: Rng::with_seed(seed) }
    }

    fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let tree = Tree::new(position, self.rng.fork()).ok_or(StrategyError::GameOver)?;
        Ok(tree.think(&limits.clone().at_most(self.playouts.into())))
    }

    fn think_in_variant(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let tree = variant::tree(game, |_| true, self.rng.fork());
        Ok(tree.think(&limits.clone().at_most(self.playouts.into())))
    }
}

strategy_from_think!(Mcts);
