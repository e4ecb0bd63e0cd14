//! Move ordering: a weighted sum of features of each move. It affects speed alone, never a score.

use std::hint::select_unpredictable;

use crate::{
    child::Child, geometry::Geometry, history::History, lines, node::Node, simd::Lanes, word::Word,
};

/// The kinds of node with weights of their own: with an even and an odd number of empty cells when
/// the mover needs a draw or less, and then the same when it needs a win.
pub const PHASES: usize = 4;

/// For each phase, the weight of each of the [`FEATURES`].
pub type Weights = [[i16; FEATURES.len()]; PHASES];

/// The weights from a table with a row for each feature, which is how people read them.
pub const fn by_phase(rows: [[i16; PHASES]; FEATURES.len()]) -> Weights {
    let (mut weights, mut index) = ([[0; FEATURES.len()]; PHASES], 0);
    while index < FEATURES.len() * PHASES {
        let (feature, phase) = (index / PHASES, index % PHASES);
        weights[phase][feature] = rows[feature][phase];
        index += 1;
    }
    weights
}

/// Defines each feature once: its name, the step by which the tuner varies its weight, and its value
/// for a move `m` of a parent `p`.
macro_rules! features {
    (|$p:ident, $m:ident| $($name:ident, $step:literal, $value:expr;)*) => {
        /// The name and the tuning step of each feature.
        pub const FEATURES: [(&str, f64); [$($step),*].len()] = [$((stringify!($name), $step as f64)),*];

        #[inline(always)]
        fn features<G: Geometry>($p: &Ranker<G>, $m: &Move<G>) -> [i32; FEATURES.len()] {
            [$(i32::from($value)),*]
        }
    };
}

features! { |p, m|
    own_lines_joined, 4, (p.own_lines & m.lines).count();
    own_started_lines_joined, 4, (p.own_started_lines & m.lines).count();
    own_lines_made_threats, 5, (p.own_lines_two_short & m.lines).count();
    own_likely_lines_joined, 4, (p.own_likely_lines & m.lines).count();
    rival_started_lines_cut, 4, (p.rival_started_lines & m.lines).count();
    rival_lines_two_short_cut, 5, (p.rival_lines_two_short & m.lines).count();
    rival_likely_lines, 5, lines::within(p.geometry, m.rival_claims | m.rival_live & m.playable).count();
    rival_has_claimed_line, 15, lines::within(p.geometry, m.rival_claims).any();
    own_favoured_threats, 15, (m.own_threats & p.favoured).count();
    own_other_threats, 15, (m.own_threats & !p.favoured).count();
    own_threat_not_undercut, 20, (m.own_threats & p.favoured & m.not_undercut).any();
    own_threats_one_up, 20, (m.own_threats & m.playable << 1).count();
    own_threats_two_up, 15, (m.own_threats & m.playable << 2).count();
    own_stacked_threats, 30, (m.own_threats & m.own_threats << 1).any();
    rival_favoured_threats, 20, (m.rival_threats & !p.favoured).count();
    rival_other_threats, 20, (m.rival_threats & p.favoured).count();
    keeps_turn, 20, m.after.has_mover_of(p.before);
    forces_replies, 20, p.before.empties - m.after.empties > 1;
    is_under_own_threat, 20, (m.cell << 1 & p.before.mover_threats).any();
    choices_left, 6, m.choices.count();
    is_on_last_move, 10, (m.cell & p.parent.cell << 1).any();
    is_on_favoured_cell, 10, (m.cell & p.favoured).any();
    fills_column, 12, (m.cell << 1 & p.geometry.sentinels()).any();
    empty_cells_in_column, 4, (m.column & m.empty).count();
    column_has_own_threat, 15, (m.column & p.before.mover_threats).any();
    column_has_rival_threat, 15, (m.column & p.before.opponent_threats).any();
    own_live_discs, 3, (m.own_live & !m.empty).count();
    rival_live_discs, 3, (m.rival_live & !m.empty).count();
    live_empty_cells, 3, ((m.own_live | m.rival_live) & m.empty).count();
    playable_even_cells, 6, (m.playable & p.geometry.even()).count();
    history, 2, p.history.score(p.parent, m.cell);
    countermove, 12, p.history.is_countermove(p.parent, m.cell);
}

