//! One change to the waiter's [plan](super::pairing), to stop a line that the plan lets through.
//!
//! Each trade keeps the spares even in number, so the waiter still always has an answer. They follow
//! Allis's baseinverse, highinverse and before (1988).

use super::{
    geometry::Geometry,
    lanes::Lanes,
    node::Node,
    pairing::{Prospect, prospect},
    word::Word,
};

/// One trade seldom stops more of the mover's lines than this.
pub const MAX_LINES: i32 = 2;

/// The waiter gives up some claims, and gains one of two sets of cells. The mover decides which.
#[derive(Clone, Copy)]
pub struct Trade<W> {
    given_up: W,
    gains: [W; 2],
}

/// The trades against the `line` with these empty cells, where `replies` are the upper cells of the
/// plan's pairs and its spares.
#[inline(always)]
pub fn offers<W: Word>(playable: W, replies: W, line: W) -> [Option<Trade<W>>; 3] {
    let two_of = |cells: W| (cells.lowest(), cells.without_lowest().lowest());
    let spares = playable & replies;

    // Two playable cells: the waiter answers one with the other. Where such a cell was the lower of
    // a pair, the upper one becomes a spare.
    let (a, b) = two_of(line & playable);
    let playable_pair =
        b.any().then_some(Trade { given_up: ((a | b) & !spares) << 1, gains: [a, b] });

    // Two cells over spares: the waiter leaves both spares alone, and answers the first that the
    // mover takes on top. The cell above that becomes a spare; the other column keeps its claim.
    let (a, b) = two_of(line & spares << 1);
    let over_two_spares =
        b.any().then_some(Trade { given_up: (a | b) << 1, gains: [a | b << 1, b | a << 1] });

    // One cell over a spare: either the waiter gets the spare and keeps its claim, or it answers the
    // spare on top, and the cell above that becomes a spare.
    let over_one_spare = a.any().then_some(Trade { given_up: a << 1, gains: [a >> 1 | a << 1, a] });

    [playable_pair, over_two_spares, over_one_spare]
}

impl<W: Word> Trade<W> {
    /// A bound below `target` that holds whichever gain the waiter gets.
    #[inline(always)]
    pub fn bound<G: Geometry<Word = W>>(
        self,
        geometry: &G,
        node: &Node<W>,
        claimed: W,
        target: i32,
    ) -> Option<i32> {
        let mut worst = i32::MIN;
        for gain in self.gains {
            match prospect(geometry, node, claimed & !self.given_up | gain, target) {
                Prospect::AtMost(bound) => worst = worst.max(bound),
                _ => return None,
            }
        }
        Some(worst)
    }
}

/// A bound below `target`, if a trade against the `line` with these empty cells proves one.
#[inline(always)]
pub fn bound_below<G: Geometry>(
    geometry: &G,
    node: &Node<G::Word>,
    flipped: G::Word,
    line: G::Word,
    target: i32,
) -> Option<i32> {
    let (playable, replies) = (node.playable(geometry), geometry.even() ^ flipped);
    if !((line & playable).several() | (line & (playable & replies) << 1).any()) {
        return None;
    }
    G::Lanes::enter(
        #[inline(always)]
        move || {
            let claimed = node.empty(geometry) & replies & !playable;
            for trade in offers(playable, replies, line).iter().flatten() {
                // A flipped column is only sound while the threat that ends it stays claimed.
                if !(trade.given_up & node.waiter_threats & flipped).any()
                    && let Some(bound) = trade.bound(geometry, node, claimed, target)
                {
                    return Some(bound);
                }
            }
            None
        },
    )
}
