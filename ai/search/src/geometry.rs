//! Where cells lie in a word, and the line arithmetic that follows from that.
//!
//! The search is written once over [`Geometry`] and compiled for the standard board as constants,
//! and for any other board in 64 and in 128 bits.

use std::marker::PhantomData;

use connect4_rules::{Cells, Size};

use super::{
    lanes::{Lanes, Portable, Shifts},
    word::Word,
};

/// The masks and shifts of one board size. A cell is bit `stride * column + row`.
#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    pub stride: u32,
    /// One, two and three steps along each direction.
    steps: [Shifts; 3],
    /// The line that starts at bit 0, in each direction.
    lines: [u128; 4],
    bottom: u128,
    board: u128,
    /// The spare bit above each column.
    roof: u128,
    even: u128,
}

impl Layout {
    const fn new(size: Size, stride: u32) -> Layout {
        let (mut bottom, mut column) = (0, 0);
        while column < size.width() as u32 {
            bottom |= 1 << (column * stride);
            column += 1;
        }
        let roof = bottom << size.height();
        let even_rows = 0xAAAA_AAAA_u128 >> (32 - size.height());
        let step = [stride as u64, stride as u64 + 1, stride as u64 - 1, 1];
        const fn times(step: Shifts, n: u64) -> Shifts {
            [step[0] * n, step[1] * n, step[2] * n, step[3] * n]
        }
        const fn line(step: u64) -> u128 {
            1 | 1 << step | 1 << (2 * step) | 1 << (3 * step)
        }
        Layout {
            size,
            stride,
            steps: [step, times(step, 2), times(step, 3)],
            lines: [line(step[0]), line(step[1]), line(step[2]), line(step[3])],
            bottom,
            board: roof - bottom,
            roof,
            even: bottom * even_rows,
        }
    }
}

/// A board size and an instruction set. A set of lines is lanes with a bit at each line's lowest
/// bit.
pub trait Geometry: Copy + Send + Sync {
    type Word: Word;
    type Lanes: Lanes<Word = Self::Word>;

    /// Whether [`Geometry::mirror`] is cheap enough for every node.
    const MIRRORS_CHEAPLY: bool;

    fn layout(&self) -> &Layout;

    /// Exchanges left and right, roof included.
    fn mirror(&self, cells: Self::Word) -> Self::Word;

    #[inline(always)]
    fn bottom(&self) -> Self::Word {
        Word::truncate(self.layout().bottom)
    }

    #[inline(always)]
    fn board(&self) -> Self::Word {
        Word::truncate(self.layout().board)
    }

    #[inline(always)]
    fn roof(&self) -> Self::Word {
        Word::truncate(self.layout().roof)
    }

    /// The cells that have an even number of cells above them.
    #[inline(always)]
    fn even(&self) -> Self::Word {
        Word::truncate(self.layout().even)
    }

    fn import(&self, cells: Cells) -> Self::Word {
        let (size, stride) = (cells.size(), self.layout().stride);
        (0..size.width()).fold(Word::ZERO, |word, column| {
            let rows = cells.bits() >> (column * (size.height() + 1)) & ((1 << size.height()) - 1);
            word | Self::Word::truncate(rows) << (column as u32 * stride)
        })
    }

    /// In each column, the cells up to and including the lowest of `stops`, or all if it has none.
    #[inline(always)]
    fn up_to(&self, stops: Self::Word) -> Self::Word {
        let stops = stops | self.roof();
        (stops ^ (stops - self.bottom())) & self.board()
    }

    /// Every cell of the columns that hold one of `cells`.
    #[inline(always)]
    fn columns_of(&self, cells: Self::Word) -> Self::Word {
        let roofs = (cells + self.board()) & self.roof();
        roofs - (roofs >> self.layout().size.height() as u32)
    }

    /// The lines that lie wholly in `cells`.
    #[inline(always)]
    fn lines_in(&self, cells: Self::Word) -> Self::Lanes {
        let (cells, [one, two, _]) = (Self::Lanes::splat(cells), &self.layout().steps);
        let pairs = cells & cells.shift_right(one);
        pairs & pairs.shift_right(two)
    }

