use std::{fmt, str::FromStr};

/// The colour of a disc, and of the player who drops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Color {
    /// The player who starts, unless a game says otherwise.
    Red,
    /// The other player.
    Yellow,
}

impl Color {
    /// Both colours, red first.
    pub const ALL: [Color; 2] = [Color::Red, Color::Yellow];

    /// The other colour.
    #[must_use]
    #[inline]
    pub const fn opponent(self) -> Color {
        match self {
            Color::Red => Color::Yellow,
            Color::Yellow => Color::Red,
        }
    }
}

/// Writes `Red` or `Yellow`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Color::Red => "Red",
            Color::Yellow => "Yellow",
        })
    }
}

/// Text that names neither colour.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a colour is red or yellow")]
#[non_exhaustive]
pub struct ParseColorError;

/// Reads `red`, `yellow`, `r` or `y`, in any letter case.
impl FromStr for Color {
    type Err = ParseColorError;

    fn from_str(text: &str) -> Result<Color, ParseColorError> {
        match text.to_ascii_lowercase().as_str() {
            "red" | "r" => Ok(Color::Red),
            "yellow" | "y" => Ok(Color::Yellow),
            _ => Err(ParseColorError),
        }
    }
}
