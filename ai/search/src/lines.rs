//! Sets of lines, and the shifts that find them. This is all that knows how long a line is.
//!
//! A set of lines has a lane for each direction, with the lowest bit of each line. Lines of four are
//! built as two pairs of cells, and lines of other lengths one cell at a time.

use crate::{geometry::Geometry, simd::Lanes, word::Word};

const MAX_LENGTH: usize = 8;

/// The lines that lie wholly in `cells`.
#[inline(always)]
pub fn within<G: Geometry>(geometry: &G, cells: G::Word) -> G::Lanes {
    let (cells, [one, two]) = (G::Lanes::splat(cells), &geometry.layout().steps);
    let mut runs = cells & cells.shift_right(one);
    if G::HAS_LINES_OF_FOUR {
        return runs & runs.shift_right(two);
    }
    for _ in 2..length(geometry) {
        runs = runs & runs.shift_right(one);
    }
    runs
}

/// The lines that hold one of `cells` or more. Includes lines that leave the board.
#[inline(always)]
pub fn touching<G: Geometry>(geometry: &G, cells: G::Word) -> G::Lanes {
    let (cells, [one, two]) = (G::Lanes::splat(cells), &geometry.layout().steps);
    let mut runs = cells | cells.shift_right(one);
    if G::HAS_LINES_OF_FOUR {
        return runs | runs.shift_right(two);
    }
    for _ in 2..length(geometry) {
        runs = runs | runs.shift_right(one);
    }
    runs
}

/// The lines that lack at most two of `discs`. Includes lines that leave the board.
#[inline(always)]
pub fn two_short<G: Geometry>(geometry: &G, discs: G::Word) -> G::Lanes {
    let (discs, [one, two]) = (G::Lanes::splat(discs), &geometry.layout().steps);
    let (both, either) = (discs & discs.shift_right(one), discs | discs.shift_right(one));
    if G::HAS_LINES_OF_FOUR {
        return both | both.shift_right(two) | either & either.shift_right(two);
    }
    // The runs that lack no disc, at most one, and at most two. Each grows by a cell at its start.
    let (mut whole, mut one_short, mut two_short) = (both, either, G::Lanes::splat(!G::Word::ZERO));
    for _ in 2..length(geometry) {
        two_short = discs & two_short.shift_right(one) | one_short.shift_right(one);
        one_short = discs & one_short.shift_right(one) | whole.shift_right(one);
        whole = discs & whole.shift_right(one);
    }
    two_short
}

/// The cells that `lines` cover.
#[inline(always)]
pub fn cells<G: Geometry>(geometry: &G, lines: G::Lanes) -> G::Word {
    let [one, two] = &geometry.layout().steps;
    let mut runs = lines | lines.shift_left(one);
    if G::HAS_LINES_OF_FOUR {
        return (runs | runs.shift_left(two)).merge();
    }
    for _ in 2..length(geometry) {
        runs = runs | runs.shift_left(one);
    }
    runs.merge()
}

/// For each of two `boards`, the cells of the lines that lie wholly in it.
#[inline(always)]
pub fn covered<G: Geometry>(geometry: &G, boards: [G::Word; 2]) -> [G::Word; 2] {
    if G::HAS_LINES_OF_FOUR
        && let Some(both) = G::Lanes::cover_fours(boards, &geometry.layout().steps[0])
    {
        return both;
    }
    [cells(geometry, within(geometry, boards[0])), cells(geometry, within(geometry, boards[1]))]
}

/// The cells of the line in lane `direction` whose bit is `start`.
#[inline(always)]
pub fn one<G: Geometry>(geometry: &G, direction: usize, start: G::Word) -> G::Word {
    G::Word::truncate(geometry.layout().first_lines[direction]) << start.lowest_index()
}

/// The bits that complete a line with `discs`. Includes bits that are taken or off the board.
#[inline(always)]
pub fn completions<G: Geometry>(geometry: &G, discs: G::Word) -> G::Word {
    let (discs, [one, two]) = (G::Lanes::splat(discs), &geometry.layout().steps);
    let (before, after) = (discs.shift_left(one), discs.shift_right(one));
    if G::HAS_LINES_OF_FOUR {
        let (pair_before, pair_after) = (discs & before, discs & after);
        let inner = after & pair_before.shift_left(one) | before & pair_after.shift_right(one);
        let outer = before & pair_before.shift_left(two) | after & pair_after.shift_right(two);
        return (inner | outer).merge();
    }
    // A bit completes a line if the discs just before it and just after it are enough together.
    // `with_after[n]` has the bits with more than `n` discs after them.
    let others = length(geometry) - 1;
    let mut with_after = [after; MAX_LENGTH - 1];
    for count in 1..others {
        with_after[count] = (discs & with_after[count - 1]).shift_right(one);
    }
    let (mut with_before, mut found) = (before, with_after[others - 1]);
    for count in 1..others {
        found = found | with_before & with_after[others - 1 - count];
        with_before = (discs & with_before).shift_left(one);
    }
    (found | with_before).merge()
}

#[inline(always)]
fn length(geometry: &impl Geometry) -> usize {
    geometry.layout().size.connect().min(MAX_LENGTH)
}
