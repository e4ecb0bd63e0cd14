//! Line arithmetic on raw bitboards. Boards that fit 64 bits use the cheaper word.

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

/// The bits, empty or not, that would complete four with `discs`. May include off-board bits.
#[inline]
pub(crate) fn completions(size: Size, discs: u128) -> u128 {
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

/// Whether `discs` hold four in a line.
#[inline]
pub(crate) fn has_four(size: Size, discs: u128) -> bool {
    let starts = in_narrowest_word!(size, |discs, stride| {
        [1, stride - 1, stride, stride + 1].iter().fold(0, |found, step| {
            let pairs = discs & discs >> step;
            found | pairs & pairs >> (2 * step)
        })
    });
    starts != 0
}
