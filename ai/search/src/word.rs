//! The integers that hold a bitboard.

use std::{
    fmt::Debug,
    ops::{Add, BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub},
};

/// `u64` or `u128`.
pub trait Word:
    Copy
    + Ord
    + Debug
    + Default
    + Send
    + Sync
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const BITS: u32;

    fn truncate(bits: u128) -> Self;
    fn count(self) -> i32;
    fn lowest_index(self) -> u32;
    /// The lowest set bit alone.
    fn lowest(self) -> Self;
    fn without_lowest(self) -> Self;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    #[inline(always)]
    fn several(self) -> bool {
        self.without_lowest().any()
    }

    /// Each set bit alone, from the lowest.
    #[inline(always)]
    fn bits(self) -> Bits<Self> {
        Bits(self)
    }
}

macro_rules! word {
    ($word:ty) => {
        impl Word for $word {
            const ZERO: Self = 0;
            const BITS: u32 = <$word>::BITS;

            #[inline(always)]
            fn truncate(bits: u128) -> Self {
                bits as $word
            }

            #[inline(always)]
            fn count(self) -> i32 {
                self.count_ones() as i32
            }

            #[inline(always)]
            fn lowest_index(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }
        }
    };
}

word!(u64);
word!(u128);

pub struct Bits<W>(W);

impl<W: Word> Iterator for Bits<W> {
    type Item = W;

    #[inline(always)]
    fn next(&mut self) -> Option<W> {
        let bit = self.0.lowest();
        self.0 = self.0.without_lowest();
        bit.any().then_some(bit)
    }
}
