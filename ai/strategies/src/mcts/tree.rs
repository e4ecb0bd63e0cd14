//! The tree of a Monte Carlo search.

use connect4_lookahead::Search;
use connect4_rules::Move;
use connect4_solver::Budget;
use fastrand::Rng;

use super::ground::Ground;
use crate::{Choice, Limits, Verdict};

/// The weight of being little tried, against points from 0 to 1. It is UCB1's √2 for rewards from -1 to 1.
const EXPLORATION: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// The tree stops growing at 32 MB. Playouts then go on from its leaves.
const MOST_NODES: usize = 1 << 21;
/// The clock and the stop token are looked at once in so many playouts.
const POLL_INTERVAL: u64 = 256;
/// No position has more moves.
const MOST_MOVES: usize = 64;

/// A move, and what has come of it for the side that plays it.
#[derive(Clone, Copy, Debug)]
struct Node {
    visits: u32,
    half_points: u32,
    first_child: u32,
    children: u8,
    chosen: Move,
    certain: Option<Verdict>,
}

impl Node {
    const fn new(chosen: Move, certain: Option<Verdict>) -> Node {
        Node { visits: 0, half_points: 0, first_child: 0, children: 0, chosen, certain }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

#[derive(Debug)]
pub struct Tree<G> {
    root: G,
    /// The root comes first, and the children of each node are together.
    nodes: Vec<Node>,
    path: Vec<usize>,
    rng: Rng,
}

impl<G: Ground> Tree<G> {
    /// `None` if the board is full.
    pub fn new(root: &G, rng: Rng) -> Option<Tree<G>> {
        root.moves().next().map(|_| Tree::among(root, root.moves(), rng))
    }

    /// A tree whose root has only these `moves`, of which there must be one.
    pub fn among(
        root: &G,
        moves: impl Iterator<Item = (Move, Option<Verdict>)>,
        rng: Rng,
    ) -> Tree<G> {
        let nodes = vec![Node::new(Move::Draw, None)];
        let mut tree = Tree { root: *root, nodes, path: Vec::new(), rng };
        tree.expand(0, moves);
        tree
    }

    /// Adds the moves in a random order, which is that of their first visits and settles ties.
    fn expand(&mut self, parent: usize, moves: impl Iterator<Item = (Move, Option<Verdict>)>) {
        let first = self.nodes.len();
        for (chosen, certain) in moves {
            self.nodes.push(Node::new(chosen, certain));
            // Not `usize`, whose draws differ between 32-bit and 64-bit machines.
            let last = self.nodes.len() - 1;
            self.nodes.swap(last, first + self.rng.u32(..=(last - first) as u32) as usize);
        }
        let children = (self.nodes.len() - first) as u8;
        self.nodes[parent] = Node { first_child: first as u32, children, ..self.nodes[parent] };
        self.settle(parent);
    }

    /// A move loses for certain if a reply wins, and is as bad as the best reply makes it if all are certain.
    fn settle(&mut self, parent: usize) {
        let mut replies = self.nodes[self.nodes[parent].children()].iter().map(|it| it.certain);
        self.nodes[parent].certain = if replies.clone().any(|it| it == Some(Verdict::Win)) {
            Some(Verdict::Loss)
        } else {
            // A full board has no replies, and is a draw.
            let first = replies.next().unwrap_or(Some(Verdict::Draw));
            replies.fold(first, |best, reply| Some(best?.max(reply?))).map(|best| -best)
        };
    }

    /// The child with the highest upper confidence bound. A certain loss is never taken.
    fn select(&self, parent: &Node) -> usize {
        let spread = EXPLORATION * libm::logf(parent.visits.max(1) as f32).sqrt();
        let (mut best, mut highest) = (0, f32::MIN);
        for (index, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let bound = match child.certain {
                Some(Verdict::Loss) => continue,
                _ if child.visits == 0 => return index,
                _ => {
                    let share = 1.0 / child.visits as f32;
                    0.5 * child.half_points as f32 * share + spread * share.sqrt()
                }
            };
            (best, highest) =
                std::hint::select_unpredictable(bound > highest, (index, bound), (best, highest));
        }
        best
    }

    /// Walks down to a move that is new or certain, and back up with the result.
    fn simulate(&mut self) {
        let (mut position, mut index) = (self.root, 0);
        let mut verdict = loop {
            self.path.push(index);
            let node = self.nodes[index];
            if let Some(certain) = node.certain {
                break certain;
            } else if node.children > 0 {
                index = self.select(&node);
                position.play(self.nodes[index].chosen);
            } else if node.visits == 0 || self.nodes.len() >= MOST_NODES - MOST_MOVES {
                break -position.playout(&mut self.rng);
            } else {
                self.path.pop();
                self.expand(index, position.moves());
            }
        };
        let mut is_certain = false;
        while let Some(index) = self.path.pop() {
            if is_certain {
                self.settle(index);
            }
            let node = &mut self.nodes[index];
            node.visits += 1;
            node.half_points += (verdict.value() + 1) as u32;
            (is_certain, verdict) = (node.certain.is_some(), -verdict);
        }
    }
}

impl<G: Ground> Search for Tree<G> {
    fn deepen(&mut self, limits: &Limits) {
        let budget = Budget::start(limits);
        for done in 0..limits.nodes().unwrap_or(u64::MAX) {
            if self.is_finished() || done % POLL_INTERVAL == 0 && budget.is_spent(done) {
                return;
            }
            self.simulate();
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes[0].visits.into()
    }

    fn node_cost(&self) -> u64 {
        G::PLAYOUT_COST
    }

    fn is_finished(&self) -> bool {
        self.nodes[0].certain.is_some()
    }

    /// A certain win, or else the most visited of the moves that are not certain to lose.
    fn choice(&self) -> Choice {
        let moves = self.nodes[self.nodes[0].children()].iter();
        let best = moves.max_by_key(|it| (it.certain.unwrap_or(Verdict::Draw), it.visits));
        Choice::new(best.expect("the game goes on").chosen).with_nodes(self.nodes())
    }
}

#[cfg(test)]
mod tests {
    use connect4_rules::{Column, Position};
    use quickcheck::{Gen, QuickCheck};

    use super::*;

    fn minimax(position: &Position) -> Verdict {
        let after = |column| position.after(column).map_or(Verdict::Win, |next| -minimax(&next));
        position.legal_moves().map(after).max().unwrap_or(Verdict::Draw)
    }

    /// Whether each move from the node at `index` that is certain has its true outcome.
    fn is_sound(tree: &Tree<Position>, index: usize, position: &Position) -> bool {
        tree.nodes[index].children().all(|child| {
            let node = &tree.nodes[child];
            let Ok(next) = position.after(node.chosen.dropped().unwrap()) else {
                return node.certain == Some(Verdict::Win);
            };
            node.certain.is_none_or(|it| it == -minimax(&next)) && is_sound(tree, child, &next)
        })
    }

    #[test]
    fn what_is_certain_agrees_with_minimax() {
        fn property(seed: u64) -> bool {
            let mut rng = Rng::with_seed(seed);
            let mut position = Position::new("5x4".parse().unwrap());
            for _ in 0..200 {
                if position.move_count() < 12 {
                    let _ = position.play(Column::new(rng.usize(..5)));
                }
            }
            let mut tree = Tree::new(&position, rng).unwrap();
            tree.deepen(&Limits::none().with_nodes(2000));
            let after = position.after(tree.choice().column());
            let kept = after.map_or(Verdict::Win, |next| -minimax(&next));
            is_sound(&tree, 0, &position) && (!tree.is_finished() || kept == minimax(&position))
        }
        QuickCheck::new()
            .rng(Gen::from_size_and_seed(100, 1))
            .quickcheck(property as fn(u64) -> bool);
    }
}
