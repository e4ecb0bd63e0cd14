//! What the network sees: for each empty cell, the lines through it and its place in its column.
//!
//! The sides are not the starter and the other, but the one who gets the *last* cell if the board
//! fills, and the other. Rows count from the top. Then a cell in an even row falls to the last side
//! on every board, so what is learned about zugzwang on one size holds on all.

use std::{array, ops::Range};

use connect4_rules::{Cells, Column, Position};

/// A line of four reaches so many cells to each side of one of its cells.
pub(crate) const REACH: usize = 3;
/// No board is wider.
pub(crate) const MAX_WIDTH: usize = 25;

/// The states of a cell.
const EMPTY: u8 = 0;
const PLAYABLE: u8 = 1;
const LAST: u8 = 2;
const OTHER: u8 = 3;
const WALL: u8 = 4;

/// The number of different [rays].
pub const RAYS: usize = 65;
/// A row is the same from either side, and so is the pair of diagonals.
const ROW_PATTERNS: usize = RAYS * (RAYS + 1) / 2;
const DIAGONAL_PATTERNS: usize = RAYS * RAYS;
/// A place in a column is its height above the discs, its row, and the run on top of the discs.
const HEIGHTS: usize = 8;
const ROWS: usize = 6;
const RUNS: usize = 7;
/// The number of features: the rows, then the diagonals, then the places in a column.
pub const FEATURES: usize = ROW_PATTERNS + DIAGONAL_PATTERNS + HEIGHTS * ROWS * RUNS;

/// The steps to the left and right, and then up and down each diagonal.
const STEPS: [(isize, isize); 6] = [(-1, 0), (1, 0), (1, 1), (-1, -1), (-1, 1), (1, -1)];
/// The largest board with a margin of [`REACH`] on every side, rounded up to a power of two.
const GRID: usize = 512;

/// The index of the ray for each three states, as digits to base 5 with the nearest lowest.
const RAY_OF_CODE: [u8; 256] = {
    let (mut rays, mut count, mut code) = ([0; 256], 0, 125);
    // A code's canonical form has more walls, so it is higher and has its index already.
    while code > 0 {
        code -= 1;
        if canonical(code) == code {
            rays[code as usize] = count;
            count += 1;
        } else {
            rays[code as usize] = rays[canonical(code) as usize];
        }
    }
    rays
};

/// No line passes a wall, or discs of both sides. So all from there on may as well be wall.
const fn canonical(code: u8) -> u8 {
    let (mut owner, mut digit) = (EMPTY, 1);
    while digit < 125 {
        let state = code / digit % 5;
        if state == WALL || state >= LAST && owner != EMPTY && state != owner {
            return code % digit + (125 - digit);
        } else if state >= LAST {
            owner = state;
        }
        digit *= 5;
    }
    code
}

/// Each ray in order: the three cells to one side of a cell, the nearest first. A cell is 0 if it is
/// empty, 1 if it is playable, 2 for the last side's disc, 3 for the other's, and 4 if no line gets there.
pub fn rays() -> impl Iterator<Item = [u8; REACH]> {
    let codes = (0..125).rev().filter(|&code| canonical(code) == code);
    codes.map(|code| [1, 5, 25].map(|digit| code / digit % 5))
}

/// Whether the side to move gets the last cell if the board fills.
pub const fn is_last_to_move(position: &Position) -> bool {
    (position.size().area() - position.move_count()) % 2 == 1
}

/// What the network is shown of a board. With less than all, it overlooks things as a person does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    /// Whether it sees the diagonals that rise to the right, and those that fall.
    pub diagonals: [bool; 2],
    /// How many of the empty cells of each column it sees, from the lowest.
    pub cells: usize,
}

impl Sight {
    /// The whole board.
    pub const FULL: Sight = Sight { diagonals: [true; 2], cells: u8::MAX as usize };
}

/// The features of one position, which follow its moves.
#[derive(Clone, Debug)]
pub struct Features {
    width: usize,
    height: usize,
    pub(crate) sight: Sight,
    /// For each cell, the code of the ray along each of the [`STEPS`].
    codes: Box<[[u8; 8]; GRID]>,
    heights: [u8; MAX_WIDTH],
    /// For each column, a bit for each row that has a disc of the last side.
    last_discs: [u32; MAX_WIDTH],
}

impl Features {
    /// The features of `position`.
    pub fn new(position: &Position) -> Features {
        Features::with_sight(position, Sight::FULL)
    }

    pub(crate) fn with_sight(position: &Position, sight: Sight) -> Features {
        let (width, height) = (position.size().width(), position.size().height());
        let (codes, heights, last_discs) = (Box::new([[0; 8]; GRID]), [0; _], [0; _]);
        let mut features = Features { width, height, sight, codes, heights, last_discs };
        // Every cell begins as a wall, and the board is then cut out.
        features.codes.fill([124; 8]);
        for cell in Cells::all(position.size()) {
            let (column, row) = (cell.column().index(), cell.row().index());
            features.change(column, row, WALL, if row == 0 { PLAYABLE } else { EMPTY });
        }
        for cell in position.occupied() {
            let is_movers = position.mover_discs().contains(cell);
            features.add(cell.column(), is_movers == is_last_to_move(position));
        }
        features
    }

