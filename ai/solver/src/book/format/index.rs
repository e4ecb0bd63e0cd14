//! Numbers for positions. A position is a shape, the cells that hold discs, and a colouring of that
//! shape. Each number stands for one position alone, so a book cannot mistake one for another.

use std::collections::HashSet;

use connect4_rules::{Board, Cells, Color, Game, Position, Size};

/// One shape of this many discs has more colourings than any book has bytes.
pub const MAX_FULL_PLIES: usize = 40;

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
pub fn canonical(position: &Position) -> Position {
    std::cmp::min_by_key(*position, position.mirrored(), |position| {
        (position.occupied().bits(), position.mover_discs().bits())
    })
}

/// The number of ways to pick the mover's discs among `discs`.
pub fn colourings(discs: usize) -> u64 {
    CHOOSE[discs][discs / 2]
}

/// The rank of the mover's discs among the colourings of the position's shape, in the
/// combinatorial number system.
pub fn colouring_rank(position: &Position) -> u64 {
    let mover = position.mover_discs().bits();
    let places = bits(position.occupied().bits()).enumerate().filter(|(_, bit)| mover & bit != 0);
    places.zip(1..).map(|((place, _), nth)| CHOOSE[place][nth]).sum()
}

/// The inverse of [`colouring_rank`].
pub fn from_rank(size: Size, shape: u128, mut rank: u64) -> Option<Position> {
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
pub fn from_key(size: Size, key: u128) -> Option<Position> {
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
    from_discs(cells(mover), cells(shape ^ mover))
}

/// The position with these discs, unless they break a rule or make a line.
pub fn from_discs(mover: Cells, opponent: Cells) -> Option<Position> {
    Game::from_board(Board::from_discs(mover, opponent).ok()?, Color::Red).ok()?.position()
}

/// The score of the earliest possible win.
pub fn highest_score(size: Size) -> i8 {
    ((size.area() + 1).saturating_sub(2 * (size.connect() - 1)) / 2) as i8
}

/// Each canonical colouring of `discs` discs that has no line, whether or not play reaches it.
pub fn canonical_positions(size: Size, discs: usize) -> impl Iterator<Item = Position> {
    let shapes = canonical_shapes(size).nth(discs).unwrap_or_default();
    shapes.into_iter().flat_map(move |shape| {
        let is_symmetric = Cells::from_bits_truncate(size, shape).mirrored().bits() == shape;
        let positions = (0..colourings(discs)).filter_map(move |rank| from_rank(size, shape, rank));
        positions.filter(move |position| !is_symmetric || canonical(position) == *position)
    })
}

/// Whether some order of moves leads to `position`.
pub fn is_reachable(position: &Position) -> bool {
    can_take_back(position.opponent_discs().bits(), position.mover_discs().bits(), &mut None)
}

/// Whether the sides can empty the board by lifting a top disc in turn, `last` first. No earlier
/// position can have a line, as its discs are among these.
fn can_take_back(last: u128, other: u128, dead_ends: &mut Option<HashSet<u128>>) -> bool {
    /// Trying fewer discs than this again is quicker than remembering them.
    const MIN_REMEMBERED_DISCS: u32 = 10;

    let shape = last | other;
    let is_remembered = shape.count_ones() >= MIN_REMEMBERED_DISCS;
    if is_remembered && dead_ends.as_ref().is_some_and(|shapes| shapes.contains(&shape)) {
        return false;
    }
    // Discs that rest on others go first. Those on the floor block nothing, so any one serves.
    let tops = last & !(shape >> 1);
    let mut choices = bits(tops & shape << 1).chain(bits(tops & !(shape << 1)).take(1));
    let succeeds = shape == 0 || choices.any(|disc| can_take_back(other, last ^ disc, dead_ends));
    if is_remembered && !succeeds {
        dead_ends.get_or_insert_default().insert(shape);
    }
    succeeds
}

/// For 0 discs, 1 disc and so on, the shapes that books hold, ascending.
pub fn canonical_shapes(size: Size) -> impl Iterator<Item = Vec<u128>> {
    // Grown only when asked for, since each list is several times as long as the last.
    (0..).scan(vec![0], move |shapes, discs| {
        if discs > 0 {
            *shapes = grown_shapes(size, shapes);
        }
        Some(shapes.clone())
    })
}

/// The canonical shapes of one disc more than `shapes`, ascending.
fn grown_shapes(size: Size, shapes: &[u128]) -> Vec<u128> {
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
pub fn shape_counts(size: Size, ply: usize) -> Vec<u128> {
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
