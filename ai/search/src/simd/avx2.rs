//! The four directions in the four lanes of an AVX2 register.
//!
//! The lane type is private, and only a [`Support`] hands it out. That is what makes every intrinsic
//! here sound.

#![allow(unsafe_code)]

use std::{
    arch::x86_64::*,
    mem::transmute,
    ops::{BitAnd, BitOr},
};

use super::{Dispatch, Lanes, Shifts, halves::Halves};

/// Proof that the processor has AVX2.
pub struct Support {
    has_avx512: bool,
}

impl Support {
    pub fn detect() -> Option<Support> {
        let has_avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        let has_avx512 = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vpopcntdq");
        has_avx2.then_some(Support { has_avx512 })
    }

    pub fn run<D: Dispatch>(self, work: D) -> D::Output {
        if self.has_avx512 {
            work.run::<Avx<true>, Halves<Avx<true>>>()
        } else {
            work.run::<Avx<false>, Halves<Avx<false>>>()
        }
    }
}

macro_rules! avx2 {
    ($body:expr) => {
        // SAFETY: the processor was checked before any code that names `Avx` runs.
        // The transmutes are between plain integers and vectors of the same size.
        unsafe { $body }
    };
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[inline(never)]
fn enter<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512vpopcntdq")]
#[inline(never)]
fn enter_avx512<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline(always)]
fn vector(shifts: &Shifts) -> __m256i {
    avx2!(transmute::<Shifts, __m256i>(*shifts))
}

/// Four 64-bit boards. With `AVX512` the same code is compiled for a processor that has more
/// registers, and joins logical operations into one instruction.
#[derive(Clone, Copy)]
struct Avx<const AVX512: bool>(__m256i);

impl<const AVX512: bool> BitAnd for Avx<AVX512> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Avx(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl<const AVX512: bool> BitOr for Avx<AVX512> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Avx(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl<const AVX512: bool> Lanes for Avx<AVX512> {
    type Word = u64;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Avx(avx2!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        avx2!(transmute::<__m256i, [u64; 4]>(self.0))
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        Avx(avx2!(_mm256_sllv_epi64(self.0, vector(shifts))))
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        Avx(avx2!(_mm256_srlv_epi64(self.0, vector(shifts))))
    }

    #[inline(always)]
    fn merge(self) -> u64 {
        avx2!({
            let upper = _mm256_extracti128_si256::<1>(self.0);
            let two = _mm_or_si128(_mm256_castsi256_si128(self.0), upper);
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        })
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0) == 0)
    }

    #[inline(always)]
    fn enter<R>(body: impl FnOnce() -> R) -> R {
        avx2!(if AVX512 { enter_avx512(body) } else { enter(body) })
    }
}
