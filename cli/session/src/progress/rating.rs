//! A player's strength, by Glicko-2, on the scale of the levels.

use connect4_ai::{Level, Verdict};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

/// The levels and the puzzles are measured, so their ratings are nearly certain.
const OPPONENT_DEVIATION: f64 = 50.0;
/// With a wider deviation than this, a rating is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

/// A rating, and how certain it is. A new player has that of the default level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Default for Rating {
    fn default() -> Rating {
        let rating = Level::RATINGS[usize::from(Level::DEFAULT - Level::LOWEST)].into();
        Rating(Glicko2Rating { rating, ..Glicko2Rating::new() })
    }
}

impl Rating {
    /// The rating after one more `result`.
    #[must_use]
    pub fn after(self, opponent: u16, result: Verdict) -> Rating {
        let opponent =
            Glicko2Rating { rating: opponent.into(), deviation: OPPONENT_DEVIATION, ..self.0 };
        let outcome = match result {
            Verdict::Win => Outcomes::WIN,
            Verdict::Draw => Outcomes::DRAW,
            Verdict::Loss => Outcomes::LOSS,
        };
        Rating(glicko2(&self.0, &opponent, &outcome, &Glicko2Config::new()).0)
    }

    /// The number.
    pub const fn value(self) -> u16 {
        self.0.rating.round() as u16
    }

    /// Whether it rests on too few results to be trusted.
    pub const fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// The level that is nearest in strength.
    pub fn level(self) -> u8 {
        let levels = (Level::LOWEST..).zip(Level::RATINGS);
        levels
            .min_by_key(|(_, rating)| rating.abs_diff(self.value()))
            .map_or(Level::LOWEST, |it| it.0)
    }
}
