use std::{fmt, iter::FusedIterator, ops};

use crate::{Cell, Column, Size};

/// For each stride, the bottom bit of every column that starts within 128 bits.
const BOTTOM_BITS: [u128; 33] = {
    let mut masks = [0; 33];
    let mut stride = 1;
    while stride < masks.len() {
        let mut bit = 0;
        while bit < 128 {
            masks[stride] |= 1 << bit;
            bit += stride;
        }
        stride += 1;
    }
    masks
};

/// A set of cells on a board of one size, stored as a bitboard.
///
/// A cell is bit `(height + 1) * column + row`. The spare bit above each column keeps a shifted
/// line from wrapping into the next column.
///
/// ```
/// # use connect4_board::{Cell, Cells, Size};
/// let cells = Cells::empty(Size::STANDARD).with(Cell::at(1, 0));
/// assert_eq!(cells.bits(), 1 << 7);
/// assert_eq!(cells.iter().collect::<Vec<_>>(), [Cell::at(1, 0)]);
/// ```
///
/// `&`, `|` and `^` combine two sets, and `!` gives the other cells of the board.
///
/// ```
/// # use connect4_board::{Cells, Column, Size};
/// let bottom = Cells::bottom_row(Size::STANDARD);
/// let left = Cells::column(Size::STANDARD, Column::new(0));
/// assert_eq!((bottom & left).len(), 1);
/// assert_eq!((bottom | left).len(), 12);
/// assert_eq!((bottom ^ left).len(), 11);
/// assert_eq!((!bottom).len(), 35);
/// ```
///
/// # Panics
/// `&`, `|` and `^` panic if the two sets are of different sizes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cells {
    size: Size,
    bits: u128,
}

impl Cells {
    /// No cell.
    #[inline]
    pub const fn empty(size: Size) -> Cells {
        Cells { size, bits: 0 }
    }

    /// Every cell of the board.
    #[inline]
    pub const fn all(size: Size) -> Cells {
        let bottom = Cells::bottom_row(size).bits;
        Cells { size, bits: (bottom << size.height()) - bottom }
    }

    /// The lowest cell of every column.
    #[inline]
    pub const fn bottom_row(size: Size) -> Cells {
        let used = u128::MAX >> (128 - size.width() * size.stride());
        Cells { size, bits: BOTTOM_BITS[size.stride()] & used }
    }

    /// Every cell of `column`, or none if it lies outside the board.
    #[inline]
    pub const fn column(size: Size, column: Column) -> Cells {
        if column.index() >= size.width() {
            return Cells::empty(size);
        }
        let first = (1u64 << size.height()) - 1;
        Cells { size, bits: (first as u128) << (column.index() * size.stride()) }
    }

    /// The cells whose bits are set. Bits that stand for no cell are left out.
    #[inline]
    pub const fn from_bits_truncate(size: Size, bits: u128) -> Cells {
        Cells { size, bits: bits & Cells::all(size).bits }
    }

    /// The bitboard.
    #[inline]
    pub const fn bits(self) -> u128 {
        self.bits
    }

    /// The size of the board.
    #[inline]
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of cells in the set.
    #[inline]
    pub const fn len(self) -> usize {
        self.bits.count_ones() as usize
    }

    /// Whether the set has no cell.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.bits & self.bit(cell) != 0
    }

    /// The set with `cell` in it. A cell outside the board changes nothing.
    #[must_use]
    #[inline]
    pub const fn with(self, cell: Cell) -> Cells {
        Cells { bits: self.bits | self.bit(cell), ..self }
    }

    /// The set without `cell`.
    #[must_use]
    #[inline]
    pub const fn without(self, cell: Cell) -> Cells {
        Cells { bits: self.bits & !self.bit(cell), ..self }
    }

    /// The set with left and right exchanged.
    #[must_use]
    pub fn mirrored(self) -> Cells {
        let stride = self.size.stride();
        let first = Cells::column(self.size, Column::new(0)).bits;
        let (mut rest, mut bits) = (self.bits, 0);
        // A column has at most 32 bits, and saying so makes the shifts cheaper.
        for _ in 0..self.size.width() {
            (bits, rest) = (bits << (stride % 64) | rest & first, rest >> (stride % 64));
        }
        Cells { bits, ..self }
    }

    /// The cells, column by column from the left, each column from the bottom.
    #[inline]
    pub const fn iter(self) -> CellsIter {
        CellsIter(self)
    }

    #[inline]
    const fn bit(self, cell: Cell) -> u128 {
        if self.size.contains(cell) {
            1 << (cell.column().index() * self.size.stride() + cell.row().index())
        } else {
            0
        }
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indices = self.iter().map(|cell| (cell.column().index(), cell.row().index()));
        f.debug_set().entries(indices).finish()
    }
}

/// Implements a binary operator and its assigning form.
macro_rules! set_operator {
    ($Op:ident, $op:ident, $OpAssign:ident, $op_assign:ident) => {
        impl ops::$Op for Cells {
            type Output = Cells;

            #[inline]
            fn $op(self, other: Cells) -> Cells {
                assert!(self.size == other.size, "the cells are on boards of different sizes");
                Cells { bits: ops::$Op::$op(self.bits, other.bits), ..self }
            }
        }

        impl ops::$OpAssign for Cells {
            #[inline]
            fn $op_assign(&mut self, other: Cells) {
                *self = ops::$Op::$op(*self, other);
            }
        }
    };
}

set_operator!(BitAnd, bitand, BitAndAssign, bitand_assign);
set_operator!(BitOr, bitor, BitOrAssign, bitor_assign);
set_operator!(BitXor, bitxor, BitXorAssign, bitxor_assign);

impl ops::Not for Cells {
    type Output = Cells;

    #[inline]
    fn not(self) -> Cells {
        Cells::from_bits_truncate(self.size, !self.bits)
    }
}

impl Extend<Cell> for Cells {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        *self = cells.into_iter().fold(*self, Cells::with);
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    #[inline]
    fn into_iter(self) -> CellsIter {
        self.iter()
    }
}

/// The iterator of [`Cells::iter`].
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let Cells { size, bits } = &mut self.0;
        if *bits == 0 {
            return None;
        }
        let (bit, stride) = (bits.trailing_zeros() as u8, size.stride() as u8);
        *bits &= *bits - 1;
        Some(Cell::at((bit / stride).into(), (bit % stride).into()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for CellsIter {}
impl FusedIterator for CellsIter {}
