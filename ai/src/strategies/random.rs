use connect4_rules::Position;
use fastrand::Rng;

use crate::{Choice, Limits, Strategy, StrategyError};

/// Plays any legal column, each as likely as the next.
///
/// ```
/// # use connect4_ai::{Limits, Position, Random, Strategy};
/// let position = Position::default();
/// let choice = Random::new(7).choose(&position, &Limits::none())?;
/// assert!(position.can_play(choice.column()));
/// # Ok::<(), connect4_ai::StrategyError>(())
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
        self.rng.choice(position.legal_moves()).map(Choice::new).ok_or(StrategyError::GameOver)
    }
}
