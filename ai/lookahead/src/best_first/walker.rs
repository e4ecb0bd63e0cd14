//! One thread's walks from the root: down the moves that look best or are little tried, to one new
//! position, and back up with the news.

use std::{fmt, hint::select_unpredictable};

use connect4_rules::{Cell, Column, Position};
use connect4_solver::Verdict;

use super::{
    Wanted,
    finding::Finding,
    graph::{Edge, Graph, ROOT},
};
use crate::{MAX_WIDTH, Predictor};

/// The weight of being likely and little tried, against the expected points.
const EXPLORATION: f32 = 1.0;
/// A move that has not been tried is taken to be so much worse than its position.
const FIRST_PLAY: f32 = 0.1;
/// It flattens the predictor's ranking, so that a move that it underrates still gets a look.
const TEMPERATURE: f32 = 1.3;
/// For a value of its own, each move of the root gets at least one walk in so many.
const LEAST_SHARE: u64 = 50;

pub struct Walker {
    predictor: Box<dyn Predictor + Send + Sync>,
    root: Position,
    /// Each node of this walk, and the index of the move that it took there.
    path: Vec<(usize, usize)>,
    /// The moves that the predictor has followed, each with the position after its forced moves. The
    /// next walk is likely to share some.
    followed: Vec<(Column, Position)>,
}

impl Walker {
    pub fn new(mut predictor: Box<dyn Predictor + Send + Sync>, root: &Position) -> Walker {
        predictor.begin(root);
        Walker { predictor, root: *root, path: Vec::new(), followed: Vec::new() }
    }

    /// Gives the empty `graph` its root, and each move of that a finding.
    pub fn plant(&mut self, graph: &Graph) {
        self.add(graph, &self.root.clone(), self.root.legal_moves());
        for (index, edge) in graph.edges(ROOT).iter().enumerate() {
            match self.root.after(edge.column()) {
                Err(_) => edge.finding.set(Some(Finding::proved(Verdict::Win))),
                Ok(next) if next.can_win_next() => {
                    edge.finding.set(Some(Finding::proved(Verdict::Loss)))
                }
                Ok(_) => self.walk_from(graph, index),
            }
        }
        graph.update(ROOT);
    }

    /// Walks down once, and predicts at most one position.
    pub fn walk(&mut self, graph: &Graph, wanted: Wanted) {
        let total = u64::from(graph.node(ROOT).visits());
        let edges = graph.edges(ROOT).iter().enumerate();
        let open = edges.filter(|(_, edge)| edge.finding.proof().is_none());
        let neglected = open.min_by_key(|(_, edge)| edge.visits()).filter(|(_, edge)| {
            let is_decided = graph.node(ROOT).finding.proof().is_some();
            wanted == Wanted::EveryColumn
                && (is_decided || LEAST_SHARE * u64::from(edge.visits()) < total)
        });
        if let Some(index) = neglected.map(|(index, _)| index).or_else(|| select(graph, ROOT)) {
            self.walk_from(graph, index);
        }
    }

    fn walk_from(&mut self, graph: &Graph, first: usize) {
        let mut next = Some((ROOT, first));
        while let Some((node, index)) = next.take() {
            self.path.push((node, index));
            let edge = &graph.edges(node)[index];
            // Counted on the way down, the visit turns other threads to other moves.
            edge.visit();
            match edge.child() {
                _ if edge.finding.proof().is_some() => {}
                None => self.expand(graph, edge),
                Some((child, _)) if graph.node(child).finding.proof().is_some() => {}
                // Another move order has already searched it more than this one asks for.
                Some((child, _)) if graph.node(child).visits() >= edge.visits() => {}
                Some((child, _)) => match select(graph, child) {
                    Some(index) => next = Some((child, index)),
                    None => graph.update(child),
                },
            }
        }
        while let Some((node, index)) = self.path.pop() {
            let edge = &graph.edges(node)[index];
            if let Some((child, is_others)) =
                edge.child().filter(|_| edge.finding.proof().is_none())
            {
                let finding = graph.node(child).finding.get();
                edge.finding.set(finding.map(|it| if is_others { -it } else { it }));
            }
            graph.update(node);
        }
    }

