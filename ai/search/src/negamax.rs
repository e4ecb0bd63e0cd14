//! The search: a null-window negamax.
//!
//! Each call asks whether the mover scores at least a *target*. An *answer* at or above the target
//! is a lower bound on the score, and one below it is an upper bound.

use super::{
    bounds::Bounds,
    child::{Child, Examined},
    geometry::Geometry,
    history::History,
    lanes::Lanes,
    order::{Ranker, Weights},
    queue::Queue,
    table::View,
    team::{Halt, Member},
    word::Word,
};

/// One thread's search.
pub struct Searcher<'a, G: Geometry> {
    pub geometry: G,
    pub table: View<'a>,
    pub weights: &'a Weights,
    pub history: History,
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

        // Then the table. Ranking the moves first gives their buckets the time to load.
        if count > 1 {
            Ranker::new(&self.geometry, this, self.weights, &self.history).rank(children);
        }
        let mut queue = Queue::new();
        for (index, child) in children.iter().enumerate() {
            match child.look_up(&self.table) {
                Some(score) if score >= target => return Ok(score),
                Some(score) => best = best.max(score),
                None => queue.push(index, child.rank),
            }
        }

        // Then search the rest, the most promising first.
        let mut failed = G::Word::ZERO;
        // Threads all take the first move, which usually decides, and share out the others.
        let is_taken = |member: &Member<_>, failed: G::Word, index: usize| {
            shared && failed.any() && member.is_taken(&children[index])
        };
        while let Some(index) = queue.pop(|index| is_taken(&self.member, failed, index)) {
            let child = &children[index];
            let score = match shared.then(|| child.look_up(&self.table)).flatten() {
                Some(found_meanwhile) => found_meanwhile,
                None => child.view.for_parent(self.search(child, stack)?),
            };
            if score >= target {
                self.history.record(this, child.cell, failed);
                return Ok(score);
            }
            best = best.max(score);
            failed |= child.cell;
        }
        Ok(best)
    }
}
