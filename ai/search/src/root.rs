//! From null-window searches to a score: which to run, and on how many threads.

use std::{cell::LazyCell, ops::RangeInclusive, thread};

use connect4_rules::Position;

use crate::{
    bounds::Bounds,
    child::Child,
    geometry::{self, Geometry, Task},
    guide::{Guidance, Guides, Question},
    history::History,
    negamax::{BookProbe, Searcher},
    node::{Forced, Node},
    order::Weights,
    parallel::{Shared, Sharing, Worker},
    table::Table,
    weights,
};

/// An inner search with fewer nodes than this would achieve nothing: see [`Root::narrow`].
const MIN_INNER_NODES: u64 = 500;

/// The means and the limits of one solve.
#[derive(Clone)]
pub struct Settings<'a> {
    pub table: &'a Table,
    pub book: Option<BookProbe<'a>>,
    pub weights: &'a Weights,
    pub guides: Option<&'a dyn Guides>,
    /// The search ends once the score is exact, or known to lie at or beyond an end of this.
    pub window: RangeInclusive<i8>,
    pub threads: usize,
    pub sharing: Sharing,
    /// Whether to leave vector instructions unused.
    pub portable: bool,
    pub max_nodes: u64,
    /// Asked every few hundred nodes. Once true, it must stay so.
    pub is_stopped: &'a (dyn Fn() -> bool + Sync),
}

impl<'a> Settings<'a> {
    /// The exact score, on one thread and with no limit.
    pub fn new(table: &'a Table) -> Settings<'a> {
        Settings {
            table,
            book: None,
            weights: &weights::TUNED,
            guides: None,
            window: -i8::MAX..=i8::MAX,
            threads: 1,
            sharing: Sharing::default(),
            portable: false,
            max_nodes: u64::MAX,
            is_stopped: &|| false,
        }
    }
}

/// The bounds that were proved on the score of `position`, and the nodes that it took.
pub fn solve(position: &Position, settings: &Settings) -> (Bounds, u64) {
    geometry::run(position.size(), settings.portable, Solve { position, settings })
}

/// The nodes for the searches near a draw, once those for a quick win have had `outer_nodes`. The
/// longer those find nothing, the likelier a close score is, so the share grows as their 1.5th power.
pub const fn inner_share(outer_nodes: u64) -> u64 {
    outer_nodes.saturating_mul(outer_nodes.isqrt()) / 5
}

struct Solve<'a> {
    position: &'a Position,
    settings: &'a Settings<'a>,
}

impl Task for Solve<'_> {
    type Output = (Bounds, u64);

    fn run<G: Geometry>(self, geometry: G) -> (Bounds, u64) {
        let Solve { position, settings } = self;
        let start = Node::new(&geometry, position);
        if position.can_win_next() {
            return (Bounds::exact((start.empties + 1) / 2), 0);
        }
        let (node, moves) = match start.play_forced_moves(&geometry) {
            Forced::GameOver(score) => return (Bounds::exact(score), 0),
            Forced::Quiet { node, moves } => (node, moves),
        };
        let convert =
            |bounds: Bounds| if node.has_mover_of(&start) { bounds } else { bounds.negated() };

        // Nobody wins before the first player has enough discs for a line.
        let size = position.size();
        let highest = (size.area() + 1).saturating_sub(2 * (size.connect() - 1)) as i32 / 2;
        let bounds = node.limits().intersect(Bounds { lower: -highest, upper: highest });
        let history = History::new();
        let mut root = Root { geometry, settings, node, moves, bounds, nodes: 0, history };
        let (lower, upper) = settings.window.clone().into_inner();
        root.narrow(convert(Bounds { lower: lower.into(), upper: upper.into() }));
        (convert(root.bounds), root.nodes)
    }
}

struct Root<'a, G: Geometry> {
    geometry: G,
    settings: &'a Settings<'a>,
    node: Node<G::Word>,
    moves: G::Word,
    bounds: Bounds,
    nodes: u64,
    history: History,
}

