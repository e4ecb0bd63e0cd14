//! What a move is worth, with a proof and an estimate kept apart by type.

use std::ops::Neg;

use connect4_solver::{Solution, Verdict};

/// The parts of one point.
const WHOLE: u16 = 10_000;
const HALF: u16 = WHOLE / 2;

/// The points that a side can expect, of which a draw gives half. It is never exactly 0, a half or 1,
/// which only a proof gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Estimate(u16);

impl Estimate {
    /// The estimate that is nearest to so many `points`.
    pub fn new(points: f32) -> Estimate {
        let parts = ((points * f32::from(WHOLE)).round() as u16).clamp(1, WHOLE - 1);
        Estimate(if parts == HALF { HALF + 1 } else { parts })
    }

    /// The points, between 0 and 1.
    pub fn points(self) -> f32 {
        f32::from(self.0) / f32::from(WHOLE)
    }

    /// The points in percent, from 1 to 99.
    pub fn percent(self) -> usize {
        usize::from((self.0 + WHOLE / 200) / (WHOLE / 100)).clamp(1, 99)
    }

    /// This estimate, held within what `solution` proves, such as that a move does not lose.
    #[must_use]
    pub fn within(self, solution: Solution) -> Estimate {
        let bounds = [solution.lower_bound(), solution.upper_bound()];
        let [low, high] = bounds.map(|it| (it.verdict().value() + 1) as u16 * HALF);
        if low == high {
            return Estimate::new(f32::from(low) / f32::from(WHOLE));
        }
        Estimate(self.0.clamp(low + 1, high - 1))
    }

    /// The next lower estimate, if there is one.
    pub(crate) fn just_below(self) -> Estimate {
        Estimate((self.0 - if self.0 == HALF + 1 { 2 } else { 1 }).max(1))
    }
}

/// The estimate for the other side.
impl Neg for Estimate {
    type Output = Estimate;

    fn neg(self) -> Estimate {
        Estimate(WHOLE - self.0)
    }
}

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Worth {
    /// Its outcome with perfect play.
    Proved(Verdict),
    /// The points that it looks likely to bring.
    Estimated(Estimate),
}

impl Worth {
    /// The points, which for a proof are 1, a half or 0.
    pub fn points(self) -> f32 {
        match self {
            Worth::Proved(verdict) => f32::from(verdict.value() + 1) / 2.0,
            Worth::Estimated(estimate) => estimate.points(),
        }
    }

    /// The estimate, unless there is a proof.
    pub const fn estimate(self) -> Option<Estimate> {
        match self {
            Worth::Proved(_) => None,
            Worth::Estimated(estimate) => Some(estimate),
        }
    }
}

#[test]
fn no_estimate_has_the_points_of_a_proof() {
    for points in [-1.0, 0.0, 0.49999, 0.5, 0.5001, 1.0, 2.0, f32::NAN] {
        let estimate = Estimate::new(points);
        for estimate in [estimate, -estimate, estimate.just_below()] {
            assert!(estimate.0 % HALF != 0 && estimate.0 < WHOLE, "{points}");
            assert!((1..=99).contains(&estimate.percent()));
        }
    }
}
