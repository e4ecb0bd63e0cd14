//! What is known of a score.

/// A score lies between these, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// Wider than the scores of any board.
    pub const UNKNOWN: Bounds = Bounds { lower: -64, upper: 64 };

    pub const fn exact(score: i32) -> Bounds {
        Bounds { lower: score, upper: score }
    }

    /// What the `result` of a null-window search proves: a lower bound if it failed high, and an
    /// upper bound if it failed low.
    #[inline(always)]
    pub(crate) const fn from_result(result: i32, beta: i32) -> Bounds {
        if result >= beta {
            Bounds { lower: result, ..Bounds::UNKNOWN }
        } else {
            Bounds { upper: result, ..Bounds::UNKNOWN }
        }
    }

    /// The result of a null-window search, if the bounds make the search needless.
    #[inline(always)]
    pub(crate) const fn result(self, beta: i32) -> Option<i32> {
        if self.lower >= beta {
            Some(self.lower)
        } else if self.upper < beta {
            Some(self.upper)
        } else {
            None
        }
    }

    #[inline(always)]
    pub(crate) fn intersect(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The same bounds, seen by the other side.
    pub(crate) const fn negated(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }
}
