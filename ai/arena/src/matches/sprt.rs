//! Ending a match as soon as it has an answer.

use crate::Tally;

/// The logarithm of 0.95 / 0.05: each kind of wrong answer has a chance of about 5%.
const BOUND: f64 = 2.944;

/// A sequential probability ratio test between two differences in Elo.
///
/// Looking at a confidence interval after every game, and stopping when it pleases, accepts far too
/// many changes. This test may be asked after every pair of games.
///
/// ```
/// # use connect4_arena::{Sprt, Tally};
/// let test = Sprt { worse: 0.0, better: 30.0 };
/// assert_eq!(test.decision(&Tally::new(6, 0, 4)), None);
/// assert_eq!(test.decision(&Tally::new(300, 0, 200)), Some(true));
/// assert_eq!(test.decision(&Tally::new(500, 0, 500)), Some(false));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The difference that should be rejected.
    pub worse: f64,
    /// The greater difference, which should be accepted.
    pub better: f64,
}

impl Sprt {
    /// How much likelier the results are under the better difference, as a logarithm. It is the normal
    /// approximation, with each distinct pair of games as one sample.
    pub fn log_likelihood_ratio(&self, tally: &Tally) -> f64 {
        let Some(share) = tally.share() else { return 0.0 };
        let [worse, better] =
            [self.worse, self.better].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        let samples = tally.distinct_pairs() as f64;
        // One more sample of the greatest spread keeps a few equal results from passing for certainty.
        let spread = |mean: f64| samples * (tally.variance() + (share - mean).powi(2)) + 0.25;
        samples / 2.0 * (spread(worse) / spread(better)).ln()
    }

    /// Whether the better difference is accepted, or `None` if more games are needed.
    pub fn decision(&self, tally: &Tally) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= BOUND).then_some(ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use connect4_rules::{Color, Outcome};

    use super::*;

    #[test]
    fn it_errs_about_once_in_twenty_at_either_difference() {
        let (test, mut rng) = (Sprt { worse: 0.0, better: 70.0 }, fastrand::Rng::with_seed(1));
        for (share, right) in [(0.5, false), (0.6, true)] {
            let mut decide = || {
                let mut tally = Tally::default();
                std::iter::repeat_with(|| {
                    let winner = if rng.f64() < share { Color::Red } else { Color::Yellow };
                    tally.add(Outcome::Win(winner), Color::Red);
                    test.decision(&tally)
                })
                .find_map(|decision| decision)
            };
            let errors = (0..1000).filter(|_| decide() != Some(right)).count();
            assert!((20..80).contains(&errors), "{errors} errors at a share of {share}");
        }
    }
}
