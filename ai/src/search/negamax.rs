//! The search: a null-window negamax.
//!
//! Each call asks whether the mover scores at least a *target*. An *answer* at or above the target
//! is a lower bound on the score, and one below it is an upper bound.

use super::{
    bounds::Bounds,
    child::{Child, Examined},
    geometry::Geometry,
    lanes::Lanes,
    order::{Queue, Ranker},
    table::View,
    team::{Halt, Member},
    weights::Weights,
    word::Word,
};

/// One thread's search.
pub struct Searcher<'a, G: Geometry> {
    pub geometry: G,
    pub table: View<'a>,
    pub weights: &'a Weights,
    pub member: Member<'a, G::Word>,
    pub nodes: u64,
}

impl<'a, G: Geometry> Searcher<'a, G> {
    /// Answers the question of `this`. `stack` has room for the children of all its descendants.
    pub fn search(
        &mut self,
        this: &Child<'a, G::Word>,
        stack: &mut [Child<'a, G::Word>],
    ) -> Result<i32, Halt> {
        G::Lanes::enter(
            #[inline(always)]
            move || {
                self.member.check_in(self.nodes, &self.table)?;
                let start = self.nodes;
                self.nodes += 1;
                let shared = self.member.enter(this);
                let mut answer = self.expand(this, stack, shared);
                if shared {
                    answer = self.member.leave(answer);
                }
                let bounds = Bounds::from_answer(answer?, this.view.target);
                self.table.store(&this.slot, bounds, self.nodes - start);
                answer
            },
        )
    }

    #[inline(always)]
    fn expand(
        &mut self,
        this: &Child<'a, G::Word>,
        stack: &mut [Child<'a, G::Word>],
        shared: bool,
    ) -> Result<i32, Halt> {
        let target = this.view.target;
        // Moves that lose at once are left out: none beats a move that does not.
        let mut best = this.node.worst_case();

        // First what needs no search. One move that reaches the target answers the question.
        let mut count = 0;
        for cell in this.moves.bits() {
            match this.examine(&self.geometry, &self.table, cell, &mut self.nodes) {
                Examined::Answered(score) if score >= target => return Ok(score),
                Examined::Answered(score) => best = best.max(score),
                Examined::Open(child) => (stack[count], count) = (child, count + 1),
            }
        }
        let (children, stack) = stack.split_at_mut(count);

        // Then the table, whose buckets have been loading meanwhile.
        let mut queue = Queue::new();
        for (index, child) in children.iter().enumerate() {
            match self
                .table
                .probe(&child.slot)
                .answer(child.view.target)
                .map(|score| child.view.for_parent(score))
            {
                Some(score) if score >= target => return Ok(score),
                Some(score) => best = best.max(score),
                None => queue.push(index),
            }
        }

        // Then search the rest, the most promising first.
        if queue.len() > 1 {
            let ranker = Ranker::new(&self.geometry, this, self.weights);
            queue.rank(
                #[inline(always)]
                |index| ranker.rank(&children[index]),
            );
        }
        // Threads all take the first move, which usually decides, and share out the others.
        let mut spread = false;
        while let Some(index) = queue.pop(|index| spread && self.member.is_taken(&children[index]))
        {
            let child = &children[index];
            let known =
                if shared { self.table.probe(&child.slot).answer(child.view.target) } else { None };
            let score = child.view.for_parent(match known {
                Some(score) => score,
                None => self.search(child, stack)?,
            });
            if score >= target {
                return Ok(score);
            }
            best = best.max(score);
            spread = shared;
        }
        Ok(best)
    }
}
