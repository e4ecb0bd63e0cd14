//! The search of one position, which pauses whenever it needs the network.

use std::ops::Range;

use connect4_rules::{Column, Position};
use fastrand::Rng;

use crate::{Puct, network::Cache};

/// A move, and what has come of it for the side that plays it.
#[derive(Clone, Debug, Default)]
struct Node {
    column: u8,
    prior: f32,
    visits: u32,
    total: f32,
    children: Range<u32>,
}

#[derive(Debug)]
pub struct Tree {
    root: Position,
    /// The root comes first, and the children of each node are together.
    nodes: Vec<Node>,
    /// The way to the leaf in hand, and its position.
    path: Vec<usize>,
    leaf: Position,
}

impl Tree {
    /// The search of `root`, which is not full.
    pub fn new(root: Position) -> Tree {
        Tree { root, nodes: vec![Node::default()], path: vec![0], leaf: root }
    }

    /// Searches until it has made its simulations, which it returns true for, or `cache` lacks a leaf.
    /// `noise` is the share of the root's priors that is random.
    pub fn advance(&mut self, puct: &Puct, cache: &mut Cache, noise: f32, rng: &mut Rng) -> bool {
        // The first visit of the root only expands it.
        while self.nodes[0].visits <= puct.simulations.max(1) {
            let ending = if self.path.is_empty() { self.descend(puct.exploration) } else { None };
            let value = match ending {
                Some(value) => value,
                None => {
                    let Some((logits, value)) = cache.get(&self.leaf) else { return false };
                    self.expand(logits);
                    if self.path.len() == 1 {
                        self.add_noise(noise, rng);
                    }
                    -value
                }
            };
            for (index, sign) in self.path.drain(..).rev().zip([1.0, -1.0].into_iter().cycle()) {
                self.nodes[index].visits += 1;
                self.nodes[index].total += sign * value;
            }
        }
        true
    }

    /// Each legal move, with its share of the visits. The best is first: of equally visited moves, the one
    /// that did best.
    pub fn shares(&self) -> Vec<(Column, f32)> {
        let mut moves = Vec::from_iter(&self.nodes[self.children(0)]);
        moves.sort_by(|a, b| b.visits.cmp(&a.visits).then(b.total.total_cmp(&a.total)));
        let visits = (self.nodes[0].visits - 1) as f32;
        moves.iter().map(|it| (Column::new(it.column.into()), it.visits as f32 / visits)).collect()
    }

    /// The share of the visits for each column, from the left.
    pub fn policy(&self) -> Vec<f32> {
        let mut policy = vec![0.0; self.root.size().width()];
        self.shares().into_iter().for_each(|(column, share)| policy[column.index()] = share);
        policy
    }

    /// The mean of all that the search has seen, for the side to move.
    pub fn value(&self) -> f32 {
        -self.nodes[0].total / self.nodes[0].visits as f32
    }

    fn children(&self, index: usize) -> Range<usize> {
        let children = &self.nodes[index].children;
        children.start as usize..children.end as usize
    }

    /// Walks down to a leaf. If its move ends the game, returns the outcome for the side that plays it.
    fn descend(&mut self, exploration: f32) -> Option<f32> {
        let mut index = 0;
        self.leaf = self.root;
        self.path.push(index);
        while !self.children(index).is_empty() {
            let weight = exploration * (self.nodes[index].visits as f32).sqrt();
            // As in AlphaZero, a move that has not been tried counts as a draw.
            let appeal = |&child: &usize| {
                let Node { prior, visits, total, .. } = self.nodes[child];
                total / visits.max(1) as f32 + weight * prior / (1 + visits) as f32
            };
            let appeals = self.children(index).map(|child| (child, appeal(&child)));
            index = appeals.max_by(|a, b| a.1.total_cmp(&b.1)).expect("it has children").0;
            self.path.push(index);
            // A legal move that a position refuses is a win.
            if self.leaf.play(Column::new(self.nodes[index].column.into())).is_err() {
                return Some(1.0);
            }
        }
        self.leaf.is_full().then_some(0.0)
    }

    /// Gives the leaf its moves, with the softmax of their `logits` as priors.
    fn expand(&mut self, logits: &[f32]) {
        let moves = self
            .leaf
            .legal_moves()
            .map(|it| (it.index() as u8, logits[it.index()].clamp(f32::MIN, f32::MAX)));
        let highest = moves.clone().map(|(_, logit)| logit).fold(f32::MIN, f32::max);
        let first = self.nodes.len();
        self.nodes.extend(moves.map(|(column, logit)| Node {
            column,
            prior: libm::expf(logit - highest),
            ..Node::default()
        }));
        let total: f32 = self.nodes[first..].iter().map(|it| it.prior).sum();
        self.nodes[first..].iter_mut().for_each(|it| it.prior /= total);
        let leaf = *self.path.last().expect("the path has the root");
        self.nodes[leaf].children = first as u32..self.nodes.len() as u32;
    }

    /// Mixes in Dirichlet noise with a concentration of 1, which suits about ten moves or fewer. That is
    /// exponential draws, scaled to a sum of 1.
    fn add_noise(&mut self, share: f32, rng: &mut Rng) {
        let children = self.children(0);
        let draws =
            Vec::from_iter(children.clone().map(|_| f32::EPSILON - libm::logf(1.0 - rng.f32())));
        let total: f32 = draws.iter().sum();
        for (node, draw) in self.nodes[children].iter_mut().zip(draws) {
            node.prior += share * (draw / total - node.prior);
        }
    }
}
