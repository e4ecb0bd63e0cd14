//! The ways in which a game ends before its board does.

use std::{fmt, str::FromStr};

use connect4_rules::{
    Color, Outcome,
    text::{excerpt, side},
};

/// Why a game ended with moves left to play. It displays as a saved game has it.
///
/// ```
/// # use connect4_records::Ending;
/// # use connect4_rules::{Color, Outcome};
/// let ending: Ending = "red-resigned".parse()?;
/// assert_eq!(ending.outcome(), Outcome::Win(Color::Yellow));
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This side gave up: `red-resigned` or `yellow-resigned`.
    Resigned(Color),
    /// This side's clock ran out: `red-out-of-time` or `yellow-out-of-time`.
    OutOfTime(Color),
    /// `agreed-draw`.
    AgreedDraw,
}

impl Ending {
    /// The result that it gives.
    pub const fn outcome(self) -> Outcome {
        match self {
            Ending::Resigned(loser) | Ending::OutOfTime(loser) => Outcome::Win(loser.opponent()),
            Ending::AgreedDraw => Outcome::Draw,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Ending::Resigned(loser) => write!(f, "{}-resigned", side(loser)),
            Ending::OutOfTime(loser) => write!(f, "{}-out-of-time", side(loser)),
            Ending::AgreedDraw => f.write_str("agreed-draw"),
        }
    }
}

impl FromStr for Ending {
    type Err = String;

    fn from_str(text: &str) -> Result<Ending, String> {
        let losses = Color::ALL.map(|loser| [Ending::Resigned(loser), Ending::OutOfTime(loser)]);
        let mut all = losses.into_iter().flatten().chain([Ending::AgreedDraw]);
        all.find(|ending| ending.to_string() == text)
            .ok_or_else(|| format!("`{}` is no ending, such as red-resigned", excerpt(text, 40)))
    }
}
