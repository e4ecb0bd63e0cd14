//! WebAssembly SIMD, for programs that are built with `+simd128`.
//!
//! Its vectors cannot shift each lane by its own amount, so they are slower than plain integers at
//! holding the four directions. They serve where two boards need the same shifts.

use std::{
    arch::wasm32::*,
    ops::{BitAnd, BitOr},
};

use super::{Lanes, Shifts, portable::Portable};

/// Four 64-bit boards.
#[derive(Clone, Copy)]
pub struct Simd128(Portable<u64>);

impl BitAnd for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Simd128(self.0 & other.0)
    }
}

impl BitOr for Simd128 {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Simd128(self.0 | other.0)
    }
}

impl Lanes for Simd128 {
    type Word = u64;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Simd128(Portable::splat(word))
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        self.0.to_array()
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        Simd128(self.0.shift_left(shifts))
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        Simd128(self.0.shift_right(shifts))
    }

    #[inline(always)]
    fn merge(self) -> u64 {
        self.0.merge()
    }

    #[inline(always)]
    fn cover_fours([a, b]: [u64; 2], steps: &Shifts) -> Option<[u64; 2]> {
        let (cells, mut covered) = (u64x2(a, b), u64x2_splat(0));
        for step in steps.map(|step| step as u32) {
            let pairs = v128_and(cells, u64x2_shr(cells, step));
            let fours = v128_and(pairs, u64x2_shr(pairs, 2 * step));
            let halves = v128_or(fours, u64x2_shl(fours, step));
            covered = v128_or(covered, v128_or(halves, u64x2_shl(halves, 2 * step)));
        }
        Some([u64x2_extract_lane::<0>(covered), u64x2_extract_lane::<1>(covered)])
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
