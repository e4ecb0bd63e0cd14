//! A search that looks deeper along the moves that a [`Predictor`] finds likely.

mod ranking;
mod shared;
mod table;
mod tree;

use std::{
    iter::repeat_n,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
};

use connect4_network::Accumulator;
use connect4_rules::{Column, Position};
use connect4_solver::{Budget, Choice, Limits, Solver, Thinking, Verdict};
use ranking::{Candidate, Ranking};
use shared::Shared;
use tree::{Tree, WIN, points_of};

use crate::{Estimate, Heuristic, Predictor, Search, Worth};

/// The clock and the stop token are looked at once in so many nodes.
const POLL_INTERVAL: u64 = 128;
/// A prediction of the network takes about as long as so many nodes of the exact search.
const NODE_COST: u64 = 8;
/// A thread that would get fewer nodes is not worth starting.
const LEAST_THREAD_NODES: u64 = 500;

/// Whether a search is to value every column, or only to find the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The best move, which takes fewer nodes.
    Best,
    /// A value for each.
    EveryColumn,
}

/// The selective search of one position. It pauses at any node and goes on from there, so on one
/// thread the same number of nodes gives the same answer on every machine, however they are cut.
///
/// ```
/// use connect4_lookahead::{Search, Selective, Wanted};
/// use connect4_solver::{Limits, Position, Solver};
///
/// let position = Position::from_moves("9x8".parse()?, "45465")?;
/// let mut search = Selective::for_solver(&Solver::new(), &position, Wanted::Best).unwrap();
/// search.deepen(&Limits::none().with_nodes(10_000));
/// assert!(position.can_play(search.choice().column()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Selective {
    /// The first gives the answer, and the others fill the table for it.
    threads: Vec<Thinking<Ranking>>,
    shared: Arc<Shared>,
}

impl Selective {
    /// A search by `predictor` on so many `threads`. `None` if the board is full.
    pub fn new<P>(
        mut predictor: P,
        root: &Position,
        wanted: Wanted,
        threads: usize,
    ) -> Option<Selective>
    where
        P: Predictor + Clone + Send + Sync + 'static,
    {
        predictor.begin(root);
        let ranking = Ranking::new(root, &predictor.predict(root))?;
        let (root, shared) = (*root, Arc::new(Shared::new(threads)));
        let start = |(predictor, mut ranking, shared): (P, Ranking, _)| {
            Thinking::new(ranking.clone(), |progress| async move {
                let mut tree = Tree { predictor, shared, progress };
                while ranking.is_open(wanted) {
                    ranking.deepen(&mut tree, &root, wanted).await;
                }
                ranking
            })
        };
        let threads = repeat_n((predictor, ranking, shared.clone()), threads.max(1)).map(start);
        Some(Selective { threads: threads.collect(), shared })
    }

    /// A search on the threads of `solver`, by its network, or by the [`Heuristic`] if it has none for
    /// this board.
    pub fn for_solver(solver: &Solver, root: &Position, wanted: Wanted) -> Option<Selective> {
        match solver.network_for(root.size()) {
            Some(network) => {
                let accumulator = Accumulator::new(network.clone(), root);
                Selective::new(accumulator, root, wanted, solver.threads())
            }
            None => Selective::new(Heuristic, root, wanted, solver.threads()),
        }
    }

    /// Each legal move, the best first: its worth, and the line that begins with it.
    pub fn moves(&self) -> impl Iterator<Item = (Worth, &[Column])> {
        self.ranking().candidates.iter().map(|Candidate { value, line, .. }| {
            let worth = match *value {
                WIN => Worth::Proved(Verdict::Win),
                value if value == -WIN => Worth::Proved(Verdict::Loss),
                value => Worth::Estimated(Estimate::new(points_of(value))),
            };
            (worth, &line[..])
        })
    }

    fn ranking(&self) -> &Ranking {
        self.threads[0].so_far()
    }
}

impl Search for Selective {
    fn deepen(&mut self, limits: &Limits) {
        let (budget, nodes) = (Budget::start(limits), limits.nodes().unwrap_or(u64::MAX));
        let count = (nodes / LEAST_THREAD_NODES).clamp(1, self.threads.len() as u64);
        let has_ended = AtomicBool::new(false);
        let search = |thinking: &mut Thinking<Ranking>| {
            let end = thinking.nodes().saturating_add(nodes / count);
            while thinking.nodes() < end
                && !thinking.step(POLL_INTERVAL.min(end - thinking.nodes()))
                && !budget.is_spent(0)
                && !has_ended.load(Relaxed)
            {}
        };
        match &mut self.threads[..count as usize] {
            [main, helpers @ ..] if !helpers.is_empty() => thread::scope(|scope| {
                for helper in helpers {
                    // Without a helper the search is only slower.
                    let _ = thread::Builder::new().spawn_scoped(scope, || search(helper));
                }
                search(main);
                has_ended.store(true, Relaxed);
            }),
            alone => alone.iter_mut().for_each(search),
        }
    }

    fn nodes(&self) -> u64 {
        self.threads.iter().map(Thinking::nodes).sum()
    }

    fn node_cost(&self) -> u64 {
        NODE_COST
    }

    fn is_finished(&self) -> bool {
        self.threads[0].is_finished()
    }

    fn choice(&self) -> Choice {
        let Ranking { candidates, depth } = self.ranking();
        let may_hold = |it: &&Candidate| it.value > -WIN && !self.shared.is_refuted(it.column);
        let best = candidates.iter().find(may_hold).unwrap_or(&candidates[0]);
        Choice::new(best.column).with_depth((*depth).max(1) as usize).with_nodes(self.nodes())
    }

    fn refute(&mut self, column: Column) {
        self.shared.refute(column);
    }
}
