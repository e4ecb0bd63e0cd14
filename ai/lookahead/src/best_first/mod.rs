//! A search that spends its nodes on the moves that a [`Predictor`] finds best so far: Monte Carlo tree
//! search by PUCT, on a graph, with proofs.

mod finding;
mod graph;
mod walker;

use std::{
    iter::{repeat_n, successors},
    thread,
};

use connect4_network::{Accumulator, Chances};
use connect4_rules::{Cell, Column, Position};
use connect4_solver::{Budget, Choice, Limits, Solver, Verdict};
use finding::Finding;
use graph::{Edge, Graph, ROOT};
use walker::Walker;

use crate::{Heuristic, Predictor, Search};

/// The clock and the stop token are looked at once in so many nodes.
const POLL_INTERVAL: u64 = 64;
/// A thread that would get fewer nodes is not worth starting.
const LEAST_THREAD_NODES: u64 = 200;
/// A node takes about as long as so many of the exact search.
const NODE_COST: u64 = 12;
/// A line is shown for so many plies, and for as long as its moves have so many visits.
const LONGEST_LINE: usize = 12;
const LEAST_LINE_VISITS: u32 = 2;

/// Whether a search is to value every column, or only to find the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The best move, which takes fewer nodes.
    Best,
    /// A value for each.
    EveryColumn,
}

/// What a [`BestFirst`] search makes of one move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    /// The move.
    pub column: Column,
    /// The mean of the predictions below it.
    pub chances: Chances,
    /// Its outcome, if the search has seen it through to the end.
    pub proof: Option<Verdict>,
    /// The nodes that were spent on it.
    pub visits: u32,
}

impl Branch {
    fn of(edge: &Edge) -> Option<Branch> {
        let finding = edge.finding.get()?;
        let chances = Chances::from_points(finding.points(), finding.draw());
        Some(Branch {
            column: edge.column(),
            chances,
            proof: finding.proof(),
            visits: edge.visits(),
        })
    }

    /// Its place among the moves. One that has been tried little must be clearly better, and of those
    /// that lose, the one that took longest to refute is the hardest to beat.
    fn merit(&self) -> f32 {
        match self.proof {
            Some(Verdict::Win) => 2.0 + 1.0 / (1.0 + self.visits as f32),
            Some(Verdict::Loss) => -2.0 - 1.0 / (1.0 + self.visits as f32),
            Some(Verdict::Draw) => 0.5,
            None => self.chances.points() - 0.5 / (self.visits as f32).sqrt(),
        }
    }
}

/// The best-first search of one position. On one thread, the same number of nodes gives the same
/// answer on every machine, however they are cut. It takes at most 48 MB, however long it runs.
///
/// ```
/// use connect4_lookahead::{BestFirst, Search, Wanted};
/// use connect4_solver::{Limits, Position, Solver};
///
/// let position = Position::from_moves("9x8".parse()?, "45465")?;
/// let mut search = BestFirst::for_solver(&Solver::new(), &position, Wanted::Best).unwrap();
/// search.deepen(&Limits::none().with_nodes(10_000));
/// assert!(position.can_play(search.choice().column()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct BestFirst {
    root: Position,
    wanted: Wanted,
    graph: Graph,
    /// One for each thread.
    walkers: Vec<Walker>,
    nodes: u64,
}

impl BestFirst {
    /// A search by `predictor` on so many `threads`. `None` if the board is full.
    pub fn new<P>(
        predictor: P,
        root: &Position,
        wanted: Wanted,
        threads: usize,
    ) -> Option<BestFirst>
    where
        P: Predictor + Clone + Send + Sync + 'static,
    {
        root.legal_moves().next()?;
        let walker = |predictor| Walker::new(Box::new(predictor), root);
        let mut walkers: Vec<_> = repeat_n(predictor, threads.max(1)).map(walker).collect();
        let graph = Graph::new(root.size().width());
        walkers[0].plant(&graph);
        Some(BestFirst { root: *root, wanted, graph, walkers, nodes: 0 })
    }

    /// A search on the threads of `solver`, by its network, or by the [`Heuristic`] if it has none for
    /// this board.
    pub fn for_solver(solver: &Solver, root: &Position, wanted: Wanted) -> Option<BestFirst> {
        match solver.network_for(root.size()) {
            Some(network) => {
                let accumulator = Accumulator::new(network.clone(), root);
                BestFirst::new(accumulator, root, wanted, solver.threads())
            }
            None => BestFirst::new(Heuristic, root, wanted, solver.threads()),
        }
    }