    /// Drops a disc of the last side, or of the other, into `column`.
    #[inline]
    pub(crate) fn add(&mut self, column: Column, is_last: bool) {
        let (column, row) = (column.index(), usize::from(self.heights[column.index()]));
        self.change(column, row, PLAYABLE, if is_last { LAST } else { OTHER });
        if row + 1 < self.height {
            self.change(column, row + 1, EMPTY, PLAYABLE);
        }
        self.heights[column] += 1;
        self.last_discs[column] |= u32::from(is_last) << row;
    }

    /// Takes the top disc out of `column`.
    #[inline]
    pub(crate) fn remove(&mut self, column: Column) {
        let (column, row) = (column.index(), usize::from(self.heights[column.index()]) - 1);
        let disc = if self.last_discs[column] >> row == 1 { LAST } else { OTHER };
        self.change(column, row, disc, PLAYABLE);
        if row + 1 < self.height {
            self.change(column, row + 1, PLAYABLE, EMPTY);
        }
        self.heights[column] -= 1;
        self.last_discs[column] &= !(1 << row);
    }

    /// Changes to the position with these discs, and returns a bit for each column whose features change.
    pub(crate) fn jump(&mut self, last: Cells, other: Cells) -> u32 {
        let (mut last, mut all, mut stale) = (last.bits(), (last | other).bits(), 0);
        for index in 0..self.width {
            let (column, mask) = (Column::new(index), (1 << self.height) - 1);
            let (height, discs) = ((all as u32 & mask).count_ones() as u8, last as u32 & mask);
            (last, all) = (last >> (self.height + 1), all >> (self.height + 1));
            if (height, discs) == (self.heights[index], self.last_discs[index]) {
                continue;
            }
            let kept = height.min((discs ^ self.last_discs[index]).trailing_zeros() as u8);
            while self.heights[index] > kept {
                self.remove(column);
            }
            while self.heights[index] < height {
                self.add(column, discs >> self.heights[index] & 1 == 1);
            }
            let near = self.neighbors(index);
            stale |= (1 << near.end) - (1 << near.start);
        }
        stale
    }

    /// A bit for each column that is not full.
    #[inline]
    pub(crate) fn open_columns(&self) -> u32 {
        let is_open = |column: usize| usize::from(self.heights[column]) < self.height;
        (0..self.width).map(|column| u32::from(is_open(column)) << column).sum()
    }

    const fn stride(&self) -> usize {
        self.height + 2 * REACH
    }

    const fn place(&self, column: usize, row: usize) -> usize {
        (column + REACH) * self.stride() + row + REACH
    }

    /// Tells the cells that see this one of its new state.
    #[inline]
    fn change(&mut self, column: usize, row: usize, old: u8, new: u8) {
        let (place, stride) = (self.place(column, row), self.stride() as isize);
        for (index, (right, up)) in STEPS.into_iter().enumerate() {
            // A diagonal that is not seen stays a wall.
            if index >= 2 && !self.sight.diagonals[index / 2 - 1] {
                continue;
            }
            for (distance, digit) in [(1, 1), (2, 5), (3, 25)] {
                let viewer = place.wrapping_add_signed(-distance * (right * stride + up));
                let code = &mut self.codes[viewer % GRID][index];
                *code = code.wrapping_add(new.wrapping_sub(old).wrapping_mul(digit));
            }
        }
    }

    /// The columns whose features a disc in `column` changes.
    pub(crate) fn neighbors(&self, column: usize) -> Range<usize> {
        column.saturating_sub(REACH)..self.width.min(column + REACH + 1)
    }

    /// The four features of each empty cell of `column`, from the top down. Cells that are too high to
    /// see a disc are left out, and a full column has none.
    #[inline]
    pub fn cells(&self, column: usize) -> impl ExactSizeIterator<Item = [u16; 4]> {
        let height = |column: usize| usize::from(self.heights[column]);
        let (bottom, neighbors) = (height(column), self.neighbors(column));
        let seen = neighbors.map(|other| height(other) + other.abs_diff(column));
        let top = seen.fold(bottom + 2, usize::max).min(self.height.min(bottom + self.sight.cells));
        let run = self.run(column);
        (bottom..top).rev().map(move |row| {
            let codes = self.codes[self.place(column, row) % GRID];
            let rays: [usize; 6] = array::from_fn(|i| RAY_OF_CODE[usize::from(codes[i])].into());
            let (low, high) = (rays[0].min(rays[1]), rays[0].max(rays[1]));
            let (above, from_top) = ((row - bottom).min(HEIGHTS - 1), self.height - 1 - row);
            let from_top = from_top.min(ROWS - 2 + from_top % 2);
            let place = (above * ROWS + from_top) * RUNS + if above < REACH { run } else { 0 };
            [
                high * (high + 1) / 2 + low,
                ROW_PATTERNS + rays[2] * RAYS + rays[3],
                ROW_PATTERNS + rays[4] * RAYS + rays[5],
                ROW_PATTERNS + DIAGONAL_PATTERNS + place,
            ]
            .map(|feature| feature as u16)
        })
    }

    /// The discs of one side on top of `column`: 0 for none, 1 to 3 for the last side's, and 4 to 6.
    #[inline]
    fn run(&self, column: usize) -> usize {
        let height = u32::from(self.heights[column]);
        let discs = self.last_discs[column].checked_shl(32 - height).unwrap_or(0);
        let length = |run: u32| run.min(height).min(REACH as u32) as usize;
        match (height, discs.leading_ones()) {
            (0, _) => 0,
            (_, 0) => REACH + length(discs.leading_zeros()),
            (_, run) => length(run),
        }
    }
}
