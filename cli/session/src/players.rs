//! Who plays which colour, and what they are called.

use std::{fmt, str::FromStr};

use connect4_ai::{Level, StrategyName, StrategyNameError};
use connect4_formats::SavedGame;
use connect4_messages::{Message, message};
use connect4_rules::Color;

use crate::{progress::Rating, words::excerpt};

/// Who chooses the moves of one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// A person.
    Human,
    /// A strategy of `connect4-ai`.
    BuiltIn(StrategyName),
    /// A player that the front end's [factory](crate::PlayerFactory) builds from this text. No text
    /// parses to one, so a saved game cannot start a program.
    External(String),
}

/// Why a text names neither a human nor a built-in strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayerError {
    /// There is no player of this name.
    #[error("`{}` is no player: name human, {}", excerpt(.0, 40), StrategyName::FORMS)]
    Unknown(String),
    /// The name is that of a strategy, but what follows it is wrong.
    #[error("`{}` is no player: {}", excerpt(.0, 40), .1)]
    Setting(String, StrategyNameError),
}

impl Player {
    /// The computer at this `level`.
    pub const fn level(level: u8) -> Player {
        Player::BuiltIn(StrategyName::Level(level))
    }

    /// The computer at this `rating`.
    pub const fn rated(rating: Rating) -> Player {
        Player::BuiltIn(StrategyName::Rated(rating.value()))
    }

    /// Its rating, if it is one of the levels or between two.
    pub fn rating(&self) -> Option<u16> {
        let [lowest, .., highest] = Level::RATINGS;
        match *self {
            Player::BuiltIn(StrategyName::Level(level)) => {
                Level::RATINGS.get(usize::from(level.wrapping_sub(Level::LOWEST))).copied()
            }
            Player::BuiltIn(StrategyName::Rated(rating)) => Some(rating.clamp(lowest, highest)),
            _ => None,
        }
    }

    /// A short name for people, such as "Level 3".
    pub fn title(&self) -> Message {
        match *self {
            Player::Human => message!("player-human"),
            Player::BuiltIn(StrategyName::Level(level)) => message!("player-level", level),
            Player::BuiltIn(StrategyName::Rated(rating)) => {
                message!("player-rated", rating = rating.to_string())
            }
            Player::BuiltIn(StrategyName::Perfect) => message!("player-perfect"),
            Player::BuiltIn(StrategyName::Greedy) => message!("player-greedy"),
            Player::BuiltIn(StrategyName::Random) => message!("player-random"),
            Player::External(_) => message!("player-program"),
            Player::BuiltIn(ref name) => {
                let mut title = name.to_string();
                title[..1].make_ascii_uppercase();
                Message::verbatim(title)
            }
        }
    }
}

impl FromStr for Player {
    type Err = PlayerError;

    fn from_str(text: &str) -> Result<Player, PlayerError> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Player::Human);
        }
        text.parse().map(Player::BuiltIn).map_err(|error| match error {
            StrategyNameError::Unknown => PlayerError::Unknown(text.to_owned()),
            error => PlayerError::Setting(text.to_owned(), error),
        })
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Player::Human => f.pad("human"),
            Player::BuiltIn(name) => name.fmt(f),
            Player::External(text) => f.pad(text),
        }
    }
}

/// The players of both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players {
    /// Who plays red.
    pub red: Player,
    /// Who plays yellow.
    pub yellow: Player,
}

impl Players {
    /// Fills in the players that are not given. Red is human. Yellow is the computer at the
    /// default level, unless that would leave no human.
    pub fn new(red: Option<Player>, yellow: Option<Player>) -> Players {
        let red = red.unwrap_or(Player::Human);
        let opponent =
            if red == Player::Human { Player::level(Level::DEFAULT) } else { Player::Human };
        Players { red, yellow: yellow.unwrap_or(opponent) }
    }

    /// The players of a saved game, or `None` if it names none.
    pub fn of_saved(saved: &SavedGame) -> Result<Option<Players>, PlayerError> {
        let parse = |color| saved.player(color).map(str::parse).transpose();
        let (red, yellow) = (parse(Color::Red)?, parse(Color::Yellow)?);
        Ok((red.is_some() || yellow.is_some()).then(|| Players::new(red, yellow)))
    }

    /// The player of `color`.
    pub const fn get(&self, color: Color) -> &Player {
        match color {
            Color::Red => &self.red,
            Color::Yellow => &self.yellow,
        }
    }

    /// Whether a person plays `color`.
    pub fn is_human(&self, color: Color) -> bool {
        *self.get(color) == Player::Human
    }

    /// Whether a person plays either colour.
    pub fn has_human(&self) -> bool {
        Color::ALL.into_iter().any(|color| self.is_human(color))
    }

    /// The colour of the human, if there is exactly one.
    pub fn you(&self) -> Option<Color> {
        let is_only_human =
            |&color: &Color| self.is_human(color) && !self.is_human(color.opponent());
        Color::ALL.into_iter().find(is_only_human)
    }

    /// "You", "Human" or "Level 3".
    pub fn name(&self, color: Color) -> Message {
        if self.you() == Some(color) { message!("player-you") } else { self.get(color).title() }
    }
}
