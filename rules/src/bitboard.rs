//! Line arithmetic on raw bitboards. Boards that fit 64 bits use the cheaper word.
//!
//! A step to the next column is a shift by the height and 0, 1 or 2 bits more: down, level or up.
//!
//! Lines of four have formulas of their own, in which the three directions share the shifts by the
//! height. Those cost more than shifts by a constant. The other lengths move one step at a time,
//! since a shift by a whole line can be wider than the word.

use connect4_board::Size;

macro_rules! in_narrowest_word {
    ($size:expr, |$discs:ident, $height:ident| $body:expr) => {{
        // No board is 32 high. Knowing that, the compiler makes cheaper shifts of 128 bits.
        let $height = $size.height() % 32;
        if $size.width() * ($height + 1) <= 64 {
            let $discs = $discs as u64;
            let narrow: u64 = $body;
            u128::from(narrow)
        } else {
            $body
        }
    }};
}

/// The bits, empty or not, that would complete a line with the [bits](crate::Cells::bits) `discs`.
/// Some may be off the board.
#[inline]
pub fn completions(size: Size, discs: u128) -> u128 {
    if size.connect() != 4 {
        return completions_by_steps(size, discs);
    }
    in_narrowest_word!(size, |discs, height| {
        let vertical = discs << 1 & discs << 2 & discs << 3;
        let left = [discs << height, discs << (2 * height), discs << (2 * height) << height];
        let right = [discs >> height, discs >> (2 * height), discs >> (2 * height) >> height];
        (0..3).fold(vertical, |found, extra| {
            let before = [left[0] << extra, left[1] << (2 * extra), left[2] << (3 * extra)];
            let after = [right[0] >> extra, right[1] >> (2 * extra), right[2] >> (3 * extra)];
            found
                | before[0] & before[1] & (before[2] | after[0])
                | after[0] & after[1] & (after[2] | before[0])
        })
    })
}

fn completions_by_steps(size: Size, discs: u128) -> u128 {
    let others = size.connect() - 1;
    in_narrowest_word!(size, |discs, height| {
        let vertical = (0..others).fold(!0, |run, _| (run & discs) << 1);
        [height, height + 1, height + 2].iter().fold(vertical, |found, step| {
            // `runs_after[n]` has the cells that n discs follow. Each is paired with the cells
            // that the rest of the line precedes.
            let (mut before, mut runs_after) = (!0, [!0; 8]);
            for n in 1..=others {
                runs_after[n] = (runs_after[n - 1] & discs) >> step;
            }
            let mut found = found | runs_after[others];
            for after in runs_after[..others].iter().rev() {
                before = (before & discs) << step;
                found |= before & after;
            }
            found
        })
    })
}

/// Whether `discs` hold a winning line.
#[inline]
pub(crate) fn has_line(size: Size, discs: u128) -> bool {
    if size.connect() != 4 {
        return has_line_by_steps(size, discs);
    }
    let starts = in_narrowest_word!(size, |discs, height| {
        let pairs = discs & discs >> 1;
        (0..3).fold(pairs & pairs >> 2, |found, extra| {
            let pairs = discs & discs >> height >> extra;
            found | pairs & pairs >> (2 * height) >> (2 * extra)
        })
    });
    starts != 0
}

fn has_line_by_steps(size: Size, discs: u128) -> bool {
    let starts = in_narrowest_word!(size, |discs, height| {
        [1, height, height + 1, height + 2].iter().fold(0, |found, step| {
            found | (1..size.connect()).fold(discs, |run, _| discs & run >> step)
        })
    });
    starts != 0
}
