//! Numbers for positions. A position is a shape, the cells that hold discs, and a colouring of that
//! shape. Each number stands for one position alone, so a book cannot mistake one for another.

use connect4_rules::{Board, Cells, Color, Game, Position, Size};

/// One shape of this many discs has more colourings than any book has bytes.
pub(super) const MAX_FULL_PLIES: usize = 40;

/// Pascal's triangle.
static CHOOSE: [[u64; MAX_FULL_PLIES]; MAX_FULL_PLIES] = {
    let mut table = [[0; MAX_FULL_PLIES]; MAX_FULL_PLIES];
    let mut n = 0;
    while n < MAX_FULL_PLIES {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// Of a position and its mirror image, the one that books hold.
pub(super) fn canonical(position: &Position) -> Position {
    std::cmp::min_by_key(*position, position.mirrored(), |position| {
        (position.occupied().bits(), position.mover_discs().bits())
    })
}

/// The number of ways to pick the mover's discs among `discs`.
pub(super) fn colourings(discs: usize) -> u64 {
    CHOOSE[discs][discs / 2]
}

/// The rank of the mover's discs among the colourings of the position's shape, in the
/// combinatorial number system.
pub(super) fn colouring_rank(position: &Position) -> u64 {
    let mover = position.mover_discs().bits();
    let places = bits(position.occupied().bits()).enumerate().filter(|(_, bit)| mover & bit != 0);
    places.zip(1..).map(|((place, _), nth)| CHOOSE[place][nth]).sum()
}

/// The inverse of [`colouring_rank`].
pub(super) fn from_rank(size: Size, shape: u128, mut rank: u64) -> Option<Position> {
    let discs = shape.count_ones() as usize;
    let (mut left, mut rest, mut mover) = (discs / 2, shape, 0);
    for place in (0..discs).rev() {
        let bit = 1 << rest.ilog2();
        rest ^= bit;
        if left > 0 && rank >= *CHOOSE.get(place)?.get(left)? {
            rank -= CHOOSE[place][left];
            left -= 1;
            mover |= bit;
        }
    }
    from_bitboards(size, mover, shape)
}

/// The inverse of [`Position::key`].
pub(super) fn from_key(size: Size, key: u128) -> Option<Position> {
    let stride = size.height() + 1;
    let shape = (0..size.width()).map(|column| column * stride).fold(0, |shape, shift| {
        // A column of h discs adds from 2^h - 1 to 2^(h+1) - 2 to the key.
        let height = ((key >> shift & ((1 << stride) - 1)) + 1).ilog2();
        shape | ((1 << height) - 1) << shift
    });
    from_bitboards(size, key.checked_sub(shape)?, shape)
}

fn from_bitboards(size: Size, mover: u128, shape: u128) -> Option<Position> {
    let cells = |bits| Cells::from_bits_truncate(size, bits);
    let board = Board::from_discs(cells(mover), cells(shape ^ mover)).ok()?;
    Game::from_board(board, Color::Red).ok()?.position()
}

/// The canonical shapes of one disc more than `shapes`, ascending.
pub(super) fn grown_shapes(size: Size, shapes: &[u128]) -> Vec<u128> {
    let cells = |bits| Cells::from_bits_truncate(size, bits);
    let mut grown: Vec<u128> = shapes
        .iter()
        .flat_map(|&shape| {
            let playable = cells(shape + Cells::bottom_row(size).bits());
            bits(playable.bits()).map(move |bit| shape | bit)
        })
        .map(|shape| shape.min(cells(shape).mirrored().bits()))
        .collect();
    grown.sort_unstable();
    grown.dedup();
    grown
}

/// The number of shapes of each number of discs up to `ply`, mirror images counted apart.
pub(super) fn shape_counts(size: Size, ply: usize) -> Vec<u128> {
    let no_columns = (0..=ply).map(|discs| u128::from(discs == 0)).collect();
    size.columns().fold(no_columns, |counts: Vec<u128>, _| {
        (0..=ply).map(|n| counts[n.saturating_sub(size.height())..=n].iter().sum()).collect()
    })
}

/// Each set bit, from the lowest.
fn bits(mut word: u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let bit = word & word.wrapping_neg();
        word ^= bit;
        (bit != 0).then_some(bit)
    })
}