    /// Gives the last `edge` of the path its child, or its outcome if forced moves end the game.
    fn expand(&mut self, graph: &Graph, edge: &Edge) {
        let (parent, position) = self.follow_path(graph);
        let is_others = (position.move_count() - parent.move_count()) % 2 == 1;
        let safe = position.non_losing_moves();
        if safe.is_empty() {
            let own = if position.is_full() { Verdict::Draw } else { Verdict::Loss };
            return edge.finding.set(Some(Finding::proved(if is_others { -own } else { own })));
        }
        let moves = safe.iter().map(Cell::column);
        let child = graph.find(&position).unwrap_or_else(|| self.add(graph, &position, moves));
        edge.set_child(Some((child, is_others)));
    }

    /// Takes the predictor to the end of the path. Returns the positions before and after its last edge.
    fn follow_path(&mut self, graph: &Graph) -> (Position, Position) {
        let column = |&(node, index): &(usize, usize)| graph.edges(node)[index].column();
        let pairs = self.followed.iter().zip(&self.path);
        let shared = pairs.take_while(|((followed, _), step)| *followed == column(step)).count();
        let plies = self.after(self.followed.len()).move_count() - self.after(shared).move_count();
        (0..plies).for_each(|_| self.predictor.unmake());
        self.followed.truncate(shared);
        for step in &self.path[shared..] {
            let (mut position, mut next) = (self.after(self.followed.len()), Some(column(step)));
            // A forced move gets no node, so a line of them costs one walk however long it is.
            while let Some(column) = next {
                self.predictor.make(&position, column);
                position.play(column).expect("no move wins after a safe one");
                let safe = position.non_losing_moves();
                next = safe.iter().next().filter(|_| safe.len() == 1).map(Cell::column);
            }
            self.followed.push((column(step), position));
        }
        (self.after(self.path.len() - 1), self.after(self.path.len()))
    }

    /// The position after so many of the edges that were followed.
    fn after(&self, edges: usize) -> Position {
        self.followed[..edges].last().map_or(self.root, |&(_, position)| position)
    }

    fn add(
        &mut self,
        graph: &Graph,
        position: &Position,
        moves: impl Iterator<Item = Column> + Clone,
    ) -> usize {
        let (prediction, mut odds) = (self.predictor.predict(position), [0.0; MAX_WIDTH]);
        for index in moves.clone().map(Column::index) {
            odds[index] = libm::expf((prediction.logits[index] / TEMPERATURE).clamp(-40.0, 40.0));
        }
        let total: f32 = odds[..position.size().width()].iter().sum();
        let predicted = Finding::estimated(prediction.chances.points(), prediction.chances.draw);
        graph.add(position, predicted, moves.map(|column| (column, odds[column.index()] / total)))
    }
}

/// The move with the most points plus a bonus for being likely and little tried, which is PUCT. A move
/// that is proved to lose is never taken, and every other is in the end.
fn select(graph: &Graph, node: usize) -> Option<usize> {
    let points = graph.node(node).finding.get()?.points();
    // Where the outcome is nearly certain, all the differences in points are small.
    let spread = (4.0 * points * (1.0 - points)).max(0.05).sqrt();
    let exploration = EXPLORATION * spread * (graph.node(node).visits() as f32).sqrt();
    let untried = points - FIRST_PLAY * spread;
    let (mut best, mut highest) = (usize::MAX, f32::MIN);
    for (index, edge) in graph.edges(node).iter().enumerate() {
        let bonus = exploration * edge.prior() / (1.0 + edge.visits() as f32);
        let score = edge.finding.appeal(untried) + bonus;
        (best, highest) = select_unpredictable(score > highest, (index, score), (best, highest));
    }
    (best < usize::MAX).then_some(best)
}

impl fmt::Debug for Walker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walker").field("root", &self.root).finish_non_exhaustive()
    }
}