    /// Grows no larger than about so many `bytes`.
    #[must_use]
    pub const fn with_memory(mut self, bytes: usize) -> BestFirst {
        self.graph.most_bytes = bytes;
        self
    }

    /// Each legal move, the best first.
    pub fn branches(&self) -> Vec<Branch> {
        let threats = self.root.opponent_threats() & self.root.playable_cells();
        // After a block, the opponent must at least find the other win.
        let is_block = |it: &Branch| threats.iter().any(|cell| cell.column() == it.column);
        let mut branches: Vec<_> = self.graph.edges(ROOT).iter().filter_map(Branch::of).collect();
        branches
            .sort_by(|a, b| b.merit().total_cmp(&a.merit()).then(is_block(b).cmp(&is_block(a))));
        branches
    }

    /// The legal move `column`, and the play that the search expects after it.
    pub fn line(&self, column: Column) -> Vec<Column> {
        let next = |&(position, column): &(Position, Column)| {
            let next = position.after(column).ok()?;
            let win = next.legal_moves().find(|&column| next.is_winning_move(column));
            let safe = next.non_losing_moves();
            let forced = safe.iter().next().filter(|_| safe.len() == 1).map(Cell::column);
            let best = || {
                let branches =
                    self.graph.edges(self.graph.find(&next)?).iter().filter_map(Branch::of);
                let best = branches.max_by(|a, b| a.merit().total_cmp(&b.merit()))?;
                (best.proof.is_some() || best.visits >= LEAST_LINE_VISITS).then_some(best.column)
            };
            Some((next, win.or(forced).or_else(best)?))
        };
        successors(Some((self.root, column)), next).map(|(_, it)| it).take(LONGEST_LINE).collect()
    }

    /// Walks up to so many times in all, and returns how many it did.
    fn walk(&mut self, walks: u64, budget: &Budget) -> u64 {
        let count = (walks / LEAST_THREAD_NODES).clamp(1, self.walkers.len() as u64);
        let (graph, wanted) = (&self.graph, self.wanted);
        let walk = |walker: &mut Walker| {
            let is_in_time = |&done: &u64| done % POLL_INTERVAL > 0 || !budget.is_spent(0);
            let turns =
                (0..walks / count).take_while(|done| is_in_time(done) && is_open(graph, wanted));
            turns.map(|_| walker.walk(graph, wanted)).count() as u64
        };
        match &mut self.walkers[..count as usize] {
            [own, helpers @ ..] if !helpers.is_empty() => thread::scope(|scope| {
                // Without a helper the search is only slower.
                let spawn =
                    |helper| thread::Builder::new().spawn_scoped(scope, || walk(helper)).ok();
                let helpers: Vec<_> = helpers.iter_mut().filter_map(spawn).collect();
                walk(own)
                    + helpers.into_iter().map(|it| it.join().expect("no walk panics")).sum::<u64>()
            }),
            alone => alone.iter_mut().map(walk).sum(),
        }
    }
}

/// Whether more search could change what is `wanted`.
fn is_open(graph: &Graph, wanted: Wanted) -> bool {
    let mut proofs = graph.edges(ROOT).iter().map(|edge| edge.finding.proof());
    match wanted {
        Wanted::EveryColumn => proofs.any(|proof| proof.is_none()),
        Wanted::Best => {
            let has_choice = proofs.filter(|&proof| proof != Some(Verdict::Loss)).count() > 1;
            has_choice && graph.node(ROOT).finding.proof().is_none()
        }
    }
}

impl Search for BestFirst {
    fn deepen(&mut self, limits: &Limits) {
        let (budget, first) = (Budget::start(limits), self.nodes);
        while !self.is_finished() && !budget.is_spent(self.nodes - first) {
            let left = budget.remaining(self.nodes - first).nodes().unwrap_or(u64::MAX);
            // A walk adds at most one node.
            let walks = left.min(self.graph.room() as u64);
            self.nodes += self.walk(walks, &budget);
        }
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }

    fn node_cost(&self) -> u64 {
        NODE_COST
    }

    fn is_finished(&self) -> bool {
        !is_open(&self.graph, self.wanted)
    }

    fn choice(&self) -> Choice {
        let column = self.branches()[0].column;
        Choice::new(column).with_depth(self.line(column).len()).with_nodes(self.nodes)
    }

    fn learn(&mut self, column: Column, verdict: Verdict) {
        let edge = self.graph.edges(ROOT).iter().find(|edge| edge.column() == column);
        edge.into_iter().for_each(|edge| edge.finding.set(Some(Finding::proved(verdict))));
        self.graph.update(ROOT);
    }
}
