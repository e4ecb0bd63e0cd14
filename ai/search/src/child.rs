//! All that can be learned of a move without searching it.

use super::{
    geometry::Geometry,
    key::{Key, Live},
    node::{Node, Settled},
    pairing,
    table::{Slot, View},
    tactics,
    word::Word,
};

/// A parent's question as a descendant must answer it. Forced moves can leave either side to move.
#[derive(Clone, Copy, Debug)]
pub struct Perspective {
    pub target: i32,
    /// -1 if the sides have changed, else 0.
    turned: i32,
}

impl Perspective {
    #[inline(always)]
    pub fn new<W: Word>(parent: &Node<W>, child: &Node<W>, target: i32) -> Perspective {
        let turned = i32::from(child.has_mover_of(parent)) - 1;
        // The parent reaches `target` unless its opponent reaches `1 - target`.
        Perspective { target: (target ^ turned) - 2 * turned, turned }
    }

    #[inline(always)]
    pub fn for_parent(self, score: i32) -> i32 {
        (score ^ self.turned) - self.turned
    }
}

/// A quiet node and the question that it has to be searched for.
#[derive(Clone, Copy)]
pub struct Child<'a, W> {
    pub node: Node<W>,
    pub moves: W,
    /// The parent's move that led here.
    pub cell: W,
    pub view: Perspective,
    pub live: Live<W>,
    pub slot: Slot<'a, W>,
    /// Its promise among its siblings.
    pub rank: i32,
}

pub enum Examined<'a, W> {
    /// The answer to the parent's question for this move.
    Answered(i32),
    Open(Child<'a, W>),
}

impl<'a, W: Word> Child<'a, W> {
    pub fn root<G: Geometry<Word = W>>(
        geometry: &G,
        table: &View<'a>,
        node: Node<W>,
        moves: W,
        target: i32,
    ) -> Child<'a, W> {
        let live = Live::new(geometry, &node);
        let slot = table.slot(Key::new(geometry, &node, &live));
        Child {
            node,
            moves,
            cell: W::ZERO,
            view: Perspective::new(&node, &node, target),
            live,
            slot,
            rank: 0,
        }
    }

    /// The table's answer to the parent's question for this move, if it has one.
    #[inline(always)]
    pub fn look_up(&self, table: &View) -> Option<i32> {
        table.probe(&self.slot).answer(self.view.target).map(|score| self.view.for_parent(score))
    }

    /// Plays `cell` and the forced moves after it, and tries the bounds, cheapest first.
    #[inline(always)]
    pub fn examine<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        table: &View<'a>,
        cell: W,
        nodes: &mut u64,
    ) -> Examined<'a, W> {
        let (node, moves) = match self.node.play(geometry, cell).settle(geometry) {
            Settled::Over(score) => return Examined::Answered(-score),
            Settled::Quiet { node, moves } => (node, moves),
        };
        let view = Perspective::new(&self.node, &node, self.view.target);
        let answered = |score| Examined::Answered(view.for_parent(score));

        if let Some(limit) = node.limits().answer(view.target) {
            return answered(limit);
        }
        if tactics::has_stacked_win(&node, moves) {
            return answered(node.best_case());
        }
        if let Some(bound) = pairing::bound_below(geometry, &node, view.target) {
            return answered(bound);
        }
        if node.horizon(view.target) <= tactics::HORIZON {
            return answered(tactics::answer(geometry, &node, moves, view.target, nodes));
        }
        let live = Live::new(geometry, &node);
        // A side with no line left cannot win.
        if !if view.target > 0 { live.mover } else { live.waiter }.any() {
            return answered(0);
        }
        let slot = table.slot(Key::new(geometry, &node, &live));
        Examined::Open(Child { node, moves, cell, view, live, slot, rank: 0 })
    }
}
