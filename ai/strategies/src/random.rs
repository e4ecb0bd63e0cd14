use connect4_rules::{Game, Position};
use fastrand::Rng;

use crate::{Choice, Limits, Strategy, StrategyError, Thinking};

/// Plays any legal move, each as likely as the next.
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
        any_of(position.legal_moves(), &mut self.rng)
            .map(Choice::new)
            .ok_or(StrategyError::GameOver)
    }

    fn start_turn(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let choice = match game.position() {
            Some(position) => self.choose(&position, limits)?,
            None => {
                Choice::new(any_of(game.options(), &mut self.rng).ok_or(StrategyError::GameOver)?)
            }
        };
        Ok(Thinking::finished(choice))
    }
}

pub(crate) fn any_of<T>(mut moves: impl Iterator<Item = T> + Clone, rng: &mut Rng) -> Option<T> {
    // Not `usize`, whose draws differ between 32-bit and 64-bit machines.
    let pick = rng.u8(..moves.clone().count().max(1) as u8);
    moves.nth(pick.into())
}
