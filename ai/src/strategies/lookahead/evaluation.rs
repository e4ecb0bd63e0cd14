//! An estimate of a position, from its threats and the lines that are still open.

use connect4_rules::{Cells, Position};

use super::value::{MAX_ESTIMATE, Value};

/// A line of four cells with none of the opponent's discs, and at least one or two of one's own.
const LINE_OF_ONE: i32 = 2;
const LINE_OF_TWO: i32 = 5;
/// An empty cell that would complete four.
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

/// How good `position` looks for the side to move. It does not look for a win in one.
pub(crate) fn evaluate(position: &Position) -> Value {
    // The distance in bits from a cell to the one on its right.
    let stride = position.size().height() + 1;
    let (mover, opponent) = (position.mover_discs(), position.opponent_discs());
    let lines = open_lines(mover.bits(), (!opponent).bits(), stride)
        - open_lines(opponent.bits(), (!mover).bits(), stride);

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
fn open_lines(discs: u128, usable: u128, stride: usize) -> i32 {
    let along = |step: usize| {
        // Each line is counted at the bit of its first cell.
        let (next, two_usable) = (discs >> step, usable & usable >> step);
        let open = two_usable & two_usable >> (2 * step);
        let (either, both) = (discs | next, discs & next);
        let one = either | either >> (2 * step);
        let two = both | both >> (2 * step) | either & either >> (2 * step);
        LINE_OF_ONE * count(open & one) + LINE_OF_TWO * count(open & two)
    };
    along(stride - 1) + along(stride) + along(stride + 1)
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
