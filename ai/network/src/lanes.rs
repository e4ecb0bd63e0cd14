//! Sixteen 16-bit numbers side by side. Every implementation gives the same bits.
//!
//! `wide` has NEON, WebAssembly, SSE2 and plain integers, which it chooses when it is compiled. AVX2
//! is here, since few programs are compiled for it and it has to be chosen at run time.

use wide::{i8x16, i16x16};

use crate::weights::Chunk;

pub trait Lanes: Copy {
    fn load(chunk: &Chunk) -> Self;
    fn widen(bytes: &[i8; 16]) -> Self;
    fn splat(number: i16) -> Self;
    fn store(self) -> Chunk;
    /// It saturates, as does `sub`.
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    /// The product over 32,768, rounded.
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn shl(self, bits: i32) -> Self;

    #[inline(always)]
    fn clip(self, highest: i16) -> Self {
        self.max(Self::splat(0)).min(Self::splat(highest))
    }
}

/// Implements each function as its expression, inlined so that it gets its caller's instructions.
macro_rules! lanes {
    ($type:ty { $($name:ident($($parameter:tt)*) -> $output:ty = $body:expr;)* }) => {
        impl Lanes for $type {
            $(#[inline(always)] fn $name($($parameter)*) -> $output { $body })*
        }
    };
}

pub type Portable = i16x16;

lanes!(Portable {
    load(chunk: &Chunk) -> Self = i16x16::from_array(*chunk);
    widen(bytes: &[i8; 16]) -> Self = i16x16::from_i8x16(i8x16::from_array(*bytes));
    splat(number: i16) -> Self = i16x16::splat(number);
    store(self) -> Chunk = self.to_array();
    add(self, other: Self) -> Self = self.saturating_add(other);
    sub(self, other: Self) -> Self = self.saturating_sub(other);
    mul(self, other: Self) -> Self = self.mul_scale_round(other);
    min(self, other: Self) -> Self = i16x16::min(self, other);
    max(self, other: Self) -> Self = i16x16::max(self, other);
    shl(self, bits: i32) -> Self = self << bits;
});

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, clippy::undocumented_unsafe_blocks, reason = "see `Avx2`")]
pub mod avx2 {
    use std::arch::x86_64::*;

    use super::{Chunk, Lanes};

    /// The calls below are safe if the processor has AVX2. Only [`with_avx2`] names this type, and it
    /// checks that first.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    lanes!(Avx2 {
        load(chunk: &Chunk) -> Self = Avx2(bytemuck::cast(*chunk));
        widen(bytes: &[i8; 16]) -> Self = Avx2(unsafe { _mm256_cvtepi8_epi16(bytemuck::cast(*bytes)) });
        splat(number: i16) -> Self = Avx2(unsafe { _mm256_set1_epi16(number) });
        store(self) -> Chunk = bytemuck::cast(self.0);
        add(self, other: Self) -> Self = Avx2(unsafe { _mm256_adds_epi16(self.0, other.0) });
        sub(self, other: Self) -> Self = Avx2(unsafe { _mm256_subs_epi16(self.0, other.0) });
        mul(self, other: Self) -> Self = Avx2(unsafe { _mm256_mulhrs_epi16(self.0, other.0) });
        min(self, other: Self) -> Self = Avx2(unsafe { _mm256_min_epi16(self.0, other.0) });
        max(self, other: Self) -> Self = Avx2(unsafe { _mm256_max_epi16(self.0, other.0) });
        shl(self, bits: i32) -> Self = Avx2(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits)) });
    });

    /// Runs `job` with AVX2, or gives it back if the processor has none.
    pub fn with_avx2<J: super::Job>(job: J) -> Result<J::Output, J> {
        #[target_feature(enable = "avx2")]
        fn run<J: super::Job>(job: J) -> J::Output {
            job.run::<Avx2>()
        }
        if is_x86_feature_detected!("avx2") { Ok(unsafe { run(job) }) } else { Err(job) }
    }
}

/// Work that is compiled once for each kind of lanes. All of `run` must be inlined.
pub trait Job {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `job` with the widest lanes that the processor has.
pub fn run_fastest<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    let job = match avx2::with_avx2(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<Portable>()
}
