//! The integer that holds a bitboard. Boards that fit 64 bits are searched with the cheaper one.

use std::{fmt::Debug, ops};

pub trait Word:
    Copy
    + Debug
    + Default
    + Ord
    + ops::Add<Output = Self>
    + ops::Sub<Output = Self>
    + ops::Not<Output = Self>
    + ops::BitAnd<Output = Self>
    + ops::BitOr<Output = Self>
    + ops::BitXor<Output = Self>
    + ops::Shl<usize, Output = Self>
    + ops::Shr<usize, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn truncate(bits: u128) -> Self;
    fn widen(self) -> u128;
    fn count(self) -> u32;
    /// The index of the lowest bit that is set.
    fn first(self) -> usize;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::ZERO
    }

    /// Each bit that is set, alone.
    #[inline(always)]
    fn bits(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let rest = self.any().then(|| self & (self - Self::ONE))?;
            Some(std::mem::replace(&mut self, rest) ^ rest)
        })
    }
}

macro_rules! word {
    ($type:ty) => {
        impl Word for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn truncate(bits: u128) -> Self {
                bits as Self
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self.into()
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn first(self) -> usize {
                self.trailing_zeros() as usize
            }
        }
    };
}

word!(u64);
word!(u128);
