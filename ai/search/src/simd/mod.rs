//! Four bitboards side by side, one for each direction of a line, on each instruction set.

/// Makes `$lanes` from a value for each lane, with no closure or loop that might not be inlined.
macro_rules! each_lane {
    ($lanes:ident, |$lane:ident| $value:expr) => {
        $lanes([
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

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_feature = "neon")))]
mod halves;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;

use std::ops::{BitAnd, BitOr};

use crate::word::Word;

/// The lanes that need no test of the processor. A module with SIMD loads only where that is
/// supported, so a second, portable search in it would only lengthen its download.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use wasm::{Simd128 as Narrow, Wide};
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
type Narrow = portable::Portable<u64>;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
type Wide = portable::Portable<u128>;

/// How far to shift each lane, which is less than 64 bits. If the compiler is not told so, a shift of
/// 128 bits is a call in WebAssembly.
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

    /// Calls `body` in a function of its own, compiled for this instruction set. Everything that
    /// the body uses is inlined into that function, and so is compiled likewise.
    fn enter<R>(body: impl FnOnce() -> R) -> R;

    /// The cells of the lines of four within each of two `boards`, if the instruction set has a
    /// quicker way than one board after the other.
    #[inline(always)]
    fn cover_fours(_boards: [Self::Word; 2], _steps: &Shifts) -> Option<[Self::Word; 2]> {
        None
    }

    /// `word` with its bytes in the opposite order.
    #[inline(always)]
    fn swap_bytes(word: u64) -> u64 {
        word.swap_bytes()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.merge().any()
    }

    /// The number of set bits in all lanes.
    #[inline(always)]
    fn count(self) -> i32 {
        let [a, b, c, d] = self.to_array();
        a.count() + b.count() + c.count() + d.count()
    }
}

/// Work that can run on any instruction set, with boards of up to 64 and up to 128 bits.
pub trait Dispatch {
    type Output;

    fn run<Narrow: Lanes<Word = u64>, Wide: Lanes<Word = u128>>(self) -> Self::Output;
}

/// Runs `work` on the processor's vectors, or on plain integers if it has none or `portable` is set.
pub fn dispatch<D: Dispatch>(portable: bool, work: D) -> D::Output {
    #[cfg(target_arch = "x86_64")]
    if !portable && let Some(avx2) = avx2::Support::detect() {
        return avx2.run(work);
    }
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    if !portable {
        return work.run::<neon::Neon, halves::Halves<neon::Neon>>();
    }
    let _ = portable;
    work.run::<Narrow, Wide>()
}
