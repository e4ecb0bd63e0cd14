//! Boards of up to 128 bits, on vectors whose lanes have 64.

use std::ops::{BitAnd, BitOr};

use super::{Lanes, Shifts};

/// Four boards, as their low and their high halves. They shift by 1 to 63 bits.
#[derive(Clone, Copy)]
pub struct Halves<L> {
    low: L,
    high: L,
}

/// The shifts that carry bits from one half into the other.
#[inline(always)]
fn carries(shifts: &Shifts) -> Shifts {
    [64 - shifts[0], 64 - shifts[1], 64 - shifts[2], 64 - shifts[3]]
}

impl<L: Lanes<Word = u64>> BitAnd for Halves<L> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Halves { low: self.low & other.low, high: self.high & other.high }
    }
}

impl<L: Lanes<Word = u64>> BitOr for Halves<L> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Halves { low: self.low | other.low, high: self.high | other.high }
    }
}

impl<L: Lanes<Word = u64>> Lanes for Halves<L> {
    type Word = u128;

    #[inline(always)]
    fn splat(word: u128) -> Self {
        Halves { low: L::splat(word as u64), high: L::splat((word >> 64) as u64) }
    }

    #[inline(always)]
    fn to_array(self) -> [u128; 4] {
        let (low, high) = (self.low.to_array(), self.high.to_array());
        std::array::from_fn(|lane| u128::from(high[lane]) << 64 | u128::from(low[lane]))
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        let carried = self.low.shift_right(&carries(shifts));
        Halves { low: self.low.shift_left(shifts), high: self.high.shift_left(shifts) | carried }
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        let carried = self.high.shift_left(&carries(shifts));
        Halves { low: self.low.shift_right(shifts) | carried, high: self.high.shift_right(shifts) }
    }

    #[inline(always)]
    fn merge(self) -> u128 {
        u128::from(self.high.merge()) << 64 | u128::from(self.low.merge())
    }

    #[inline(always)]
    fn any(self) -> bool {
        (self.low | self.high).any()
    }

    #[inline(always)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        L::enter(body)
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.low.count() + self.high.count()
    }
}
