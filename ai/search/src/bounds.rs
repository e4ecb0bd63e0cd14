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

    /// What the `answer` of a search for `target` proves.
    #[inline(always)]
    pub const fn from_answer(answer: i32, target: i32) -> Bounds {
        if answer >= target {
            Bounds { lower: answer, ..Bounds::UNKNOWN }
        } else {
            Bounds { upper: answer, ..Bounds::UNKNOWN }
        }
    }

    /// The answer for `target`, if the bounds give one.
    #[inline(always)]
    pub const fn answer(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else if self.upper < target {
            Some(self.upper)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn intersect(self, other: Bounds) -> Bounds {
        Bounds { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The same bounds, seen by the other side.
    pub const fn negated(self) -> Bounds {
        Bounds { lower: -self.upper, upper: -self.lower }
    }
}
