//! Where cells lie in a bitboard, and the choice of code for a board size.
//!
//! The search is written once over [`Geometry`], and compiled for a few kinds of board. What a kind
//! knows as a constant makes its search quicker.

use std::marker::PhantomData;

use connect4_rules::{Cells, Column, Size};

use crate::{
    simd::{self, Dispatch, Lanes, Shifts},
    word::Word,
};

/// The masks and shifts of one board size. A cell is bit `stride * column + row`.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    stride: u32,
    /// One step and two steps along each direction.
    pub steps: [Shifts; 2],
    /// The line that starts at bit 0, in each direction.
    pub first_lines: [u128; 4],
    bottom: u128,
    board: u128,
    sentinels: u128,
    even: u128,
}

/// The first `count` bits that are `step` apart, as far as they fit.
const fn every(step: u64, count: usize) -> u128 {
    let (mut bits, mut index) = (0, 0);
    while index < count as u64 && index * step < 128 {
        bits |= 1 << (index * step);
        index += 1;
    }
    bits
}

impl Layout {
    const fn new(size: Size, stride: u32) -> Layout {
        let bottom = every(stride as u64, size.width());
        let sentinels = bottom << size.height();
        let even_rows = 0xAAAA_AAAA_u128 >> (32 - size.height());
        let [across, up, down, vertical] = [stride as u64, stride as u64 + 1, stride as u64 - 1, 1];
        let length = size.connect();
        Layout {
            size,
            stride,
            steps: [[across, up, down, vertical], [2 * across, 2 * up, 2 * down, 2 * vertical]],
            first_lines: [
                every(across, length),
                every(up, length),
                every(down, length),
                every(vertical, length),
            ],
            bottom,
            board: sentinels - bottom,
            sentinels,
            even: bottom * even_rows,
        }
    }
}

/// A board size and an instruction set.
pub trait Geometry: Copy + Send + Sync {
    type Word: Word;
    type Lanes: Lanes<Word = Self::Word>;

    /// Whether [`Geometry::mirror`] is cheap enough for every node.
    const MIRRORS_CHEAPLY: bool;
    /// Whether lines are known to be four long, which has shorter formulas.
    const HAS_LINES_OF_FOUR: bool;

    fn layout(&self) -> &Layout;

    /// Exchanges left and right, sentinels included.
    fn mirror(&self, cells: Self::Word) -> Self::Word;

    #[inline(always)]
    fn bottom(&self) -> Self::Word {
        Word::truncate(self.layout().bottom)
    }

    #[inline(always)]
    fn board(&self) -> Self::Word {
        Word::truncate(self.layout().board)
    }

    /// The bit above each column, which keeps a shifted line from wrapping into the next column.
    #[inline(always)]
    fn sentinels(&self) -> Self::Word {
        Word::truncate(self.layout().sentinels)
    }

    /// The cells with an even number of cells above them. Counting from the top makes the rules of
    /// parity hold at every height.
    #[inline(always)]
    fn even(&self) -> Self::Word {
        Word::truncate(self.layout().even)
    }

    /// In each column, the cells up to and including the lowest of `stops`, or all if it has none.
    #[inline(always)]
    fn up_to(&self, stops: Self::Word) -> Self::Word {
        let stops = stops | self.sentinels();
        (stops ^ (stops - self.bottom())) & self.board()
    }

    /// Every cell of the columns that hold one of `cells`.
    #[inline(always)]
    fn columns_of(&self, cells: Self::Word) -> Self::Word {
        // Adding a full column carries into its sentinel exactly if the column has a cell.
        let sentinels = (cells + self.board()) & self.sentinels();
        sentinels - (sentinels >> (self.layout().size.height() as u32 % 64))
    }

    #[inline(always)]
    fn column_of(&self, cell: Self::Word) -> Column {
        Column::new((cell.lowest_index() / self.layout().stride) as usize)
    }

