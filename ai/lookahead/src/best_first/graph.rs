//! The positions that the search has met, and the moves between them.
//!
//! Threads share it without locks. A race can lose a visit or store a position twice, which only
//! wastes a little work. A proof is never wrong, as it is made only from other proofs, and a node is
//! whole before another thread can find it.

use std::sync::atomic::{
    AtomicU8, AtomicU16, AtomicU32, AtomicU64, AtomicUsize,
    Ordering::{Acquire, Relaxed, Release},
};

use connect4_rules::{Column, Position};

use super::finding::{Finding, SharedFinding, Summary};
use crate::cache::index_of;

pub const ROOT: usize = 0;
/// It begins with room for so many nodes and doubles, so that a short search waits for little memory.
const FIRST_NODES: usize = 256;
pub const MOST_BYTES: usize = 48 << 20;

#[derive(Debug, Default)]
pub struct Node {
    /// It is whole, so no proof is taken for that of another position.
    key: [AtomicU64; 2],
    predicted: SharedFinding,
    /// For the side to move.
    pub finding: SharedFinding,
    visits: AtomicU32,
    edges: AtomicU8,
}

impl Node {
    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    fn key(&self) -> u128 {
        u128::from(self.key[0].load(Relaxed)) | u128::from(self.key[1].load(Relaxed)) << 64
    }
}

/// A move, together with the forced moves after it.
#[derive(Debug, Default)]
pub struct Edge {
    /// Twice the node that it leads to, plus 1 if the other side is to move there. 0 if it has none.
    child: AtomicU32,
    visits: AtomicU32,
    /// For the side that makes it, as of the last visit.
    pub finding: SharedFinding,
    prior: AtomicU16,
    column: AtomicU8,
}

impl Edge {
    /// The node that it leads to, and whether the other side is to move there.
    pub fn child(&self) -> Option<(usize, bool)> {
        let bits = self.child.load(Acquire) as usize;
        (bits > 0).then_some((bits / 2, bits % 2 == 1))
    }

    pub fn set_child(&self, child: Option<(usize, bool)>) {
        let bits = child.map_or(0, |(node, is_others)| 2 * node + usize::from(is_others));
        self.child.store(bits as u32, Release);
    }

    pub fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    pub fn visit(&self) {
        self.visits.store(self.visits().saturating_add(1), Relaxed);
    }

    /// The chance that it is the best move, as the predictor has it.
    pub fn prior(&self) -> f32 {
        f32::from(self.prior.load(Relaxed)) * (1.0 / f32::from(u16::MAX))
    }

    pub fn column(&self) -> Column {
        Column::new(self.column.load(Relaxed).into())
    }
}

#[derive(Debug)]
pub struct Graph {
    nodes: Vec<Node>,
    /// So many for each node as the board is wide.
    edges: Vec<Edge>,
    width: usize,
    used: AtomicUsize,
    /// Each node but the root, by the hash of its key, with linear probing.
    index: Vec<AtomicU32>,
    pub most_bytes: usize,
}

impl Graph {
    pub fn new(width: usize) -> Graph {
        let (nodes, edges, used, index) = Default::default();
        let mut graph = Graph { nodes, edges, width, used, index, most_bytes: MOST_BYTES };
        graph.resize(FIRST_NODES);
        graph
    }

