use std::error::Error;

use connect4_rules::{Game, Position, Unsupported};

use crate::{Choice, Limits, Thinking};

/// A way of choosing moves.
///
/// ```
/// use connect4_strategies::{Choice, Limits, Position, Strategy, StrategyError};
///
/// struct Leftmost;
///
/// impl Strategy for Leftmost {
///     fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
///         position.legal_moves().next().map(Choice::new).ok_or(StrategyError::GameOver)
///     }
/// }
///
/// let choice = Leftmost.choose(&Position::default(), &Limits::none())?;
/// assert_eq!(choice.column().number(), 1);
/// # Ok::<(), StrategyError>(())
/// ```
pub trait Strategy {
    /// Chooses a legal move for the side to move. When `limits` run out, it returns the best move
    /// that it has.
    ///
    /// # Errors
    /// If the board is full, or the strategy fails for a reason of its own.
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError>;

    /// Announces that the strategy is about to play in `game`. By default it does nothing.
    ///
    /// # Errors
    /// If the strategy cannot play this game.
    fn begin_game(&mut self, game: &Game) -> Result<(), StrategyError> {
        let _ = game;
        Ok(())
    }

    /// Chooses a move in `game` in steps, with a legal move ready after each. Override it to see the
    /// history, to play under other rules than the standard ones, or to stay responsive.
    ///
    /// The strategies of this crate do their searching in the steps, and a seeded [`Level`](crate::Level)
    /// plays the same move however they are cut. By default, this calls
    /// [`choose`](Strategy::choose) and returns the finished answer.
    ///
    /// # Errors
    /// If the game is over, or as `choose`. By default also if its rules are not the standard ones.
    fn start_turn(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        game.rules().require_standard("this player")?;
        self.choose(&game.position().ok_or(StrategyError::GameOver)?, limits)
            .map(Thinking::finished)
    }
}

macro_rules! forward_strategy {
    ($pointer:ty) => {
        impl<S: Strategy + ?Sized> Strategy for $pointer {
            fn choose(
                &mut self,
                position: &Position,
                limits: &Limits,
            ) -> Result<Choice, StrategyError> {
                (**self).choose(position, limits)
            }

            fn begin_game(&mut self, game: &Game) -> Result<(), StrategyError> {
                (**self).begin_game(game)
            }

            fn start_turn(
                &mut self,
                game: &Game,
                limits: &Limits,
            ) -> Result<Thinking<Choice>, StrategyError> {
                (**self).start_turn(game, limits)
            }
        }
    };
}

forward_strategy!(Box<S>);
forward_strategy!(&mut S);

/// Why a strategy chose no move.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// There is no move to make.
    #[error("the game is over")]
    GameOver,
    /// The strategy does not play under these rules.
    #[error(transparent)]
    Rules(#[from] Unsupported),
    /// A failure of the strategy's own: see [`StrategyError::other`].
    #[error(transparent)]
    Other(Box<dyn Error + Send + Sync>),
}

impl StrategyError {
    /// Wraps an error or a message of your own.
    pub fn other(cause: impl Into<Box<dyn Error + Send + Sync>>) -> StrategyError {
        StrategyError::Other(cause.into())
    }
}