/// Ranks the moves of one node. "Own" is the node's mover, and "rival" its opponent. All the lines
/// are live ones.
pub struct Ranker<'a, G: Geometry> {
    geometry: &'a G,
    weights: &'a [i16; FEATURES.len()],
    history: &'a History,
    parent: &'a Child<'a, G::Word>,
    before: &'a Node<G::Word>,
    /// The cells that fall to the mover when every column is filled in pairs.
    favoured: G::Word,
    own_lines: G::Lanes,
    /// The lines that have a disc.
    own_started_lines: G::Lanes,
    own_lines_two_short: G::Lanes,
    /// The started lines whose empty cells are playable or favoured.
    own_likely_lines: G::Lanes,
    rival_started_lines: G::Lanes,
    rival_lines_two_short: G::Lanes,
}

/// A move, and the board after its forced replies.
struct Move<'a, G: Geometry> {
    cell: G::Word,
    column: G::Word,
    /// The lines through the cell.
    lines: G::Lanes,
    after: &'a Node<G::Word>,
    choices: G::Word,
    empty: G::Word,
    playable: G::Word,
    own_live: G::Word,
    rival_live: G::Word,
    own_threats: G::Word,
    rival_threats: G::Word,
    /// The rival's live discs, and the live cells that pairing gives it.
    rival_claims: G::Word,
    /// The cells that do not lie above a threat that pairing gives the rival.
    not_undercut: G::Word,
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
        let (is_odd, needs_win) = (node.empties & 1 == 1, parent.perspective.beta > 0);
        let favoured = select_unpredictable(is_odd, geometry.even(), !geometry.even());
        let own_lines = lines::within(geometry, live.mover & !node.mover_threats);
        let rival_lines = lines::within(geometry, live.opponent & !node.opponent_threats);
        let own_started_lines = own_lines & lines::touching(geometry, node.mover);
        let likely_cells = node.mover | favoured | node.playable(geometry);
        Ranker {
            geometry,
            weights: &weights[usize::from(is_odd) + 2 * usize::from(needs_win)],
            history,
            parent,
            before: node,
            favoured,
            own_lines,
            own_started_lines,
            own_lines_two_short: own_lines & lines::two_short(geometry, node.mover),
            own_likely_lines: own_started_lines & lines::within(geometry, likely_cells),
            rival_started_lines: rival_lines & lines::touching(geometry, node.opponent),
            rival_lines_two_short: rival_lines & lines::two_short(geometry, node.opponent),
        }
    }

    #[inline(always)]
    pub fn rank(&self, children: &mut [Child<G::Word>]) {
        for child in children {
            let (features, mut rank) = (features(self, &self.describe(child)), 0);
            for (feature, &weight) in features.iter().zip(self.weights) {
                rank += feature * i32::from(weight);
            }
            child.rank = rank;
        }
    }

    #[inline(always)]
    fn describe<'c>(&self, child: &'c Child<G::Word>) -> Move<'c, G> {
        let (geometry, after, live) = (self.geometry, &child.node, &child.live);
        let keeps_turn = after.has_mover_of(self.before);
        let own = |mover, opponent| select_unpredictable(keeps_turn, mover, opponent);
        let (own_live, rival_live) =
            (own(live.mover, live.opponent), own(live.opponent, live.mover));
        let rival_threats = own(after.opponent_threats, after.mover_threats) & rival_live;
        let (empty, playable) = (after.empty(geometry), after.playable(geometry));
        Move {
            cell: child.cell,
            column: geometry.columns_of(child.cell),
            lines: lines::touching(geometry, child.cell),
            after,
            choices: child.moves,
            empty,
            playable,
            own_live,
            rival_live,
            own_threats: own(after.mover_threats, after.opponent_threats) & own_live,
            rival_threats,
            rival_claims: rival_live & (!empty | !self.favoured & !playable),
            not_undercut: geometry.up_to(rival_threats & !self.favoured),
        }
    }
}
