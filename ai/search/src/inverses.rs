//! Changes to the opponent's [pairing](crate::pairing), to stop lines that the plan lets through.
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
//!
//! **Several changes** hold together if they have no column in common. Each answers the moves in its own
//! columns, and one with an odd number of unpaired cells can take one of them whenever another needs an
//! answer. The mover decides the gain of each, in any order, so every combination of gains must hold. One pair
//! of columns may have two: a baseinverse that leaves both with an unpaired cell, and a highinverse on those.

use connect4_rules::Size;

use crate::{
    geometry::Geometry,
    node::Node,
    pairing::{Outlook, claims, outlook},
    simd::Lanes,
    word::Word,
};

pub const MAX_CHANGES: usize = 4;

/// The changes that are worth trying together. More than one pay only on the lowest boards, where
/// most lines are rows and lie far apart.
#[inline(always)]
pub const fn most_changes(size: Size) -> usize {
    if size.height() == 4 { MAX_CHANGES } else { 1 }
}

/// So many changes seldom stop more of the mover's lines than this.
#[inline(always)]
pub const fn most_lines(size: Size) -> i32 {
    2 * most_changes(size) as i32
}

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

/// A pairing with some changes.
#[derive(Clone, Copy)]
pub struct Plan<W> {
    flipped: W,
    /// The claims that no change has given up.
    claimed: W,
    /// The columns of the changes.
    used: W,
    /// The cells that a baseinverse leaves unpaired in both of its columns.
    freed: [W; MAX_CHANGES],
    gains: [[W; 2]; MAX_CHANGES],
    changes: usize,
}

impl<W: Word> Plan<W> {
    #[inline(always)]
    pub fn new<G: Geometry<Word = W>>(geometry: &G, node: &Node<W>, flipped: W) -> Plan<W> {
        let (used, freed, gains, changes) = Default::default();
        Plan { flipped, claimed: claims(geometry, node, flipped), used, freed, gains, changes }
    }

    #[inline(always)]
    pub fn with<G: Geometry<Word = W>>(mut self, geometry: &G, change: Inverse<W>) -> Plan<W> {
        let [a, b] = change.gains;
        let columns = geometry.columns_of((a | b) & geometry.board());
        self.freed = self.freed.map(|cells| cells & !columns);
        if change.given_up == (a | b) << 1 && !(a.several() | b.several()) {
            self.freed[self.changes] = change.given_up;
        }
        self.claimed &= !change.given_up;
        self.used |= columns;
        self.gains[self.changes] = change.gains;
        self.changes += 1;
        self
    }

    /// What holds whichever gains the opponent gets.
    #[inline(always)]
    pub fn outlook<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        node: &Node<W>,
        beta: i32,
    ) -> Outlook<W> {
        let mut worst = i32::MIN;
        for choices in 0..1usize << self.changes {
            let mut claimed = self.claimed;
            for (index, gains) in self.gains[..self.changes].iter().rev().enumerate() {
                claimed |= gains[choices >> index & 1];
            }
            match outlook(geometry, node, claimed, beta) {
                Outlook::AtMost(bound) => worst = worst.max(bound),
                other => return other,
            }
        }
        Outlook::AtMost(worst)
    }

    /// A bound below `beta`, if a change against `line` proves one, with up to `most` changes in all.
    pub fn mend<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        node: &Node<W>,
        line: W,
        beta: i32,
        most: usize,
    ) -> Option<i32> {
        G::Lanes::enter(
            #[inline(always)]
            move || {
                let playable = node.playable(geometry);
                let unpaired = playable & (geometry.even() ^ self.flipped);
                let [base, high, before] = against(playable, unpaired, line & !self.used);
                let mut freed = self.freed[..self.changes].iter();
                let on_base = freed.find_map(|&cells| against(W::ZERO, cells, line)[1]);
                // Which two columns a baseinverse takes matters to the changes that come after it.
                let later = (line & playable & !self.used).without_lowest();
                let later_base = against(playable, unpaired, later)[0].filter(|_| most > 1);
                for &change in [base, high, before, later_base, on_base].iter().flatten() {
                    // A flipped column is only sound while the threat that ends it stays claimed.
                    if (change.given_up & node.opponent_threats & self.flipped).any() {
                        continue;
                    }
                    let plan = self.with(geometry, change);
                    let bound = match plan.outlook(geometry, node, beta) {
                        Outlook::AtMost(bound) => Some(bound),
                        Outlook::OpenLine(line) if plan.changes < most => {
                            plan.mend(geometry, node, line, beta, most)
                        }
                        _ => None,
                    };
                    if bound.is_some() {
                        return bound;
                    }
                }
                None
            },
        )
    }
}

/// A bound below `beta`, if changes against the `line` with these empty cells prove one.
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
    Plan::new(geometry, node, flipped).mend(
        geometry,
        node,
        line,
        beta,
        most_changes(geometry.layout().size),
    )
}
