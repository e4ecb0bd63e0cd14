//! The four directions in two NEON registers.

#![allow(unsafe_code)]

use std::{
    arch::aarch64::*,
    mem::transmute,
    ops::{BitAnd, BitOr},
};

use super::{Lanes, Shifts};

macro_rules! neon {
    ($body:expr) => {
        // SAFETY: this module is compiled only for targets that have NEON. The transmutes are
        // between plain integers and vectors of the same size.
        unsafe { $body }
    };
}

/// Four 64-bit boards.
#[derive(Clone, Copy)]
pub struct Neon([uint64x2_t; 2]);

#[inline(always)]
fn vectors(shifts: &Shifts) -> [int64x2_t; 2] {
    neon!(transmute::<Shifts, [int64x2_t; 2]>(*shifts))
}

impl BitAnd for Neon {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Neon(neon!([vandq_u64(self.0[0], other.0[0]), vandq_u64(self.0[1], other.0[1])]))
    }
}

impl BitOr for Neon {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Neon(neon!([vorrq_u64(self.0[0], other.0[0]), vorrq_u64(self.0[1], other.0[1])]))
    }
}

impl Lanes for Neon {
    type Word = u64;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Neon([neon!(vdupq_n_u64(word)); 2])
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        neon!(transmute::<[uint64x2_t; 2], [u64; 4]>(self.0))
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        let [a, b] = vectors(shifts);
        Neon(neon!([vshlq_u64(self.0[0], a), vshlq_u64(self.0[1], b)]))
    }

    /// NEON shifts right by shifting left by a negative amount.
    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        let [a, b] = vectors(shifts);
        Neon(neon!([vshlq_u64(self.0[0], vnegq_s64(a)), vshlq_u64(self.0[1], vnegq_s64(b))]))
    }

    #[inline(always)]
    fn merge(self) -> u64 {
        neon!({
            let two = vorrq_u64(self.0[0], self.0[1]);
            vgetq_lane_u64::<0>(two) | vgetq_lane_u64::<1>(two)
        })
    }

    #[inline(always)]
    fn count(self) -> i32 {
        neon!({
            let [a, b] = transmute::<[uint64x2_t; 2], [uint8x16_t; 2]>(self.0);
            vaddlvq_u8(vaddq_u8(vcntq_u8(a), vcntq_u8(b))).into()
        })
    }

    #[inline(never)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        body()
    }
}