    /// The lines that hold one of `cells` or more. Includes lines that leave the board.
    #[inline(always)]
    fn lines_touching(&self, cells: Self::Word) -> Self::Lanes {
        let (cells, [one, two, _]) = (Self::Lanes::splat(cells), &self.layout().steps);
        let pairs = cells | cells.shift_right(one);
        pairs | pairs.shift_right(two)
    }

    /// The lines that hold two of `cells` or more. Includes lines that leave the board.
    #[inline(always)]
    fn lines_touching_twice(&self, cells: Self::Word) -> Self::Lanes {
        let (cells, [one, two, _]) = (Self::Lanes::splat(cells), &self.layout().steps);
        let (either, both) = (cells | cells.shift_right(one), cells & cells.shift_right(one));
        both | both.shift_right(two) | either & either.shift_right(two)
    }

    /// The cells that `lines` cover.
    #[inline(always)]
    fn cells_of(&self, lines: Self::Lanes) -> Self::Word {
        let [one, two, _] = &self.layout().steps;
        let pairs = lines | lines.shift_left(one);
        (pairs | pairs.shift_left(two)).merge()
    }

    /// The cells of the line in lane `direction` whose bit is `start`.
    #[inline(always)]
    fn line(&self, direction: usize, start: Self::Word) -> Self::Word {
        Self::Word::truncate(self.layout().lines[direction]) << start.lowest_index()
    }

    /// The bits, empty or not and on the board or not, that complete four with `discs`.
    #[inline(always)]
    fn completions(&self, discs: Self::Word) -> Self::Word {
        let (discs, [one, two, _]) = (Self::Lanes::splat(discs), &self.layout().steps);
        let (before, after) = (discs.shift_left(one), discs.shift_right(one));
        let (two_before, two_after) = (discs & before, discs & after);
        (after & two_before.shift_left(one)
            | before & two_after.shift_right(one)
            | before & two_before.shift_left(two)
            | after & two_after.shift_right(two))
        .merge()
    }
}

/// The 7x6 board with a byte for each column, so that mirroring is a byte swap.
#[derive(Clone, Copy)]
struct Standard<L>(PhantomData<fn() -> L>);

impl<L: Lanes<Word = u64>> Geometry for Standard<L> {
    type Word = u64;
    type Lanes = L;

    const MIRRORS_CHEAPLY: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Layout {
        const { &Layout::new(Size::STANDARD, 8) }
    }

    #[inline(always)]
    fn mirror(&self, cells: u64) -> u64 {
        cells.swap_bytes() >> 8
    }
}

/// Any board that fits the word of `L`.
#[derive(Clone, Copy)]
struct AnySize<L>(Layout, PhantomData<fn() -> L>);

impl<L: Lanes> Geometry for AnySize<L> {
    type Word = L::Word;
    type Lanes = L;

    const MIRRORS_CHEAPLY: bool = false;

    #[inline(always)]
    fn layout(&self) -> &Layout {
        &self.0
    }

    #[inline(always)]
    fn mirror(&self, mut cells: L::Word) -> L::Word {
        let Layout { size, stride, .. } = self.0;
        let (first, mut mirrored) = (L::Word::truncate((1 << stride) - 1), L::Word::ZERO);
        for _ in 0..size.width() {
            mirrored = mirrored << stride | cells & first;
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
    #[cfg(target_arch = "x86_64")]
    let task = match if portable { Err(task) } else { super::avx2::run(size, task) } {
        Ok(output) => return output,
        Err(task) => task,
    };
    #[cfg(not(target_arch = "x86_64"))]
    let _ = portable;
    run_with::<Portable<u64>, Portable<u128>, T>(size, task)
}

pub(super) fn run_with<Narrow, Wide, T>(size: Size, task: T) -> T::Output
where
    Narrow: Lanes<Word = u64>,
    Wide: Lanes<Word = u128>,
    T: Task,
{
    if size == Size::STANDARD {
        return task.run(Standard::<Narrow>(PhantomData));
    }
    let layout = Layout::new(size, size.height() as u32 + 1);
    if size.width() * (size.height() + 1) <= 64 {
        task.run(AnySize::<Narrow>(layout, PhantomData))
    } else {
        task.run(AnySize::<Wide>(layout, PhantomData))
    }
}
