//! The built-in strategies by name, as a command line or a saved game spells them.

use std::{fmt, str::FromStr};

use connect4_rules::{Rules, Unsupported};

use crate::{Greedy, Level, LevelError, Mcts, Negamax, Perfect, Random};
use crate::{Solver, Strategy};

/// The name of a built-in strategy. It parses in upper or lower case, and displays as it parses.
///
/// ```
/// use connect4_strategies::{Limits, Position, Solver, StrategyName};
///
/// let name: StrategyName = "level:5".parse()?;
/// let mut opponent = name.build(&Solver::new(), 7)?;
/// let choice = opponent.choose(&Position::default(), &Limits::none())?;
/// println!("{name} plays column {}", choice.column().number());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum StrategyName {
    /// `random`, for [`Random`].
    Random,
    /// `greedy`, for [`Greedy`].
    Greedy,
    /// `negamax` or `negamax:depth=N`, for [`Negamax`].
    Negamax {
        /// The most plies that it looks ahead.
        depth: Option<usize>,
    },
    /// `perfect`, for [`Perfect`].
    Perfect,
    /// `level:N`, for the [`Level`] of that number.
    Level(u8),
    /// `rating:N`, for the [`Level`] of that rating.
    Rated(u16),
    /// `mcts` or `mcts:playouts=N`, for [`Mcts`].
    Mcts {
        /// The playouts for each move.
        playouts: u32,
    },
}

/// Why a text is not a [`StrategyName`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyNameError {
    /// No built-in strategy has this name.
    #[error("a strategy is one of {}", StrategyName::FORMS)]
    Unknown,
    /// What follows `negamax:` is not a depth.
    #[error("write negamax:depth=N, with N plies from 1 up, such as negamax:depth=6")]
    Depth,
    /// The number of the level is missing or out of range.
    #[error("write level:{} to level:{}", Level::LOWEST, Level::HIGHEST)]
    Level,
    /// What follows `rating:` is not a number.
    #[error("write rating:N, such as rating:1200")]
    Rating,
    /// What follows `mcts:` is not a number of playouts.
    #[error(
        "write mcts:playouts=N, with N from 1 to {}, such as mcts:playouts=1000",
        Mcts::MOST_PLAYOUTS
    )]
    Playouts,
}

impl StrategyName {
    /// The names that parse, as a list for a help text.
    pub const FORMS: &str = "random, greedy, negamax, negamax:depth=N, mcts:playouts=N, perfect, rating:N, level:1 to level:10";

    /// Makes the strategy. It shares the table, threads and book of `solver`, and the same `seed`
    /// gives the same moves.
    ///
    /// # Errors
    /// If there is no such level, which cannot happen to a name that was parsed.
    pub fn build(self, solver: &Solver, seed: u64) -> Result<Box<dyn Strategy + Send>, LevelError> {
        let solver = || solver.clone();
        Ok(match self {
            StrategyName::Random => Box::new(Random::new(seed)),
            StrategyName::Greedy => Box::new(Greedy),
            StrategyName::Negamax { depth: None } => Box::new(Negamax::new(solver())),
            StrategyName::Negamax { depth: Some(depth) } => {
                Box::new(Negamax::new(solver()).with_depth(depth))
            }
            StrategyName::Perfect => Box::new(Perfect::new(solver())),
            StrategyName::Rated(rating) => Box::new(Level::rated(rating, solver(), seed)),
            StrategyName::Level(number) => Box::new(Level::new(number, solver(), seed)?),
            StrategyName::Mcts { playouts } => Box::new(Mcts::new(playouts, seed)),
        })
    }

    /// Checks that the strategy plays under `rules`.
    ///
    /// # Errors
    /// If it does not.
    pub const fn check_rules(self, rules: Rules) -> Result<(), Unsupported> {
        match self {
            StrategyName::Greedy => rules.require_standard("greedy"),
            StrategyName::Negamax { depth: Some(_) } => {
                rules.require_standard("a limit on the depth")
            }
            _ => Ok(()),
        }
    }

    /// Whether the strategy plays perfectly wherever it [can finish](Negamax::can_finish) its search.
    pub const fn is_exact(self) -> bool {
        matches!(self, StrategyName::Perfect | StrategyName::Negamax { depth: None })
    }
}

impl FromStr for StrategyName {
    type Err = StrategyNameError;

    fn from_str(text: &str) -> Result<StrategyName, StrategyNameError> {
        let text = text.to_ascii_lowercase();
        let (name, setting) = match text.split_once(':') {
            Some((name, setting)) => (name, Some(setting)),
            None => (text.as_str(), None),
        };
        match (name, setting) {
            ("random", None) => Ok(StrategyName::Random),
            ("greedy", None) => Ok(StrategyName::Greedy),
            ("perfect", None) => Ok(StrategyName::Perfect),
            ("negamax", None) => Ok(StrategyName::Negamax { depth: None }),
            ("negamax", Some(setting)) => {
                let depth = setting.strip_prefix("depth=").and_then(|depth| depth.parse().ok());
                let depth = depth.filter(|&depth| depth > 0).ok_or(StrategyNameError::Depth)?;
                Ok(StrategyName::Negamax { depth: Some(depth) })
            }
            ("mcts", None) => Ok(StrategyName::Mcts { playouts: Mcts::DEFAULT_PLAYOUTS }),
            ("mcts", Some(setting)) => setting
                .strip_prefix("playouts=")
                .and_then(|playouts| playouts.parse().ok())
                .filter(|playouts| (1..=Mcts::MOST_PLAYOUTS).contains(playouts))
                .map(|playouts| StrategyName::Mcts { playouts })
                .ok_or(StrategyNameError::Playouts),
            ("level", setting) => setting
                .and_then(|number| number.parse().ok())
                .filter(|number| (Level::LOWEST..=Level::HIGHEST).contains(number))
                .map(StrategyName::Level)
                .ok_or(StrategyNameError::Level),
            ("rating", setting) => {
                let rating = setting.and_then(|rating| rating.parse().ok());
                rating.map(StrategyName::Rated).ok_or(StrategyNameError::Rating)
            }
            _ => Err(StrategyNameError::Unknown),
        }
    }
}

impl fmt::Display for StrategyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            StrategyName::Random => f.pad("random"),
            StrategyName::Greedy => f.pad("greedy"),
            StrategyName::Negamax { depth: None } => f.pad("negamax"),
            StrategyName::Negamax { depth: Some(depth) } => {
                f.pad(&format!("negamax:depth={depth}"))
            }
            StrategyName::Perfect => f.pad("perfect"),
            StrategyName::Rated(rating) => f.pad(&format!("rating:{rating}")),
            StrategyName::Level(number) => f.pad(&format!("level:{number}")),
            StrategyName::Mcts { playouts } => f.pad(&format!("mcts:playouts={playouts}")),
        }
    }
}
