//! One change to the opponent's [pairing](crate::pairing), to stop a line that the plan lets through.
//!
//! Each change keeps the unpaired cells even in number, so the opponent still always has an answer.
//! The names are those of Allis's rules (1988). `a` and `b` are empty cells of the mover's line, `c`
//! is a claim that may be given up, and `u` is unpaired.
//!
//! ```text
//! Baseinverse    Highinverse    Before
//!                c   c          c
//! c   c          a   b          a
//! a   b          u   u          u
//! X X O          X X O          X
//! ```
//!
//! - **Baseinverse.** Both cells are playable, and the opponent answers one with the other. Where
//!   such a cell was the lower of a pair, the upper one becomes unpaired.
//! - **Highinverse.** The opponent leaves both unpaired cells alone, and answers on top of the first
//!   that the mover takes. The claim above becomes unpaired; the other column keeps its claim.
//! - **Before.** Either the opponent gets the unpaired cell and keeps its claim, or it answers that
//!   cell on top, and the claim above becomes unpaired.

use crate::{
    geometry::Geometry,
    node::Node,
    pairing::{Outlook, claims, outlook},
    simd::Lanes,
    word::Word,
};

/// One change seldom stops more of the mover's lines than this.
pub const MAX_LINES: i32 = 2;

/// The opponent gives up some claims, and gains one of two sets of cells. The mover decides which.
#[derive(Clone, Copy)]
pub struct Inverse<W> {
    given_up: W,
    gains: [W; 2],
}

/// The baseinverse, the highinverse and the before against the `line` with these empty cells.
#[inline(always)]
pub fn against<W: Word>(playable: W, unpaired: W, line: W) -> [Option<Inverse<W>>; 3] {
    let lowest_two = |cells: W| (cells.lowest(), cells.without_lowest().lowest());

    let (a, b) = lowest_two(line & playable);
    let baseinverse = Inverse { given_up: ((a | b) & !unpaired) << 1, gains: [a, b] };
    let baseinverse = b.any().then_some(baseinverse);

    let (a, b) = lowest_two(line & unpaired << 1);
    let highinverse = Inverse { given_up: (a | b) << 1, gains: [a | b << 1, b | a << 1] };
    let before = Inverse { given_up: a << 1, gains: [a >> 1 | a << 1, a] };

    [baseinverse, b.any().then_some(highinverse), a.any().then_some(before)]
}

impl<W: Word> Inverse<W> {
    /// A bound below `beta` that holds whichever gain the opponent gets.
    #[inline(always)]
    pub fn bound<G: Geometry<Word = W>>(
        self,
        geometry: &G,
        node: &Node<W>,
        claimed: W,
        beta: i32,
    ) -> Option<i32> {
        let mut worst = i32::MIN;
        for gain in self.gains {
            match outlook(geometry, node, claimed & !self.given_up | gain, beta) {
                Outlook::AtMost(bound) => worst = worst.max(bound),
                _ => return None,
            }
        }
        Some(worst)
    }
}

/// A bound below `beta`, if a change against the `line` with these empty cells proves one.
#[inline(always)]
pub fn bound_below<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    flipped: G::Word,
    line: G::Word,
    beta: i32,
) -> Option<i32> {
    let playable = node.playable(geometry);
    let unpaired = playable & (geometry.even() ^ flipped);
    let any_applies = (line & playable).several() | (line & unpaired << 1).any();
    if !any_applies {
        return None;
    }
    G::Lanes::enter(
        #[inline(always)]
        move || {
            let claimed = claims(geometry, node, flipped);
            for change in against(playable, unpaired, line).iter().flatten() {
                // A flipped column is only sound while the threat that ends it stays claimed.
                if !(change.given_up & node.opponent_threats & flipped).any()
                    && let Some(bound) = change.bound(geometry, node, claimed, beta)
                {
                    return Some(bound);
                }
            }
            None
        },
    )
}
