//! The four directions in the four lanes of an AVX2 register.
//!
//! The lane types are private, and only [`run`] hands them out, after it has asked the processor.
//! That is what makes every intrinsic here sound.

#![allow(unsafe_code)]

use std::{
    arch::x86_64::*,
    mem::transmute,
    ops::{BitAnd, BitOr},
};

use connect4_rules::Size;

use super::{
    geometry::{Task, run_with},
    lanes::{Lanes, Shifts},
};

/// Runs `task` on vector lanes, or gives it back if the processor has none.
pub fn run<T: Task>(size: Size, task: T) -> Result<T::Output, T> {
    let supported = is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt");
    if supported { Ok(run_with::<Narrow, Wide, T>(size, task)) } else { Err(task) }
}

macro_rules! avx2 {
    ($body:expr) => {
        // SAFETY: `run` has checked the processor before any code that names these types runs.
        // The transmutes are between plain integers and vectors of the same size.
        unsafe { $body }
    };
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[inline(never)]
fn enter<R>(body: impl FnOnce() -> R) -> R {
    body()
}

#[inline(always)]
fn vector(shifts: &Shifts) -> __m256i {
    avx2!(transmute::<Shifts, __m256i>(*shifts))
}

/// Four 64-bit boards.
#[derive(Clone, Copy)]
struct Narrow(__m256i);

impl BitAnd for Narrow {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Narrow(avx2!(_mm256_and_si256(self.0, other.0)))
    }
}

impl BitOr for Narrow {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Narrow(avx2!(_mm256_or_si256(self.0, other.0)))
    }
}

impl Lanes for Narrow {
    type Word = u64;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Narrow(avx2!(_mm256_set1_epi64x(word as i64)))
    }

    #[inline(always)]
    fn to_array(self) -> [u64; 4] {
        avx2!(transmute::<__m256i, [u64; 4]>(self.0))
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        Narrow(avx2!(_mm256_sllv_epi64(self.0, vector(shifts))))
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        Narrow(avx2!(_mm256_srlv_epi64(self.0, vector(shifts))))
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
        avx2!(enter(body))
    }
}

/// Four 128-bit boards, as their low and their high halves.
#[derive(Clone, Copy)]
struct Wide {
    low: Narrow,
    high: Narrow,
}

/// The shifts that carry bits from one half into the other: `64 - shift` against the way of the
/// shift, and `shift - 64` along it. AVX2 gives 0 for whichever of them is out of range.
#[inline(always)]
fn carries(shifts: &Shifts) -> (Shifts, Shifts) {
    avx2!({
        let (shifts, half) = (vector(shifts), _mm256_set1_epi64x(64));
        let (against, along) = (_mm256_sub_epi64(half, shifts), _mm256_sub_epi64(shifts, half));
        (Narrow(against).to_array(), Narrow(along).to_array())
    })
}

impl BitAnd for Wide {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Wide { low: self.low & other.low, high: self.high & other.high }
    }
}

impl BitOr for Wide {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Wide { low: self.low | other.low, high: self.high | other.high }
    }
}

impl Lanes for Wide {
    type Word = u128;

    #[inline(always)]
    fn splat(word: u128) -> Self {
        Wide { low: Narrow::splat(word as u64), high: Narrow::splat((word >> 64) as u64) }
    }

    #[inline(always)]
    fn to_array(self) -> [u128; 4] {
        let (low, high) = (self.low.to_array(), self.high.to_array());
        std::array::from_fn(|lane| u128::from(high[lane]) << 64 | u128::from(low[lane]))
    }

    #[inline(always)]
    fn shift_left(self, shifts: &Shifts) -> Self {
        let (against, along) = carries(shifts);
        let carried = self.low.shift_right(&against) | self.low.shift_left(&along);
        Wide { low: self.low.shift_left(shifts), high: self.high.shift_left(shifts) | carried }
    }

    #[inline(always)]
    fn shift_right(self, shifts: &Shifts) -> Self {
        let (against, along) = carries(shifts);
        let carried = self.high.shift_left(&against) | self.high.shift_right(&along);
        Wide { low: self.low.shift_right(shifts) | carried, high: self.high.shift_right(shifts) }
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
        Narrow::enter(body)
    }

    #[inline(always)]
    fn count(self) -> i32 {
        self.low.count() + self.high.count()
    }
}