    fn import(&self, cells: Cells) -> Self::Word {
        let Layout { size, stride, .. } = *self.layout();
        Word::truncate(restride(size, cells.bits(), size.height() as u32 + 1, stride))
    }

    fn export(&self, word: Self::Word) -> Cells {
        let Layout { size, stride, .. } = *self.layout();
        Cells::from_bits_truncate(
            size,
            restride(size, word.into(), stride, size.height() as u32 + 1),
        )
    }
}

/// Moves the columns of `bits` from one stride to another.
#[inline]
fn restride(size: Size, bits: u128, from: u32, to: u32) -> u128 {
    let first_column = (1 << size.height()) - 1;
    let moved = |column| (bits >> (column * from) & first_column) << (column * to);
    (0..size.width() as u32).fold(0, |all, column| all | moved(column))
}

/// The 7x6 board with a byte for each column, so that mirroring is a byte swap.
#[derive(Clone, Copy)]
struct Standard<L>(PhantomData<fn() -> L>);

impl<L: Lanes<Word = u64>> Geometry for Standard<L> {
    type Word = u64;
    type Lanes = L;

    const MIRRORS_CHEAPLY: bool = true;
    const HAS_LINES_OF_FOUR: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Layout {
        const { &Layout::new(Size::STANDARD, 8) }
    }

    #[inline(always)]
    fn mirror(&self, cells: u64) -> u64 {
        L::swap_bytes(cells) >> 8
    }
}

/// Any board that fits the word of `L`, with no bit wasted between its columns.
#[derive(Clone, Copy)]
struct Packed<L, const FOUR: bool>(Layout, PhantomData<fn() -> L>);

impl<L: Lanes, const FOUR: bool> Geometry for Packed<L, FOUR> {
    type Word = L::Word;
    type Lanes = L;

    const MIRRORS_CHEAPLY: bool = false;
    const HAS_LINES_OF_FOUR: bool = FOUR;

    #[inline(always)]
    fn layout(&self) -> &Layout {
        &self.0
    }

    #[inline(always)]
    fn mirror(&self, mut cells: L::Word) -> L::Word {
        let (size, stride) = (self.0.size, self.0.stride % 64);
        let (first_column, mut mirrored) = (L::Word::truncate((1 << stride) - 1), L::Word::ZERO);
        for _ in 0..size.width() {
            mirrored = mirrored << stride | cells & first_column;
            cells = cells >> stride;
        }
        mirrored
    }
}

/// Work that can run on any geometry.
pub trait Task {
    type Output;

    fn run<G: Geometry>(self, geometry: G) -> Self::Output;
}

/// Runs `task` on the fastest geometry for `size`.
pub fn run<T: Task>(size: Size, portable: bool, task: T) -> T::Output {
    simd::dispatch(portable, OnBoard { size, task })
}

struct OnBoard<T> {
    size: Size,
    task: T,
}

impl<T: Task> Dispatch for OnBoard<T> {
    type Output = T::Output;

    fn run<Narrow: Lanes<Word = u64>, Wide: Lanes<Word = u128>>(self) -> T::Output {
        let OnBoard { size, task } = self;
        if size == Size::STANDARD {
            return task.run(Standard::<Narrow>(PhantomData));
        }
        let stride = size.height() + 1;
        // The formulas for four shift by two steps at once, which must be less than 64 bits.
        let is_four = size.connect() == 4 && 2 * (stride + 1) < 64;
        let layout = Layout::new(size, stride as u32);
        match (size.width() * stride <= 64, is_four) {
            (true, true) => task.run(Packed::<Narrow, true>(layout, PhantomData)),
            (true, false) => task.run(Packed::<Narrow, false>(layout, PhantomData)),
            (false, true) => task.run(Packed::<Wide, true>(layout, PhantomData)),
            (false, false) => task.run(Packed::<Wide, false>(layout, PhantomData)),
        }
    }
}
