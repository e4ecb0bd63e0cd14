use super::MoveReview;
use connect4_solver::Judgement;
use connect4_strategies::Verdict;

/// What a move is worth while the game can still be saved, in units of what a slower move costs.
const STAKE: usize = 10;
/// With lower chances than this, a game counts as lost.
const HOPELESS: f32 = 0.1;

/// How well one side played in a [`Review`](crate::Review).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    /// The number of moves with each judgement.
    counts: [usize; 4],
    mistakes: usize,
    points: usize,
    points_lost: usize,
    /// The points of the unknown moves that have an estimate, and the hundredths of them that it lost.
    estimated_points: usize,
    estimated_hundredths_lost: usize,
}

impl Accuracy {
    pub(super) fn of<'a>(moves: impl Iterator<Item = &'a MoveReview>) -> Accuracy {
        let mut accuracy = Accuracy::default();
        for review in moves {
            accuracy.counts[review.judgement() as usize] += 1;
            accuracy.mistakes += usize::from(review.is_mistake());
            if review.judgement() != Judgement::Unknown {
                let is_lost = review.before().verdict() == Some(Verdict::Loss);
                accuracy.points += if is_lost { 1 } else { STAKE };
                accuracy.points_lost += match review.judgement() {
                    Judgement::Blunder => STAKE,
                    _ => usize::from(review.is_mistake()),
                };
            } else if let Some(estimate) = review.estimate() {
                let stake = if estimate.before().points() < HOPELESS { 1 } else { STAKE };
                // A blunder gives away half a point or more.
                let hundredths = ((200.0 * estimate.loss()) as usize).min(100) * stake;
                accuracy.estimated_points += stake;
                accuracy.estimated_hundredths_lost +=
                    hundredths.max(100 * usize::from(review.is_mistake()));
            }
        }
        accuracy
    }

    /// The number of the side's moves that got `judgement`.
    pub const fn count(&self, judgement: Judgement) -> usize {
        self.counts[judgement as usize]
    }

    /// The number of its moves that are proved [mistakes](MoveReview::is_mistake).
    pub const fn mistakes(&self) -> usize {
        self.mistakes
    }

    /// The share of best moves, from 0 to 1, among the moves that are proved to be best or to be
    /// mistakes. `None` if there are none of either.
    pub fn share(&self) -> Option<f64> {
        let best = self.count(Judgement::Best);
        let proved = best + self.mistakes;
        (proved > 0).then(|| best as f64 / proved as f64)
    }

    /// The share of its points that the side kept, from 0 to 1, over its moves that are not
    /// unknown. `None` if there are none, or if an unknown move is a mistake, which may cost any number.
    ///
    /// A move is worth ten points, or one if the game was already lost, since little is at stake
    /// there. A blunder loses all ten, and a slower move loses one.
    pub fn weighted(&self) -> Option<f64> {
        let judged = self.count(Judgement::Slower) + self.count(Judgement::Blunder);
        (self.points > 0 && self.mistakes == judged)
            .then(|| (self.points - self.points_lost) as f64 / self.points as f64)
    }

    /// The [weighted](Accuracy::weighted) accuracy with the unknown moves counted by their estimates.
    /// `None` if no unknown move has one.
    pub fn estimated(&self) -> Option<f64> {
        let lost = self.points_lost as f64 + self.estimated_hundredths_lost as f64 / 100.0;
        (self.estimated_points > 0)
            .then(|| 1.0 - lost / (self.points + self.estimated_points) as f64)
    }
}
