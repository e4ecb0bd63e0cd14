//! The running score.

use connect4_rules::{Color, Outcome};
use serde::{Deserialize, Serialize};

/// The results of the games between the same players. Each game counts once, as it first ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tally {
    /// The games that red has won.
    pub red: usize,
    /// The games that yellow has won.
    pub yellow: usize,
    /// The games that were drawn.
    pub draws: usize,
    /// Whether the game on the board is one of them, so that another ending adds nothing.
    pub counts_this_game: bool,
    /// Whether the game on the board has had help, or did not begin at the start, and so is not rated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub is_unrated: bool,
}

impl Tally {
    /// The games that `color` has won.
    pub const fn wins(&self, color: Color) -> usize {
        match color {
            Color::Red => self.red,
            Color::Yellow => self.yellow,
        }
    }

    pub(crate) const fn record(&mut self, outcome: Outcome) {
        let games = match outcome {
            _ if self.counts_this_game => return,
            Outcome::Win(Color::Red) => &mut self.red,
            Outcome::Win(Color::Yellow) => &mut self.yellow,
            Outcome::Draw => &mut self.draws,
        };
        *games = games.saturating_add(1);
        self.counts_this_game = true;
    }
}
