//! Four bitboards side by side, one for each direction, and their portable form.

use std::ops::{BitAnd, BitOr};

use super::word::Word;

/// How far to shift each lane.
pub type Shifts = [u64; 4];

/// One bitboard for each of the four directions. An implementation fixes the instruction set.
pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    type Word: Word;

    /// `word` in every lane.
    fn splat(word: Self::Word) -> Self;
    fn to_array(self) -> [Self::Word; 4];
    fn shift_left(self, shifts: &Shifts) -> Self;
    fn shift_right(self, shifts: &Shifts) -> Self;
    /// The union of the lanes.
    fn merge(self) -> Self::Word;
    fn any(self) -> bool;

    /// Calls `body` in a function of its own, compiled for this instruction set. Everything that
    /// the body uses is inlined into that function, and so is compiled likewise.
    fn enter<R>(body: impl FnOnce() -> R) -> R;

    /// The number of set bits in all lanes.
    #[inline(always)]
    fn count(self) -> i32 {
        let [a, b, c, d] = self.to_array();
        a.count() + b.count() + c.count() + d.count()
    }
}

/// Lanes as plain integers, for any processor.
#[derive(Clone, Copy)]
pub struct Portable<W>([W; 4]);

macro_rules! each_lane {
    (|$lane:ident| $value:expr) => {
        Portable([
            each_lane!($lane = 0, $value),
            each_lane!($lane = 1, $value),
            each_lane!($lane = 2, $value),
            each_lane!($lane = 3, $value),
        ])
    };
    ($lane:ident = $index:literal, $value:expr) => {{
        let $lane = $index;
        $value
    }};
}

impl<W: Word> BitAnd for Portable<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_lane!(|lane| self.0[lane] & other.0[lane])
    }
}

impl<W: Word> BitOr for Portable<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_lane!(|lane| self.0[lane] | other.0[lane])
    }
}

impl<W: Word> Lanes for Portable<W> {
    type Word = W;

    #[inline(always)]
    fn splat(word: W) -> Self {
        Portable([word; 4])
    }

    #[inline(always)]
    fn to_array(self) -> [W; 4] {
        self.0
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        each_lane!(|lane| self.0[lane] << shifts[lane] as u32)
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        each_lane!(|lane| self.0[lane] >> shifts[lane] as u32)
    }

    #[inline(always)]
    fn merge(self) -> W {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.merge().any()
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
