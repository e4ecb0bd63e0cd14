//! The search of self-play: Monte Carlo tree search by PUCT, on a graph, with proofs.
//!
//! It gives what training needs and alpha-beta does not: a share for each move, and the chance of a
//! draw. Each step walks down the moves that look best or are little tried, predicts one new position,
//! and carries the news back up. A position that two move orders reach has one node. Forced moves have
//! none, so a line of them costs one step however long it is.

use std::ops::Range;

use connect4_ai::Verdict;
use connect4_network::{Accumulator, Chances, Network};
use connect4_rules::{Cell, Column, Position};
use rustc_hash::FxHashMap;

use crate::sample::{certain, mean};

/// The weight of being likely and little tried, against the expected points.
const EXPLORATION: f32 = 1.0;
/// A move that has not been tried is taken to be so much worse than its position.
const FIRST_PLAY: f32 = 0.1;
/// It flattens the network's ranking, so that a move that it underrates still gets a look.
const TEMPERATURE: f32 = 1.3;

/// The nodes that stand for every position that the rules alone decide, for the side to move.
const LOST: u32 = 0;
const DRAWN: u32 = 1;
const WON: u32 = 2;
const ROOT: u32 = 3;
/// The child of a move that has not been tried.
const UNTRIED: u32 = u32::MAX;

#[derive(Clone, Debug)]
struct Node {
    position: Position,
    predicted: Chances,
    /// The mean of the prediction and of the moves, by their visits.
    chances: Chances,
    proof: Option<Verdict>,
    visits: u32,
    first_edge: u32,
    edges: u8,
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    child: u32,
    visits: u32,
    prior: f32,
    column: u8,
    /// The plies to the child: the move, and the forced moves after it.
    plies: u8,
}

/// What the search makes of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    pub column: Column,
    pub chances: Chances,
    pub proof: Option<Verdict>,
    pub visits: u32,
}

/// The search of one position.
#[derive(Debug)]
pub struct BestFirst {
    predictor: Accumulator,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_key: FxHashMap<u128, u32>,
    /// The node and the edge of each move from the root to where the walk is.
    path: Vec<(u32, u32)>,
    /// The edges that the predictor has followed, of which the next walk is likely to share some.
    followed: Vec<u32>,
}

impl BestFirst {
    /// `root` must have a move.
    pub fn new(network: Network, root: &Position) -> BestFirst {
        let predictor = Accumulator::new(network, root);
        let decided = [Verdict::Loss, Verdict::Draw, Verdict::Win].map(|verdict| {
            let (position, chances, proof) = (*root, certain(verdict), Some(verdict));
            Node {
                position,
                predicted: chances,
                chances,
                proof,
                visits: 0,
                first_edge: 0,
                edges: 0,
            }
        });
        let (edges, by_key, path, followed) = Default::default();
        let mut search =
            BestFirst { predictor, nodes: decided.into(), edges, by_key, path, followed };
        search.add_node(root, root.legal_moves());
        for edge in search.edges_of(ROOT) {
            search.path = vec![(ROOT, edge as u32)];
            search.expand();
            search.edges[edge].visits = 1;
        }
        search.update(ROOT);
        search
    }

    /// The proved outcome, if there is one.
    pub fn proof(&self) -> Option<Verdict> {
        self.nodes[ROOT as usize].proof
    }

