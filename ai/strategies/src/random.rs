use connect4_rules::Position;
use fastrand::Rng;

use crate::{Choice, Limits, Strategy, StrategyError};

/// Plays any legal column, each as likely as the next.
///
/// ```
/// # use connect4_strategies::{Limits, Position, Random, Strategy};
/// let position = Position::default();
/// let choice = Random::new(7).choose(&position, &Limits::none())?;
/// assert!(position.can_play(choice.column()));
/// # Ok::<(), connect4_strategies::StrategyError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Random {
    rng: Rng,
}

impl Random {
    /// A player whose moves `seed` repeats.
    pub fn new(seed: u64) -> Random {
        Random { rng: Rng::with_seed(seed) }
    }
}

impl Strategy for Random {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        let mut moves = position.legal_moves();
        // Not `usize`, whose draws differ between 32-bit and 64-bit machines.
        let pick = self.rng.u8(..moves.len().max(1) as u8);
        moves.nth(pick.into()).map(Choice::new).ok_or(StrategyError::GameOver)
    }
}
