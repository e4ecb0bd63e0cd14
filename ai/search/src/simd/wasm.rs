//! The four directions in two WebAssembly vectors, for programs that are built with `+simd128`.

use std::{
    arch::wasm32::*,
    ops::{BitAnd, BitOr},
};

use super::{Lanes, Shifts};

/// Four 64-bit boards.
#[derive(Clone, Copy)]
pub struct Simd128([v128; 2]);

impl Simd128 {
    /// WebAssembly shifts both lanes of a vector alike, so each is taken from a shift of its own.
    #[inline(always)]
    fn shifted(self, shifts: &Shifts, shift: impl Fn(v128, u32) -> v128) -> Self {
        let pair = |both, a: u64, b: u64| {
            u64x2_shuffle::<0, 3>(shift(both, a as u32), shift(both, b as u32))
        };
        Simd128([pair(self.0[0], shifts[0], shifts[1]), pair(self.0[1], shifts[2], shifts[3])])
    }
}

impl BitAnd for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Simd128([v128_and(self.0[0], other.0[0]), v128_and(self.0[1], other.0[1])])
    }
}

impl BitOr for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Simd128([v128_or(self.0[0], other.0[0]), v128_or(self.0[1], other.0[1])])
    }
}

impl Lanes for Simd128 {
    type Word = u64;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Simd128([u64x2_splat(word); 2])
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        let ([a, b], first, second) = (self.0, u64x2_extract_lane::<0>, u64x2_extract_lane::<1>);
        [first(a), second(a), first(b), second(b)]
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        self.shifted(shifts, |both, bits| u64x2_shl(both, bits))
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        self.shifted(shifts, |both, bits| u64x2_shr(both, bits))
    }

    #[inline(always)]
    fn merge(self) -> u64 {
        let two = v128_or(self.0[0], self.0[1]);
        u64x2_extract_lane::<0>(two) | u64x2_extract_lane::<1>(two)
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(v128_or(self.0[0], self.0[1]))
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
