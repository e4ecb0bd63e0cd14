//! Several threads on one question, and the limits that end their work.
//!
//! Every thread searches the same tree and shares results through the table. A thread marks the
//! large nodes that it is in, and the others leave those for last (Weill's ABDADA, 1996). Marks
//! only change the order, so a lost or false one does no harm, and nobody ever waits.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::{
    child::Child,
    table::{Slot, View},
    word::Word,
};

/// Nodes between two looks at the limits and at what the other threads have found.
const CHECK_INTERVAL: u64 = if cfg!(test) { 2 } else { 512 };
/// Nodes nearer than this to their horizon are too small to be worth sharing out.
const SHARED_HORIZON: i32 = if cfg!(test) { 0 } else { 14 };
const MARKS_PER_THREAD: usize = 512;

/// The search was ended before it had its answer.
#[derive(Clone, Copy, Debug)]
pub struct Halt;

/// What the threads on one question share.
pub struct Team<'a> {
    is_stopped: &'a (dyn Fn() -> bool + Sync),
    max_nodes: u64,
    nodes: AtomicU64,
    finished: AtomicBool,
    /// Empty for a thread that works alone.
    marks: Vec<AtomicU64>,
}

impl<'a> Team<'a> {
    pub fn new(
        threads: usize,
        max_nodes: u64,
        is_stopped: &'a (dyn Fn() -> bool + Sync),
    ) -> Team<'a> {
        let marks = if threads > 1 { (threads * MARKS_PER_THREAD).next_power_of_two() } else { 0 };
        Team {
            is_stopped,
            max_nodes,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
            marks: (0..marks).map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// Sends every thread home.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    fn mark<W: Word>(&self, slot: &Slot<W>) -> (&AtomicU64, u64) {
        let hash = slot.key.scatter();
        (&self.marks[hash as usize & (self.marks.len() - 1)], hash)
    }
}

/// One thread's dealings with its team.
pub struct Member<'a, W> {
    team: &'a Team<'a>,
    shared_horizon: i32,
    reported: u64,
    next_check: u64,
    /// The marked nodes that this thread is in, with their targets.
    path: Vec<(Slot<'a, W>, i32)>,
    /// The place in the path of a node that another thread has answered, and that answer.
    overtaken: Option<(usize, i32)>,
}

impl<'a, W: Word> Member<'a, W> {
    pub fn new(team: &'a Team<'a>) -> Member<'a, W> {
        let shared_horizon = if team.marks.is_empty() { i32::MAX } else { SHARED_HORIZON };
        Member {
            team,
            shared_horizon,
            reported: 0,
            next_check: 0,
            path: Vec::new(),
            overtaken: None,
        }
    }

    /// Halts a thread that has searched `nodes`, if its work is no longer wanted.
    #[inline(always)]
    pub fn check_in(&mut self, nodes: u64, table: &View) -> Result<(), Halt> {
        if nodes < self.next_check { Ok(()) } else { self.check(nodes, table) }
    }

    #[cold]
    fn check(&mut self, nodes: u64, table: &View) -> Result<(), Halt> {
        let (team, new) = (self.team, nodes - self.reported);
        let left = team.max_nodes.saturating_sub(team.nodes.fetch_add(new, Relaxed) + new);
        (self.reported, self.next_check) = (nodes, nodes + left.min(CHECK_INTERVAL));
        if left == 0 || team.finished.load(Relaxed) || (team.is_stopped)() {
            return Err(Halt);
        }
        let mut path = self.path.iter().enumerate();
        self.overtaken = path
            .find_map(|(place, (slot, target))| Some((place, table.probe(slot).answer(*target)?)));
        if self.overtaken.is_some() { Err(Halt) } else { Ok(()) }
    }

    /// Marks `node` if it is worth sharing out. If so, [`Member::leave`] must follow.
    #[inline(always)]
    pub fn enter(&mut self, node: &Child<'a, W>) -> bool {
        let shared = node.node.horizon(node.view.target) >= self.shared_horizon;
        if shared {
            let (mark, hash) = self.team.mark(&node.slot);
            mark.store(hash, Relaxed);
            self.path.push((node.slot, node.view.target));
        }
        shared
    }

    /// Unmarks the latest node. If the halt was because another thread answered it, that is over.
    pub fn leave(&mut self, answer: Result<i32, Halt>) -> Result<i32, Halt> {
        if let Some((slot, _)) = self.path.pop() {
            let (mark, hash) = self.team.mark(&slot);
            if mark.load(Relaxed) == hash {
                mark.store(0, Relaxed);
            }
        }
        let depth = self.path.len();
        self.overtaken
            .take_if(|(place, _)| *place == depth)
            .map_or(answer, |(_, theirs)| Ok(theirs))
    }

    /// Whether another thread seems to be in `node`. Only for the children of a marked node.
    pub fn is_taken(&self, node: &Child<W>) -> bool {
        let (mark, hash) = self.team.mark(&node.slot);
        mark.load(Relaxed) == hash
    }
}