    pub fn node(&self, node: usize) -> &Node {
        &self.nodes[node]
    }

    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[node * self.width..][..self.nodes[node].edges.load(Relaxed).into()]
    }

    pub fn find(&self, position: &Position) -> Option<usize> {
        let nodes = self.slots(position.key()).map(|slot| slot.load(Acquire) as usize);
        nodes
            .take_while(|&node| node != ROOT)
            .find(|&node| self.nodes[node].key() == position.key())
    }

    /// Adds `position`, with each of its `moves` and their priors. There must be [room](Graph::room).
    pub fn add(
        &self,
        position: &Position,
        predicted: Finding,
        moves: impl Iterator<Item = (Column, f32)>,
    ) -> usize {
        let number = self.used.fetch_add(1, Relaxed);
        let (node, key, mut count) = (&self.nodes[number], position.key(), 0);
        for (edge, (column, prior)) in self.edges[number * self.width..].iter().zip(moves) {
            edge.set_child(None);
            edge.visits.store(0, Relaxed);
            edge.finding.set(None);
            edge.prior.store(((prior * f32::from(u16::MAX)) as u16).max(1), Relaxed);
            edge.column.store(column.index() as u8, Relaxed);
            count += 1;
        }
        node.key[0].store(key as u64, Relaxed);
        node.key[1].store((key >> 64) as u64, Relaxed);
        node.predicted.set(Some(predicted));
        node.finding.set(Some(predicted));
        node.visits.store(1, Relaxed);
        node.edges.store(count, Relaxed);
        self.register(number);
        number
    }

    fn register(&self, node: usize) {
        let free = self.slots(self.nodes[node].key()).find(|slot| slot.load(Relaxed) == 0);
        free.expect("the index is at most half full").store(node as u32, Release);
    }

    fn slots(&self, key: u128) -> impl Iterator<Item = &AtomicU32> {
        let (before, after) = self.index.split_at(index_of(key, self.index.len().ilog2() as usize));
        after.iter().chain(before)
    }

    /// Works out a node from its moves.
    pub fn update(&self, number: usize) {
        let (node, mut summary, mut visits) = (&self.nodes[number], Summary::default(), 1u32);
        for edge in self.edges(number) {
            summary.add(&edge.finding, edge.visits());
            visits = visits.saturating_add(edge.visits());
        }
        node.visits.store(visits, Relaxed);
        node.finding.set(Some(summary.finish(&node.predicted)));
    }

    /// The nodes that may yet be added. If there are none, it first makes room for more.
    pub fn room(&mut self) -> usize {
        if *self.used.get_mut() == self.nodes.len() && !self.grow() {
            self.prune();
        }
        self.nodes.len() - *self.used.get_mut()
    }

    /// Memory may also be refused, as on a phone.
    fn grow(&mut self) -> bool {
        let node_bytes = size_of::<Node>() + self.width * size_of::<Edge>() + 2 * size_of::<u32>();
        let more = self.nodes.len();
        let has_memory = 2 * more * node_bytes <= self.most_bytes
            && self.edges.try_reserve_exact(more * self.width).is_ok()
            && self.nodes.try_reserve_exact(more).is_ok()
            && self.index.try_reserve_exact(2 * more).is_ok();
        if has_memory {
            self.resize(2 * more);
        }
        has_memory
    }

    fn resize(&mut self, nodes: usize) {
        self.nodes.resize_with(nodes, Node::default);
        self.edges.resize_with(nodes * self.width, Edge::default);
        self.index.clear();
        self.index.resize_with(2 * nodes, AtomicU32::default);
        (1..self.used.load(Relaxed)).for_each(|node| self.register(node));
    }

    /// Forgets the half of the nodes with the fewest visits. The moves to them keep their findings, and
    /// the next visit grows the node again.
    fn prune(&mut self) {
        let mut numbers: Vec<u32> = self.nodes.iter().map(Node::visits).collect();
        let median = *numbers.select_nth_unstable(self.nodes.len() / 2).1;
        let mut kept = 0;
        for (node, number) in numbers.iter_mut().enumerate() {
            *number = 0;
            if node == ROOT || self.nodes[node].visits() > median {
                self.nodes.swap(kept, node);
                (0..self.width)
                    .for_each(|i| self.edges.swap(kept * self.width + i, node * self.width + i));
                (*number, kept) = (kept as u32, kept + 1);
            }
        }
        for edge in (0..kept).flat_map(|node| self.edges(node)) {
            let moved = edge.child().map(|(node, is_others)| (numbers[node] as usize, is_others));
            edge.set_child(moved.filter(|&(node, _)| node != ROOT));
        }
        self.used = kept.into();
        self.resize(self.nodes.len());
    }
}
