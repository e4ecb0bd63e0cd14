//! Results, and the Elo difference that they show.

use std::{fmt, ops::RangeInclusive};

use connect4_rules::{Color, Outcome, text::printable};

use crate::Forfeit;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// One side's wins, draws and losses, and what they say of its strength.
///
/// The tally of a [`Match`](crate::Match) also knows its forfeits, and how its games were paired.
///
/// ```
/// # use connect4_arena::Tally;
/// let tally = Tally::new(60, 30, 10);
/// assert_eq!(tally.to_string(), "won 60, drew 30, lost 10");
/// assert_eq!(tally.share(), Some(0.75));
/// assert_eq!(tally.elo().map(f64::round), Some(191.0));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
    /// The samples behind the Elo interval, counted by their share of the points in quarters. A
    /// sample is a pair of games from one opening, or a game that has no partner.
    pub(super) samples: [usize; 5],
    /// The samples that repeat another move for move, and so are no further evidence.
    pub(super) repeated_samples: usize,
    pub(super) repeated_games: usize,
    /// The side's own, then its opponent's.
    forfeits: [Forfeits; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Forfeits {
    count: usize,
    first_cause: Option<String>,
}

impl Tally {
    /// The tally of these results.
    pub fn new(wins: usize, draws: usize, losses: usize) -> Tally {
        Tally { wins, draws, losses, samples: [losses, 0, draws, 0, wins], ..Tally::default() }
    }

    /// Counts a game in which the side played `color`, as independent of the others.
    pub fn add(&mut self, outcome: Outcome, color: Color) {
        let half_points = half_points(outcome, color);
        *[&mut self.losses, &mut self.draws, &mut self.wins][half_points] += 1;
        self.samples[2 * half_points] += 1;
    }

    pub(super) fn add_forfeit(&mut self, is_opponents: bool, forfeit: &Forfeit) {
        let forfeits = &mut self.forfeits[usize::from(is_opponents)];
        forfeits.count += 1;
        forfeits
            .first_cause
            .get_or_insert_with(|| printable(&forfeit.to_string()).replace('\n', " "));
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

    /// The number of different games, by their moves. Players without randomness repeat a game
    /// whenever its opening recurs.
    pub const fn distinct_games(&self) -> usize {
        self.games() - self.repeated_games
    }

    /// The number of different pairs of games, on which the [interval](Tally::elo_interval) rests.
    /// A game that has no partner counts as a pair.
    pub fn distinct_pairs(&self) -> usize {
        self.sample_count() - self.repeated_samples
    }

    fn sample_count(&self) -> usize {
        self.samples.into_iter().fold(0, usize::saturating_add)
    }

    /// The losses that were [forfeits](Forfeit).
    pub const fn forfeits(&self) -> usize {
        self.forfeits[0].count
    }

    /// Why the side first forfeited.
    pub fn forfeit_cause(&self) -> Option<&str> {
        self.forfeits[0].first_cause.as_deref()
    }

    /// The wins that were the opponent's forfeits.
    pub const fn opponent_forfeits(&self) -> usize {
        self.forfeits[1].count
    }

    /// Why the opponent first forfeited.
    pub fn opponent_forfeit_cause(&self) -> Option<&str> {
        self.forfeits[1].first_cause.as_deref()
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

    /// The variance of the samples' shares of the points.
    pub(super) fn variance(&self) -> f64 {
        let share = self.share().unwrap_or_default();
        let error = |(quarters, count): (i32, usize)| {
            count as f64 * (f64::from(quarters) / 4.0 - share).powi(2)
        };
        (0..).zip(self.samples).map(error).sum::<f64>() / self.sample_count() as f64
    }

    /// The 95% confidence interval of [`elo`](Tally::elo).
    ///
    /// The two games from one opening are not independent, so a match's sample is its
    /// [distinct pairs](Tally::distinct_pairs). The interval is Wilson's for the share, with the
    /// variance that was observed. Unlike the normal approximation, it still has a width after a
    /// clean sweep.
    pub fn elo_interval(&self) -> Option<RangeInclusive<f64>> {
        let share = self.share()?;
        let variance = self.variance();
        let weight = Z_95 * Z_95 / self.distinct_pairs() as f64;
        let center = (share + weight / 2.0) / (1.0 + weight);
        let radius = (weight * variance + weight * weight / 4.0).sqrt() / (1.0 + weight);
        // Rounding must not turn an open end into a large finite number.
        let lower = if share == 0.0 { 0.0 } else { center - radius };
        let upper = if share == 1.0 { 1.0 } else { center + radius };
        Some(elo_of_share(lower)..=elo_of_share(upper))
    }
}

/// Writes the counts, as `won 60, drew 30, lost 10`. Forfeits follow their count, with the first
/// cause: `lost 10 (2 by forfeit: illegal move: column 4 is full)`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { wins, draws, losses, forfeits: [own, opponents], .. } = self;
        write!(f, "won {wins}{opponents}, drew {draws}, lost {losses}{own}")
    }
}

/// Writes nothing if there are none.
impl fmt::Display for Forfeits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first_cause
            .as_ref()
            .map_or(Ok(()), |cause| write!(f, " ({} by forfeit: {cause})", self.count))
    }
}

/// 2 if `color` won, 1 for a draw and 0 for a loss.
pub(super) fn half_points(outcome: Outcome, color: Color) -> usize {
    match outcome {
        Outcome::Win(winner) if winner == color => 2,
        Outcome::Win(_) => 0,
        Outcome::Draw => 1,
    }
}

fn elo_of_share(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}
