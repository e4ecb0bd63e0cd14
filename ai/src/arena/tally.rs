use std::{fmt, ops::RangeInclusive};

use connect4_rules::{Color, Outcome};

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// One side's wins, draws and losses, and what they say of its strength.
///
/// ```
/// # use connect4_ai::Tally;
/// let tally = Tally::new(60, 30, 10);
/// assert_eq!(tally.to_string(), "won 60, drew 30, lost 10");
/// assert_eq!(tally.share(), Some(0.75));
/// assert_eq!(tally.elo().map(f64::round), Some(191.0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
}

impl Tally {
    /// The tally of these results.
    pub const fn new(wins: usize, draws: usize, losses: usize) -> Tally {
        Tally { wins, draws, losses }
    }

    /// Counts a game in which the side played `color`.
    pub fn add(&mut self, outcome: Outcome, color: Color) {
        *match outcome {
            Outcome::Win(winner) if winner == color => &mut self.wins,
            Outcome::Win(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        } += 1;
    }

    /// The games won.
    pub const fn wins(&self) -> usize {
        self.wins
    }

    /// The games drawn.
    pub const fn draws(&self) -> usize {
        self.draws
    }

    /// The games lost.
    pub const fn losses(&self) -> usize {
        self.losses
    }

    /// The games played.
    pub const fn games(&self) -> usize {
        self.wins.saturating_add(self.draws).saturating_add(self.losses)
    }

    /// The share of the points, from 0 to 1, a draw being half a point. `None` with no games.
    pub fn share(&self) -> Option<f64> {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        (self.games() > 0).then(|| points / self.games() as f64)
    }

    /// How many Elo points stronger the side is than its opponent: infinite if it took all the
    /// points or none, and `None` with no games.
    pub fn elo(&self) -> Option<f64> {
        self.share().map(elo_of_share)
    }

    /// The 95% confidence interval of [`elo`](Tally::elo), treating the games as independent.
    ///
    /// It is Wilson's interval for the share, with the variance that was observed, so that draws
    /// narrow it. Unlike the normal approximation, it still has a width after a clean sweep.
    pub fn elo_interval(&self) -> Option<RangeInclusive<f64>> {
        let (share, games) = (self.share()?, self.games() as f64);
        let variance = (share * (1.0 - share) - self.draws as f64 / games / 4.0).max(0.0);
        let weight = Z_95 * Z_95 / games;
        let center = (share + weight / 2.0) / (1.0 + weight);
        let radius = (weight * variance + weight * weight / 4.0).sqrt() / (1.0 + weight);
        // Rounding must not turn an open end into a large finite number.
        let lower = if share == 0.0 { 0.0 } else { center - radius };
        let upper = if share == 1.0 { 1.0 } else { center + radius };
        Some(elo_of_share(lower)..=elo_of_share(upper))
    }
}

/// Writes the counts, as `won 60, drew 30, lost 10`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "won {}, drew {}, lost {}", self.wins, self.draws, self.losses)
    }
}

fn elo_of_share(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}
