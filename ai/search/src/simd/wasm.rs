//! WebAssembly SIMD, for programs that are built with `+simd128`.
//!
//! Its vectors cannot shift each lane by its own amount, so they are slower than plain integers at
//! holding the four directions of a 64-bit board. They serve where two boards need the same shifts, and
//! for boards of 128 bits.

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

    /// The integers of WebAssembly have no such instruction.
    #[inline(always)]
    fn swap_bytes(word: u64) -> u64 {
        let order = u8x16(7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        u64x2_extract_lane::<0>(u8x16_swizzle(u64x2_splat(word), order))
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}

/// Four 128-bit boards, each in a vector of its own.
#[derive(Clone, Copy)]
pub struct Wide([v128; 4]);

#[inline(always)]
fn to_word(board: v128) -> u128 {
    u128::from(u64x2_extract_lane::<1>(board)) << 64 | u128::from(u64x2_extract_lane::<0>(board))
}

impl BitAnd for Wide {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        each_lane!(Self, |lane| v128_and(self.0[lane], other.0[lane]))
    }
}

impl BitOr for Wide {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        each_lane!(Self, |lane| v128_or(self.0[lane], other.0[lane]))
    }
}

impl Wide {
    #[inline(always)]
    fn union(self) -> v128 {
        let [a, b, c, d] = self.0;
        v128_or(v128_or(a, b), v128_or(c, d))
    }
}

impl Lanes for Wide {
    type Word = u128;

    #[inline(always)]
    fn splat(word: u128) -> Self {
        Wide([u64x2(word as u64, (word >> 64) as u64); 4])
    }

    #[inline(always)]
    fn to_array(self) -> [u128; 4] {
        let [a, b, c, d] = self.0;
        [to_word(a), to_word(b), to_word(c), to_word(d)]
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        each_lane!(Self, |lane| {
            let (board, shift) = (self.0[lane], shifts[lane] as u32);
            let low_half = u64x2_shuffle::<2, 0>(board, u64x2_splat(0));
            v128_or(u64x2_shl(board, shift), u64x2_shr(low_half, 64 - shift))
        })
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        each_lane!(Self, |lane| {
            let (board, shift) = (self.0[lane], shifts[lane] as u32);
            let high_half = u64x2_shuffle::<1, 3>(board, u64x2_splat(0));
            v128_or(u64x2_shr(board, shift), u64x2_shl(high_half, 64 - shift))
        })
    }

    #[inline(always)]
    fn merge(self) -> u128 {
        to_word(self.union())
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self.union())
    }

    #[inline(always)]
    fn count(self) -> i32 {
        let [a, b, c, d] = self.0;
        let of_two = |a, b| u8x16_add(u8x16_popcnt(a), u8x16_popcnt(b));
        let bytes = u8x16_add(of_two(a, b), of_two(c, d));
        // The multiplication adds four sums of 16 bits in the highest of them.
        let sums = u16x8_extadd_pairwise_u8x16(bytes);
        let sums = u64x2_extract_lane::<0>(sums) + u64x2_extract_lane::<1>(sums);
        (sums.wrapping_mul(0x0001_0001_0001_0001) >> 48) as i32
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
