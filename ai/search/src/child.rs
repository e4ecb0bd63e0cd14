//! All that can be learned of a move without searching it.

use crate::{
    geometry::Geometry,
    key::{Key, Live},
    node::{Forced, Node},
    pairing,
    table::{Slot, TableView},
    tactics,
    word::Word,
};

/// A parent's null window as a child sees it. In plain negamax a child's score is always negated,
/// but forced moves can leave either side to move.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    pub beta: i32,
    /// 1 if the parent's mover is to move again, and otherwise -1.
    sign: i32,
}

impl Perspective {
    #[inline(always)]
    pub fn new<W: Word>(parent: &Node<W>, child: &Node<W>, beta: i32) -> Perspective {
        // The parent reaches `beta` unless its opponent reaches `1 - beta`.
        let is_turned = i32::from(!child.has_mover_of(parent));
        let sign = 1 - 2 * is_turned;
        Perspective { beta: is_turned + sign * beta, sign }
    }

    #[inline(always)]
    pub fn for_parent(self, score: i32) -> i32 {
        score * self.sign
    }
}

/// A quiet node that has to be searched.
#[derive(Clone, Copy)]
pub struct Child<'a, W> {
    pub node: Node<W>,
    pub moves: W,
    /// The parent's move that led here.
    pub cell: W,
    pub perspective: Perspective,
    pub live: Live<W>,
    pub slot: Slot<'a, W>,
    /// Its promise among its siblings.
    pub rank: i32,
}

pub enum Examined<'a, W> {
    /// A rule gave the result of this move, for the parent.
    Decided(i32),
    Open(Child<'a, W>),
}

impl<'a, W: Word> Child<'a, W> {
    pub fn root<G: Geometry<Word = W>>(
        geometry: &G,
        table: &TableView<'a>,
        node: Node<W>,
        moves: W,
        beta: i32,
    ) -> Child<'a, W> {
        let (live, perspective) =
            (Live::new(geometry, &node), Perspective::new(&node, &node, beta));
        let slot = table.slot(Key::new(geometry, &node, &live));
        Child { node, moves, cell: W::ZERO, perspective, live, slot, rank: 0 }
    }

    /// The result of this move for the parent, if the table makes its search needless.
    #[inline(always)]
    pub fn look_up(&self, table: &TableView) -> Option<i32> {
        let result = table.probe(self.slot).result(self.perspective.beta);
        result.map(|score| self.perspective.for_parent(score))
    }

    /// Plays `cell` and the forced moves after it, and tries the rules, the cheapest first.
    #[inline(always)]
    pub fn examine<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        table: &TableView<'a>,
        cell: W,
        nodes: &mut u64,
    ) -> Examined<'a, W> {
        let (node, moves) = match self.node.play(geometry, cell).play_forced_moves(geometry) {
            Forced::GameOver(score) => return Examined::Decided(-score),
            Forced::Quiet { node, moves } => (node, moves),
        };
        let perspective = Perspective::new(&self.node, &node, self.perspective.beta);
        let beta = perspective.beta;
        let decided = |score| Examined::Decided(perspective.for_parent(score));

        if let Some(limit) = node.limits().result(beta) {
            return decided(limit);
        }
        if tactics::has_stacked_win(&node, moves) {
            return decided(node.best_case());
        }
        if let Some(bound) = pairing::bound_below(geometry, &node, beta) {
            return decided(bound);
        }
        if node.horizon(beta) <= tactics::HORIZON {
            return decided(tactics::search(geometry, &node, moves, beta, nodes));
        }
        let live = Live::new(geometry, &node);
        // The side that needs a win cannot have it if it has no line left.
        let attackers_cells = if beta > 0 { live.mover } else { live.opponent };
        if !attackers_cells.any() {
            return decided(0);
        }
        let slot = table.slot(Key::new(geometry, &node, &live));
        Examined::Open(Child { node, moves, cell, perspective, live, slot, rank: 0 })
    }
}
