//! An estimate of a position, from its threats and the lines that are still open.

use connect4_rules::{Cells, Position, Size};

use crate::{
    Evaluator,
    value::{MAX_ESTIMATE, Value},
};

/// Added for a line that one has begun and the opponent has not blocked, if it lacks at most two
/// discs, at most three, and at most each greater number.
const LACKS_TWO: i32 = 5;
const LACKS_THREE: i32 = 2;
const LACKS_MORE: i32 = 1;
/// An empty cell that would complete a line.
const THREAT: i32 = 12;
/// Added for a threat that has none of the opponent's under it.
const LOWEST_THREAT: i32 = 12;
/// Added again if that threat is in a row that falls to its owner when the other columns fill up:
/// an odd threat of the first player or an even threat of the second, on 7x6. The first player's
/// counts for more, as it beats the second's in another column (Allis, 1988).
const PARITY_THREAT_OF_FIRST: i32 = 70;
const PARITY_THREAT_OF_SECOND: i32 = 45;
/// Two threats, one on the other: blocking the first gives away the second.
const STACKED_THREATS: i32 = 150;

/// Every other bit.
const EVEN_BITS: u128 = u128::MAX / 3;

/// The hand-written [`Evaluator`], for lines of any length. It weighs open lines and threats, and
/// keeps no state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heuristic;

impl Evaluator for Heuristic {
    fn evaluate(&mut self, position: &Position) -> Value {
        evaluate(position)
    }
}

fn evaluate(position: &Position) -> Value {
    let size = position.size();
    let (mover, opponent) = (position.mover_discs(), position.opponent_discs());
    let lines = open_lines(mover.bits(), (!opponent).bits(), size)
        - open_lines(opponent.bits(), (!mover).bits(), size);

    // A threat that can be played at once will only be blocked.
    let later = !position.playable_cells();
    let own = (position.mover_threats() & later).bits();
    let other = (position.opponent_threats() & later).bits();
    let mover_started = position.move_count().is_multiple_of(2);
    let threats = threats(position, own, other, mover_started)
        - threats(position, other, own, !mover_started);

    let limit = i32::from(MAX_ESTIMATE);
    (lines + threats).clamp(-limit, limit) as Value
}

/// The worth of the lines that `discs` have begun within the `usable` cells. Vertical lines are left
/// out, because they are blocked at no cost.
fn open_lines(discs: u128, usable: u128, size: Size) -> i32 {
    let along = |step| match size.connect() {
        4 => open_fours(discs, usable, step),
        connect => open_lines_along(discs, usable, step, connect),
    };
    // The distance in bits from a cell to the one on its right.
    let stride = size.height() + 1;
    along(stride - 1) + along(stride) + along(stride + 1)
}

/// The worth of the lines whose cells are `step` bits apart. Each is counted at its first cell.
fn open_lines_along(mut discs: u128, mut usable: u128, step: usize, connect: usize) -> i32 {
    // `at_least[n]` has the lines with n discs or more among the cells so far.
    let (mut open, mut at_least) = (!0, [0; 7]);
    at_least[0] = !0;
    for _ in 0..connect {
        open &= usable;
        for n in (1..=connect - 2).rev() {
            at_least[n] |= at_least[n - 1] & discs;
        }
        (discs, usable) = (discs >> step, usable >> step);
    }
    let worth = |lacking| match lacking {
        2 => LACKS_TWO,
        3 => LACKS_THREE,
        _ => LACKS_MORE,
    };
    (1..=connect - 2).map(|n| worth(connect - n) * count(open & at_least[n])).sum()
}

/// [`open_lines_along`] for lines of four, in fewer operations.
#[inline]
fn open_fours(discs: u128, usable: u128, step: usize) -> i32 {
    let (next, two_usable) = (discs >> step, usable & usable >> step);
    let open = two_usable & two_usable >> (2 * step);
    let (either, both) = (discs | next, discs & next);
    let one = either | either >> (2 * step);
    let two = both | both >> (2 * step) | either & either >> (2 * step);
    LACKS_THREE * count(open & one) + LACKS_TWO * count(open & two)
}

/// The worth of the threats in `own`, given the opponent's in `other`.
fn threats(position: &Position, own: u128, other: u128, is_starter: bool) -> i32 {
    if own == 0 {
        return 0;
    }
    let size = position.size();
    let bottom = Cells::bottom_row(size).bits();
    // The borrow runs up each column to the first threat, or to the spare bit above the column.
    let stops = other | bottom << size.height();
    let lowest = own & (stops ^ (stops - bottom));

    // With the other columns full, `(width - 1) * height + row` discs precede the one in `row`.
    let even_rows = bottom * (EVEN_BITS & ((1 << size.height()) - 1));
    let starter_gets_even_rows = ((size.width() - 1) * size.height()).is_multiple_of(2);
    let own_rows = if is_starter == starter_gets_even_rows { even_rows } else { !even_rows };
    let parity_worth = if is_starter { PARITY_THREAT_OF_FIRST } else { PARITY_THREAT_OF_SECOND };

    THREAT * count(own)
        + LOWEST_THREAT * count(lowest)
        + parity_worth * count(lowest & own_rows)
        + STACKED_THREATS * count(lowest & lowest >> 1)
}

fn count(bits: u128) -> i32 {
    bits.count_ones() as i32
}

#[cfg(test)]
mod tests {
    use connect4_rules::Cell;
    use itertools::iproduct;

    use super::*;

    /// The same as `open_lines`, a cell at a time.
    fn naive_open_lines(own: Cells, other: Cells) -> i32 {
        let (size, connect) = (own.size(), own.size().connect());
        let worth = |(first, rise): (Cell, isize)| {
            let mut discs = 0;
            for n in 0..connect {
                let row = first.row().index().checked_add_signed(rise * n as isize)?;
                let cell = Cell::at(first.column().index() + n, row);
                (size.contains(cell) && !other.contains(cell)).then_some(())?;
                discs += usize::from(own.contains(cell));
            }
            let by_lack = [0, 0, 5, 2, 1, 1, 1, 1];
            Some(by_lack[connect - discs..connect].iter().sum::<i32>())
        };
        iproduct!(Cells::all(size), [-1, 0, 1]).filter_map(worth).sum()
    }

    #[test]
    fn open_lines_are_counted_at_every_length() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (board, connect) in iproduct!(["8x7", "11x10", "4x15", "4x31", "25x4"], 3..=8) {
            let size: Size = format!("{board}c{connect}").parse().unwrap();
            for _ in 0..20 {
                let mut position = Position::new(size);
                for _ in 0..rng.usize(..=size.area() / 2) {
                    let column = rng.choice(position.legal_moves()).unwrap();
                    position = position.after(column).unwrap_or(position);
                }
                let (own, other) = (position.mover_discs(), position.opponent_discs());
                let worth = open_lines(own.bits(), (!other).bits(), size);
                assert_eq!(worth, naive_open_lines(own, other), "{position}");
            }
        }
    }
}