impl<G: Geometry> Root<'_, G> {
    /// Closes in on the score from two sides. *Outer* searches test for the quickest win that is
    /// still possible. They are cheap, and settle lopsided positions. *Inner* searches test next to
    /// the draw, and settle close ones. Nobody knows which kind a position needs, so they take turns.
    fn narrow(&mut self, window: Bounds) {
        let (mut outer_nodes, mut inner_nodes) = (0u64, 0u64);
        // If the mover loses, asking first whether it wins would be wasted.
        let first_beta = LazyCell::new({
            let Root { geometry, node, settings, .. } = *self;
            move || {
                let question = Question::new(&geometry, &node, 0);
                let guides = settings.guides.filter(|it| question.horizon >= it.min_horizon());
                i32::from(
                    !guides.is_some_and(|it| it.make(geometry.layout().size).doubts(&question)),
                )
            }
        });
        loop {
            let Bounds { lower, upper } = self.bounds.intersect(window);
            if lower >= upper
                || self.nodes >= self.settings.max_nodes
                || (self.settings.is_stopped)()
            {
                return;
            }
            let outer_beta = if upper > -lower { upper } else { lower + 1 };
            let inner_beta =
                || if upper - lower == 1 { upper } else { (*first_beta).clamp(lower + 1, upper) };
            let inner_share = inner_share(outer_nodes);
            let nodes_before = self.nodes;
            if upper - lower <= 2 {
                self.test(inner_beta(), u64::MAX);
            } else if inner_share > inner_nodes + MIN_INNER_NODES {
                self.test(inner_beta(), inner_share - inner_nodes);
                inner_nodes += self.nodes - nodes_before;
            } else {
                self.test(outer_beta, u64::MAX);
                outer_nodes += self.nodes - nodes_before;
            }
        }
    }

    /// Tries to learn within `allowance` nodes whether the score reaches `beta`.
    fn test(&mut self, beta: i32, allowance: u64) {
        let Settings { table, threads, sharing, max_nodes, is_stopped, .. } = *self.settings;
        let solo_end = if threads > 1 { self.nodes + sharing.solo_nodes } else { 0 };
        let end = max_nodes.min(self.nodes.saturating_add(allowance));
        while self.bounds.result(beta).is_none() && self.nodes < end && !is_stopped() {
            // The search starts again when the table grows, or threads or a guide join. The table keeps its work.
            let nodes = table.grow(is_stopped).min(end - self.nodes);
            let nodes = self.unaided_nodes_left().map_or(nodes, |left| nodes.min(left));
            if self.nodes < solo_end {
                self.run_threads(beta, 1, nodes.min(solo_end - self.nodes));
            } else {
                self.run_threads(beta, threads, nodes);
            }
        }
    }

    fn unaided_nodes_left(&self) -> Option<u64> {
        self.settings.guides?.unaided_nodes().checked_sub(self.nodes).filter(|&left| left > 0)
    }

    fn run_threads(&mut self, beta: i32, threads: usize, max_nodes: u64) {
        let Settings { sharing, is_stopped, table, .. } = *self.settings;
        let shared = Shared::new(threads, sharing, max_nodes, is_stopped);
        let work = || self.run_worker(beta, &shared);
        let results = if threads == 1 {
            vec![work()]
        } else {
            thread::scope(|scope| {
                // If the system has no more threads to give, fewer do the work.
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
                let others: Vec<_> = (1..threads).map_while(spawn).collect();
                let own = work();
                let joined =
                    others.into_iter().map(|other| other.join().expect("a search does not panic"));
                joined.chain([own]).collect()
            })
        };
        for (bounds, nodes, history) in results {
            self.history = history;
            self.bounds = self.bounds.intersect(bounds);
            self.nodes += nodes;
            table.count_nodes(nodes);
        }
    }

    fn run_worker(&self, beta: i32, shared: &Shared) -> (Bounds, u64, History) {
        let Root { geometry, settings, node, moves, .. } = *self;
        let table = settings.table.view(geometry.layout().size);
        let root = Child::root(&geometry, &table, node, moves, beta);
        let (known, history) = (table.probe(root.slot), self.history.clone());
        if known.result(beta).is_some() {
            return (known, 0, history);
        }
        let Settings { weights, book, .. } = *settings;
        let guides = settings.guides.filter(|_| self.unaided_nodes_left().is_none());
        let (worker, guidance) = (Worker::new(shared), Guidance::new(guides));
        let mut searcher =
            Searcher { geometry, table, book, weights, guidance, history, worker, nodes: 0 };
        let mut stack = vec![root; node.horizon(beta) as usize * geometry.layout().size.width()];
        let result = searcher.search(&root, &mut stack, true);
        shared.finish();
        let bounds = result.map_or(Bounds::UNKNOWN, |result| Bounds::from_result(result, beta));
        (bounds, searcher.nodes, searcher.history)
    }
}
