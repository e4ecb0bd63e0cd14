//! Several threads on one search, and the limits that end their work.
//!
//! Every thread searches the same tree and shares results through the table. A thread marks the
//! large nodes that it is in as busy, and the others leave those for last (Weill's ABDADA, 1996).
//! Marks only change the order, so a lost or false one does no harm, and nobody ever waits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::{
    child::Child,
    key::Key,
    table::{Slot, TableView},
    word::Word,
};

const MARKS_PER_THREAD: usize = 512;

/// How finely threads share a search. Tests lower these, to put threads on positions that are small
/// enough for minimax to check.
#[derive(Clone, Copy, Debug)]
pub struct Sharing {
    /// A search that takes fewer nodes than this is not worth starting threads for.
    pub solo_nodes: u64,
    /// Nodes nearer than this to their horizon are too small to be worth sharing out.
    pub min_horizon: i32,
    /// The nodes between two looks at the limits and at what the other threads have found.
    pub poll_interval: u64,
}

impl Default for Sharing {
    fn default() -> Sharing {
        Sharing { solo_nodes: 2_000, min_horizon: 14, poll_interval: 512 }
    }
}

/// The search was ended before it had its result.
#[derive(Clone, Copy, Debug)]
pub struct Aborted;

/// What the threads of one search share.
pub struct Shared<'a> {
    sharing: Sharing,
    is_stopped: &'a (dyn Fn() -> bool + Sync),
    max_nodes: u64,
    nodes: AtomicU64,
    is_finished: AtomicBool,
    /// The hashes of the busy nodes. Empty for a thread that works alone.
    marks: Vec<AtomicU64>,
}

impl<'a> Shared<'a> {
    pub fn new(
        threads: usize,
        sharing: Sharing,
        max_nodes: u64,
        is_stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Shared<'a> {
        let marks = if threads > 1 { (threads * MARKS_PER_THREAD).next_power_of_two() } else { 0 };
        Shared {
            sharing,
            is_stopped,
            max_nodes,
            nodes: AtomicU64::new(0),
            is_finished: AtomicBool::new(false),
            marks: (0..marks).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// Aborts every thread.
    pub fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }

    fn mark(&self, hash: u64) -> &AtomicU64 {
        &self.marks[hash as usize & (self.marks.len() - 1)]
    }
}

/// One thread's part in a shared search.
pub struct Worker<'a, W> {
    shared: &'a Shared<'a>,
    min_shared_horizon: i32,
    nodes_reported: u64,
    next_poll: u64,
    /// The slot and the beta of each node that this thread has marked, from the root down.
    path: Vec<(Slot<'a, W>, i32)>,
    /// The place in the path of a node that another thread has finished, and its result.
    overtaken: Option<(usize, i32)>,
}

impl<'a, W: Word> Worker<'a, W> {
    pub fn new(shared: &'a Shared<'a>) -> Worker<'a, W> {
        let is_alone = shared.marks.is_empty();
        Worker {
            shared,
            min_shared_horizon: if is_alone { i32::MAX } else { shared.sharing.min_horizon },
            nodes_reported: 0,
            next_poll: 0,
            path: Vec::new(),
            overtaken: None,
        }
    }

    /// Aborts a thread that has searched `nodes`, if its work is no longer wanted.
    #[inline(always)]
    pub fn poll(&mut self, nodes: u64, table: &TableView) -> Result<(), Aborted> {
        if nodes < self.next_poll { Ok(()) } else { self.poll_now(nodes, table) }
    }

    #[cold]
    fn poll_now(&mut self, nodes: u64, table: &TableView) -> Result<(), Aborted> {
        let (shared, new_nodes) = (self.shared, nodes - self.nodes_reported);
        let all_nodes = shared.nodes.fetch_add(new_nodes, Relaxed) + new_nodes;
        let nodes_left = shared.max_nodes.saturating_sub(all_nodes);
        self.nodes_reported = nodes;
        self.next_poll = nodes + nodes_left.min(shared.sharing.poll_interval);
        if nodes_left == 0 || shared.is_finished.load(Relaxed) || (shared.is_stopped)() {
            return Err(Aborted);
        }
        let mut path = self.path.iter().enumerate();
        self.overtaken =
            path.find_map(|(place, &(slot, beta))| Some((place, table.probe(slot).result(beta)?)));
        if self.overtaken.is_some() { Err(Aborted) } else { Ok(()) }
    }

    /// Marks a node as busy if it is worth sharing out. If so, [`Worker::leave`] must follow.
    #[inline(always)]
    pub fn enter(&mut self, child: &Child<'a, W>) -> bool {
        let is_shared = child.node.horizon(child.perspective.beta) >= self.min_shared_horizon;
        if is_shared {
            let hash = child.slot.key.hash();
            self.shared.mark(hash).store(hash, Relaxed);
            self.path.push((child.slot, child.perspective.beta));
        }
        is_shared
    }

    /// Unmarks the latest node. If its search was aborted because another thread had finished it,
    /// returns that thread's result in place of the abort.
    pub fn leave(&mut self, result: Result<i32, Aborted>) -> Result<i32, Aborted> {
        if let Some((Slot { key, .. }, _)) = self.path.pop() {
            let mark = self.shared.mark(key.hash());
            if mark.load(Relaxed) == key.hash() {
                mark.store(0, Relaxed);
            }
        }
        let depth = self.path.len();
        let theirs = self.overtaken.take_if(|(place, _)| *place == depth);
        theirs.map_or(result, |(_, result)| Ok(result))
    }

    /// Whether another thread seems to be in the node of `key`, a child of a marked node.
    pub fn is_busy(&self, key: Key<W>) -> bool {
        self.shared.mark(key.hash()).load(Relaxed) == key.hash()
    }
}