    /// Each legal move.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.edges[self.edges_of(ROOT)].iter().filter_map(|edge| self.branch(edge))
    }

    /// The move to play. One that has been tried little must be clearly better.
    pub fn best(&self) -> Branch {
        let worth = |branch: &Branch| match branch.proof {
            Some(Verdict::Win) => 2.0,
            Some(Verdict::Loss) => -2.0 - 1.0 / branch.visits as f32,
            Some(Verdict::Draw) => 0.5,
            None => branch.chances.points() - 0.5 / (branch.visits as f32).sqrt(),
        };
        self.branches().max_by(|a, b| worth(a).total_cmp(&worth(b))).expect("the root has a move")
    }

    fn branch(&self, edge: &Edge) -> Option<Branch> {
        let child = self.nodes.get(edge.child as usize)?;
        let (chances, proof) = match edge.plies % 2 {
            0 => (child.chances, child.proof),
            _ => (-child.chances, child.proof.map(|verdict| -verdict)),
        };
        Some(Branch {
            column: Column::new(edge.column.into()),
            chances,
            proof,
            visits: edge.visits,
        })
    }

    fn edges_of(&self, node: u32) -> Range<usize> {
        let Node { first_edge, edges, .. } = self.nodes[node as usize];
        first_edge as usize..first_edge as usize + usize::from(edges)
    }

    /// Walks down once, and predicts at most one position.
    pub fn step(&mut self) {
        self.path.clear();
        let mut node = ROOT;
        while self.nodes[node as usize].proof.is_none() {
            let Some(index) = self.select(node) else { break };
            self.path.push((node, index as u32));
            let Edge { child, visits, .. } = self.edges[index];
            if child == UNTRIED {
                self.expand();
                break;
            } else if self.nodes[child as usize].visits > visits {
                // Another move order has already searched it more than this one asks for.
                break;
            }
            node = child;
        }
        // Its moves may all have been proved by way of other nodes.
        if self.path.last().is_none_or(|&(parent, _)| parent != node) {
            self.update(node);
        }
        while let Some((node, edge)) = self.path.pop() {
            self.edges[edge as usize].visits += 1;
            self.update(node);
        }
    }

    /// The edge with the best chances plus a bonus for being likely and little tried.
    fn select(&self, index: u32) -> Option<usize> {
        let node = &self.nodes[index as usize];
        let points = node.chances.points();
        // Where the outcome is nearly certain, all the differences in points are small.
        let spread = (4.0 * points * (1.0 - points)).max(0.05).sqrt();
        let exploration = EXPLORATION * spread * (node.visits as f32).sqrt();
        let untried = points - FIRST_PLAY * spread;
        let (mut best, mut highest) = (None, f32::MIN);
        for index in self.edges_of(index) {
            let edge = &self.edges[index];
            let points = match self.branch(edge) {
                Some(Branch { proof: Some(Verdict::Loss), .. }) => continue,
                Some(Branch { proof: Some(Verdict::Win), .. }) => return Some(index),
                Some(branch) => branch.chances.points(),
                None => untried,
            };
            let score = points + exploration * edge.prior / (1 + edge.visits) as f32;
            if score > highest {
                (best, highest) = (Some(index), score);
            }
        }
        best
    }

    /// Works out a node from its moves.
    fn update(&mut self, index: u32) {
        if self.nodes[index as usize].proof.is_some() {
            return;
        }
        let edges = &self.edges[self.edges_of(index)];
        let branches = || edges.iter().filter_map(|edge| self.branch(edge));
        let is_closed = branches().filter(|it| it.proof.is_some()).count() == edges.len();
        let proof = branches().filter_map(|it| it.proof).max();
        let proof = proof.filter(|&verdict| is_closed || verdict == Verdict::Win);
        // Nobody plays a move that is proved to lose, so it says nothing about the position.
        let playable = branches().filter(|it| it.proof != Some(Verdict::Loss));
        let own = (self.nodes[index as usize].predicted, 1.0);
        let chances = mean(playable.map(|it| (it.chances, it.visits as f32)).chain([own]));
        let visits = 1 + edges.iter().map(|edge| edge.visits).sum::<u32>();
        let node = &mut self.nodes[index as usize];
        (node.chances, node.proof, node.visits) = (proof.map_or(chances, certain), proof, visits);
    }

    /// Gives the last edge of the path its child.
    fn expand(&mut self) {
        let &(parent, edge) = self.path.last().expect("the path has an edge");
        let column = Column::new(self.edges[edge as usize].column.into());
        let (position, mut plies) = (self.nodes[parent as usize].position, 1);
        let child = match position.after(column) {
            Err(_) => LOST,
            Ok(next) if parent == ROOT && next.can_win_next() => WON,
            Ok(mut next) => loop {
                let safe = next.non_losing_moves();
                match (safe.len(), safe.iter().next()) {
                    _ if next.is_full() => break DRAWN,
                    (1, Some(forced)) => {
                        next.play_cell(forced).expect("a safe move does not win");
                        plies += 1;
                    }
                    (0, _) => break LOST,
                    _ => {
                        self.edges[edge as usize].plies = plies;
                        break self.by_key.get(&next.key()).copied().unwrap_or_else(|| {
                            self.follow_path();
                            self.add_node(&next, safe.iter().map(Cell::column))
                        });
                    }
                }
            },
        };
        self.edges[edge as usize] = Edge { child, plies, ..self.edges[edge as usize] };
    }

    /// Takes the predictor to the end of the path.
    fn follow_path(&mut self) {
        let shared = self.followed.iter().zip(&self.path).take_while(|(a, (_, b))| *a == b).count();
        for edge in self.followed.drain(shared..) {
            (0..self.edges[edge as usize].plies).for_each(|_| self.predictor.unmake());
        }
        for &(node, index) in &self.path[shared..] {
            let edge = self.edges[index as usize];
            let mut position = self.nodes[node as usize].position;
            let mut column = Column::new(edge.column.into());
            self.predictor.make(&position, column);
            for _ in 1..edge.plies {
                position.play(column).expect("the move was played before");
                column =
                    position.non_losing_moves().iter().next().expect("a move is forced").column();
                self.predictor.make(&position, column);
            }
            self.followed.push(index);
        }
    }

    fn add_node(&mut self, position: &Position, moves: impl Iterator<Item = Column>) -> u32 {
        let prediction = self.predictor.predict(position);
        let first_edge = self.edges.len();
        self.edges.extend(moves.map(|column| {
            let prior = (prediction.logits[column.index()] / TEMPERATURE).clamp(-40.0, 40.0).exp();
            Edge { child: UNTRIED, visits: 0, prior, column: column.index() as u8, plies: 0 }
        }));
        let edges = &mut self.edges[first_edge..];
        let total: f32 = edges.iter().map(|edge| edge.prior).sum();
        edges.iter_mut().for_each(|edge| edge.prior /= total);
        let index = self.nodes.len() as u32;
        self.nodes.push(Node {
            position: *position,
            predicted: prediction.chances,
            chances: prediction.chances,
            proof: None,
            visits: 1,
            first_edge: first_edge as u32,
            edges: edges.len() as u8,
        });
        self.by_key.insert(position.key(), index);
        index
    }
}
