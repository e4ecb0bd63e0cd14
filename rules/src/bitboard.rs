//! Line arithmetic on raw bitboards. Boards that fit 64 bits use the cheaper word.
//!
//! Lines of four have formulas of their own, which are faster. The other lengths move one step at a
//! time, since a shift by a whole line can be wider than the word.

use connect4_board::Size;

macro_rules! in_narrowest_word {
    ($size:expr, |$discs:ident, $stride:ident| $body:expr) => {{
        let $stride = $size.height() + 1;
        if $size.width() * $stride <= 64 {
            let $discs = $discs as u64;
            let narrow: u64 = $body;
            u128::from(narrow)
        } else {
            $body
        }
    }};
}

/// The bits, empty or not, that would complete a line with `discs`. Some may be off the board.
#[inline]
pub fn completions(size: Size, discs: u128) -> u128 {
    if size.connect() != 4 {
        return completions_by_steps(size, discs);
    }
    in_narrowest_word!(size, |discs, stride| {
        let vertical = discs << 1 & discs << 2 & discs << 3;
        [stride - 1, stride, stride + 1].iter().fold(vertical, |found, step| {
            let two_before = discs << step & discs << (2 * step);
            let two_after = discs >> step & discs >> (2 * step);
            found
                | two_before & (discs << (3 * step) | discs >> step)
                | two_after & (discs >> (3 * step) | discs << step)
        })
    })
}

fn completions_by_steps(size: Size, discs: u128) -> u128 {
    let others = size.connect() - 1;
    in_narrowest_word!(size, |discs, stride| {
        let vertical = (0..others).fold(!0, |run, _| (run & discs) << 1);
        [stride - 1, stride, stride + 1].iter().fold(vertical, |found, step| {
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
    let starts = in_narrowest_word!(size, |discs, stride| {
        [1, stride - 1, stride, stride + 1].iter().fold(0, |found, step| {
            let pairs = discs & discs >> step;
            found | pairs & pairs >> (2 * step)
        })
    });
    starts != 0
}

fn has_line_by_steps(size: Size, discs: u128) -> bool {
    let starts = in_narrowest_word!(size, |discs, stride| {
        [1, stride - 1, stride, stride + 1].iter().fold(0, |found, step| {
            found | (1..size.connect()).fold(discs, |run, _| discs & run >> step)
        })
    });
    starts != 0
}
