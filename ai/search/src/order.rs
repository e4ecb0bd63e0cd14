//! Move order: a weighted sum of features of each move. It affects speed alone, never a score.

use std::hint::select_unpredictable;

use super::{child::Child, geometry::Geometry, history::History, lanes::Lanes, word::Word};

pub const FEATURES: usize = 32;

/// For an even and an odd number of empty cells when the mover needs a draw or less, then the same
/// when it needs a win.
pub type Weights = [[i16; FEATURES]; 4];

/// Ranks the moves of one node.
pub struct Ranker<'a, G: Geometry> {
    geometry: &'a G,
    parent: &'a Child<'a, G::Word>,
    weights: &'a [i16; FEATURES],
    history: &'a History,
    /// The cells that fall to the mover when every column is filled in pairs.
    favoured: G::Word,
    /// The mover's live lines with at least no, one and two discs.
    own: [G::Lanes; 3],
    /// The mover's lines with a disc, whose empty cells are playable or favoured.
    own_likely: G::Lanes,
    /// The opponent's live lines with at least one and two discs.
    rival: [G::Lanes; 2],
}

impl<'a, G: Geometry> Ranker<'a, G> {
    #[inline(always)]
    pub fn new(
        geometry: &'a G,
        parent: &'a Child<'a, G::Word>,
        weights: &'a Weights,
        history: &'a History,
    ) -> Self {
        let (node, live) = (&parent.node, &parent.live);
        let odd = node.empties & 1 == 1;
        let favoured = select_unpredictable(odd, geometry.even(), !geometry.even());
        let playable = node.playable(geometry);
        let (ours, theirs) = (live.mover & !node.mover_threats, live.waiter & !node.waiter_threats);
        let (own, rival) = (geometry.lines_in(ours), geometry.lines_in(theirs));
        let (own_one, rival_one) =
            (geometry.lines_touching(node.mover), geometry.lines_touching(node.waiter));
        Ranker {
            geometry,
            parent,
            weights: &weights[usize::from(odd) | usize::from(parent.view.target > 0) << 1],
            history,
            favoured,
            own: [own, own & own_one, own & geometry.lines_touching_twice(node.mover)],
            own_likely: geometry.lines_in(ours & (node.mover | favoured | playable)) & own_one,
            rival: [rival & rival_one, rival & geometry.lines_touching_twice(node.waiter)],
        }
    }

    #[inline(always)]
    pub fn rank(&self, children: &mut [Child<G::Word>]) {
        for child in children {
            let (features, mut rank) = (self.features(child), 0);
            for (feature, &weight) in features.iter().zip(self.weights) {
                rank += feature * i32::from(weight);
            }
            child.rank = rank;
        }
    }

    /// In the order of `examples/tune/features.rs`, which describes each.
    #[inline(always)]
    fn features(&self, child: &Child<G::Word>) -> [i32; FEATURES] {
        let Ranker { geometry, favoured, .. } = *self;
        let (before, after, cell) = (&self.parent.node, &child.node, child.cell);
        let again = after.has_mover_of(before);
        let ours = |mover, waiter| select_unpredictable(again, mover, waiter);
        let (own_live, rival_live) =
            (ours(child.live.mover, child.live.waiter), ours(child.live.waiter, child.live.mover));
        let threats = ours(after.mover_threats, after.waiter_threats) & own_live;
        let rival_threats = ours(after.waiter_threats, after.mover_threats) & rival_live;
        let (empty, playable) = (after.empty(geometry), after.playable(geometry));
        let through = geometry.lines_touching(cell);
        let column = geometry.columns_of(cell);
        let rival_discs = ours(after.waiter, after.mover);
        let has = |cells: G::Word| i32::from(cells.any());
        [
            (self.own[0] & through).count(),
            (self.own[1] & through).count(),
            (self.own[2] & through).count(),
            (self.own_likely & through).count(),
            (self.rival[0] & through).count(),
            (self.rival[1] & through).count(),
            geometry.lines_in(rival_live & (rival_discs | !favoured | playable)).count(),
            i32::from(geometry.lines_in(rival_live & (rival_discs | !favoured & !playable)).any()),
            (threats & favoured).count(),
            (threats & !favoured).count(),
            has(threats & favoured & geometry.up_to(rival_threats & !favoured)),
            (threats & playable << 1).count(),
            (threats & playable << 2).count(),
            has(threats & threats << 1),
            (rival_threats & !favoured).count(),
            (rival_threats & favoured).count(),
            i32::from(again),
            i32::from(before.empties - after.empties > 1),
            has(cell << 1 & before.mover_threats),
            child.moves.count(),
            has(cell & self.parent.cell << 1),
            has(cell & favoured),
            has(cell << 1 & geometry.roof()),
            (column & empty).count(),
            has(column & before.mover_threats),
            has(column & before.waiter_threats),
            (own_live & !empty).count(),
            (rival_live & !empty).count(),
            ((own_live | rival_live) & empty).count(),
            (playable & geometry.even()).count(),
            self.history.merit(self.parent, cell),
            i32::from(self.history.is_known_reply(self.parent, cell)),
        ]
    }
}
