//! A network's values beside the true outcomes.

use std::fmt;

use connect4_strategies::Verdict;

/// How near a value head comes to the outcomes, which are 1, 0 and -1 for the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ValueMarks {
    positions: usize,
    right: usize,
    squared_error: f64,
    /// The sums of the outcomes and of their squares.
    sums: [f64; 2],
}

impl ValueMarks {
    /// Counts the `value` that was given to a position with this `outcome`.
    pub fn add(&mut self, value: f64, outcome: Verdict) {
        let outcome = f64::from(outcome.value());
        self.positions += 1;
        self.right += usize::from(value.clamp(-1.0, 1.0).round() == outcome);
        self.squared_error += (value - outcome).powi(2);
        self.sums = [self.sums[0] + outcome, self.sums[1] + outcome.powi(2)];
    }

    /// The share of the values that are nearest to the true outcome. `None` with no positions.
    pub fn accuracy(&self) -> Option<f64> {
        self.mean(self.right as f64)
    }

    /// The mean squared error. `None` with no positions.
    pub fn error(&self) -> Option<f64> {
        self.mean(self.squared_error)
    }

    /// The mean squared error of the best single value, which a head must beat to know anything.
    pub fn constant_error(&self) -> Option<f64> {
        Some(self.mean(self.sums[1])? - self.mean(self.sums[0])?.powi(2))
    }

    fn mean(&self, sum: f64) -> Option<f64> {
        (self.positions > 0).then(|| sum / self.positions as f64)
    }
}

/// Writes one line, or nothing with no positions.
impl fmt::Display for ValueMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(accuracy), Some(error), Some(constant)) =
            (self.accuracy(), self.error(), self.constant_error())
        else {
            return Ok(());
        };
        write!(
            f,
            "Values: {:.1}% round to the outcome. The mean squared error is {error:.3}, and that of a \
             constant {constant:.3}.",
            100.0 * accuracy
        )
    }
}
