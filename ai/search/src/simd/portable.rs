//! Lanes as plain integers, for any processor.

use std::ops::{BitAnd, BitOr};

use super::{Lanes, Shifts};
use crate::word::Word;

#[derive(Clone, Copy)]
pub struct Portable<W>([W; 4]);

impl<W: Word> BitAnd for Portable<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_lane!(Self, |lane| self.0[lane] & other.0[lane])
    }
}

impl<W: Word> BitOr for Portable<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_lane!(Self, |lane| self.0[lane] | other.0[lane])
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
        each_lane!(Self, |lane| self.0[lane] << (shifts[lane] as u32 % 64))
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        each_lane!(Self, |lane| self.0[lane] >> (shifts[lane] as u32 % 64))
    }

    #[inline(always)]
    fn merge(self) -> W {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
