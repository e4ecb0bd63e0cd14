//! The search: fail-soft negamax with a null window.
//!
//! Each call tests whether the mover scores at least `beta`. A result at or above beta is a lower
//! bound on the score, and a result below it is an upper bound.

use connect4_rules::{Cells, Column};

use crate::{
    bounds::Bounds,
    child::{Child, Examined},
    geometry::Geometry,
    guide::{Candidate, Guidance, Question},
    history::History,
    order::{Ranker, Weights},
    parallel::{Aborted, Worker},
    queue::{self, Queue},
    simd::Lanes,
    table::TableView,
    word::Word,
};

/// Nearer than this to the horizon, a search costs too little for the book to be worth a look.
const MIN_BOOK_HORIZON: i32 = 16;

/// An opening book, as the search consults it.
#[derive(Clone, Copy)]
pub struct BookProbe<'a> {
    /// The most discs of any position in it.
    pub max_discs: usize,
    /// The exact score of the position with these discs of the mover and of the opponent.
    pub score: &'a (dyn Fn(Cells, Cells) -> Option<i8> + Sync),
}

impl BookProbe<'_> {
    /// The exact score of the move to `child`, if the book has it.
    #[inline(never)]
    fn look_up<G: Geometry>(self, geometry: &G, child: &Child<G::Word>) -> Option<i32> {
        let score =
            (self.score)(geometry.export(child.node.mover), geometry.export(child.node.opponent))?;
        Some(child.perspective.for_parent(score.into()))
    }
}

/// One thread's search.
pub struct Searcher<'a, G: Geometry> {
    pub geometry: G,
    pub table: TableView<'a>,
    pub book: Option<BookProbe<'a>>,
    pub weights: &'a Weights,
    pub guidance: Guidance<'a>,
    pub history: History,
    pub worker: Worker<'a, G::Word>,
    pub nodes: u64,
}

impl<'a, G: Geometry> Searcher<'a, G> {
    /// Searches `this` and stores the result. `stack` has room for the children along any path.
    pub fn search(
        &mut self,
        this: &Child<'a, G::Word>,
        stack: &mut [Child<'a, G::Word>],
        is_large: bool,
    ) -> Result<i32, Aborted> {
        // The closure is only there to have the body compiled for the instruction set of `G`.
        G::Lanes::enter(
            #[inline(always)]
            move || {
                self.worker.poll(self.nodes, &self.table)?;
                let nodes_before = self.nodes;
                self.nodes += 1;
                let is_shared = self.worker.enter(this);
                let mut result = self.expand(this, stack, is_shared, is_large);
                if is_shared {
                    result = self.worker.leave(result);
                }
                let bounds = Bounds::from_result(result?, this.perspective.beta);
                self.table.store(this.slot, bounds, self.nodes - nodes_before);
                result
            },
        )
    }

    /// The children of `queue` as the guide ranks them, and a bit for the index of each large one.
    #[inline(never)]
    fn guided(
        &mut self,
        this: &Child<G::Word>,
        children: &[Child<G::Word>],
        queue: &Queue,
    ) -> (Queue, u32) {
        let geometry = &self.geometry;
        let mut candidates =
            [Candidate { column: Column::new(0), rank: 0, is_large: false }; queue::CAPACITY];
        for (candidate, index) in candidates.iter_mut().zip(queue.indices()) {
            candidate.column = geometry.column_of(children[index].cell);
            candidate.rank = children[index].rank;
        }
        if let Some(guide) = self.guidance.guide(geometry.layout().size) {
            let question = Question::new(geometry, &this.node, this.perspective.beta);
            guide.advise(&question, &mut candidates[..queue.len()]);
        }
        let (mut guided, mut large) = (Queue::new(), 0);
        for (index, candidate) in queue.indices().zip(candidates) {
            guided.push(index, candidate.rank);
            large |= u32::from(candidate.is_large) << index;
        }
        (guided, large)
    }

    #[inline(always)]
    fn expand(
        &mut self,
        this: &Child<'a, G::Word>,
        stack: &mut [Child<'a, G::Word>],
        is_shared: bool,
        is_large: bool,
    ) -> Result<i32, Aborted> {
        let beta = this.perspective.beta;
        // Moves that lose at once are left out: none beats a move that does not.
        let mut best = this.node.worst_case();

        // First the rules, which decide many moves without a search.
        let mut count = 0;
        for cell in this.moves.bits() {
            match this.examine(&self.geometry, &self.table, cell, &mut self.nodes) {
                Examined::Decided(score) if score >= beta => return Ok(score),
                Examined::Decided(score) => best = best.max(score),
                Examined::Open(child) => (stack[count], count) = (child, count + 1),
            }
        }
        let (children, stack) = stack.split_at_mut(count);

        // Ranking the moves now gives their buckets the time to load.
        if count > 1 {
            Ranker::new(&self.geometry, this, self.weights, &self.history).rank(children);
        }

        // Then the table and the book, which may cut off too (enhanced transposition cutoff).
        let mut queue = Queue::new();
        let discs = self.geometry.layout().size.area() - this.node.empties as usize;
        let book = self
            .book
            .filter(|book| discs < book.max_discs && this.node.horizon(beta) > MIN_BOOK_HORIZON);
        for (index, child) in children.iter().enumerate() {
            match child.look_up(&self.table).or_else(|| book?.look_up(&self.geometry, child)) {
                Some(score) if score >= beta => return Ok(score),
                Some(score) => best = best.max(score),
                None => queue.push(index, child.rank),
            }
        }

        let mut large = if is_large { u32::MAX } else { 0 };
        if is_large && this.node.horizon(beta) >= self.guidance.min_horizon && queue.len() > 1 {
            (queue, large) = self.guided(this, children, &queue);
        }

        // Then search the rest, the most promising first.
        let mut failed = G::Word::ZERO;
        loop {
            // Threads all take the first move, which usually decides, and share out the others.
            let is_busy = |index: usize| {
                is_shared && failed.any() && self.worker.is_busy(children[index].slot.key)
            };
            let Some(index) = queue.pop(is_busy) else { return Ok(best) };
            let child = &children[index];
            let is_large = large >> index & 1 == 1;
            // Another thread may have searched this child by now.
            let known = if is_shared { child.look_up(&self.table) } else { None };
            let score = match known {
                Some(score) => score,
                None => child.perspective.for_parent(self.search(child, stack, is_large)?),
            };
            if score >= beta {
                self.history.record(this, child.cell, failed);
                return Ok(score);
            }
            best = best.max(score);
            failed |= child.cell;
        }
    }
}
