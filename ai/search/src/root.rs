//! From yes-or-no questions to a score: which to ask, and on how many threads.

use std::{ops::RangeInclusive, thread};

use connect4_rules::Position;

use super::{
    bounds::Bounds,
    child::Child,
    geometry::{self, Geometry, Task},
    history::History,
    negamax::Searcher,
    node::{Node, Settled},
    order::Weights,
    table::Table,
    team::{Member, Team},
};

/// A question that takes fewer nodes than this is not worth starting threads for.
/// Unit tests lower this and its like, to put threads on positions that minimax can check.
const SOLO_NODES: u64 = if cfg!(test) { 1 } else { 2_000 };

/// The means and the limits of one solve.
pub struct Job<'a> {
    pub table: &'a Table,
    pub weights: &'a Weights,
    /// The search ends once the score is exact, or known to lie at or beyond an end of this.
    pub window: RangeInclusive<i8>,
    pub threads: usize,
    pub portable: bool,
    pub max_nodes: u64,
    /// Asked every few hundred nodes. Once true, it must stay so.
    pub is_stopped: &'a (dyn Fn() -> bool + Sync),
}

/// The bounds that were proved on the score of `position`, and the nodes that it took.
pub fn solve(position: &Position, job: &Job) -> (Bounds, u64) {
    geometry::run(position.size(), job.portable, Solve { position, job })
}

struct Solve<'a> {
    position: &'a Position,
    job: &'a Job<'a>,
}

impl Task for Solve<'_> {
    type Output = (Bounds, u64);

    fn run<G: Geometry>(self, geometry: G) -> (Bounds, u64) {
        let Solve { position, job } = self;
        let start = Node::new(&geometry, position);
        if position.can_win_next() {
            return (Bounds::exact((start.empties + 1) / 2), 0);
        }
        let (node, moves) = match start.settle(&geometry) {
            Settled::Over(score) => return (Bounds::exact(score), 0),
            Settled::Quiet { node, moves } => (node, moves),
        };
        let turn =
            |bounds: Bounds| if node.has_mover_of(&start) { bounds } else { bounds.negated() };
        let window =
            Bounds { lower: (*job.window.start()).into(), upper: (*job.window.end()).into() };
        // Nobody wins before the seventh disc.
        let highest = (position.size().area() as i32 - 5) / 2;
        let bounds = node.limits().intersect(Bounds { lower: -highest, upper: highest });
        let mut root =
            Root { geometry, job, node, moves, bounds, nodes: 0, history: History::new() };
        root.narrow(turn(window));
        (turn(root.bounds), root.nodes)
    }
}

struct Root<'a, G: Geometry> {
    geometry: G,
    job: &'a Job<'a>,
    node: Node<G::Word>,
    moves: G::Word,
    bounds: Bounds,
    nodes: u64,
    history: History,
}

impl<G: Geometry> Root<'_, G> {
    /// Closes in on the score from two sides. Questions about a quick win are cheap and settle
    /// lopsided positions; questions next to a draw settle close ones. Which kind this position
    /// needs is unknown, so each gets a share of the nodes, the second kind a growing one.
    fn narrow(&mut self, window: Bounds) {
        let (mut outer_nodes, mut inner_nodes) = (0u64, 0u64);
        loop {
            let Bounds { lower, upper } = self.bounds.intersect(window);
            if lower >= upper || self.nodes >= self.job.max_nodes || (self.job.is_stopped)() {
                return;
            }
            let outer = if upper > -lower { upper } else { lower + 1 };
            let inner = 1.clamp(lower + 1, upper);
            let share = outer_nodes.saturating_mul(outer_nodes.isqrt()) / 5;
            let before = self.nodes;
            if upper - lower <= 2 {
                self.ask(inner, u64::MAX);
            } else if share > inner_nodes + 500 {
                self.ask(inner, share - inner_nodes);
                inner_nodes += self.nodes - before;
            } else {
                self.ask(outer, u64::MAX);
                outer_nodes += self.nodes - before;
            }
        }
    }

    /// Tries to learn within `allowance` nodes whether the score reaches `target`.
    fn ask(&mut self, target: i32, allowance: u64) {
        let Job { table, threads, max_nodes, is_stopped, .. } = *self.job;
        let (start, end) = (self.nodes, max_nodes.min(self.nodes.saturating_add(allowance)));
        while self.bounds.answer(target).is_none() && self.nodes < end && !is_stopped() {
            // A stage that runs out is begun again with more means. The table keeps its work.
            let solo_nodes =
                if threads > 1 { (start + SOLO_NODES).saturating_sub(self.nodes) } else { 0 };
            let nodes = table.grow(is_stopped).min(end - self.nodes);
            if solo_nodes > 0 {
                self.run_team(target, 1, nodes.min(solo_nodes));
            } else {
                self.run_team(target, threads, nodes);
            }
        }
    }

    fn run_team(&mut self, target: i32, threads: usize, max_nodes: u64) {
        let team = Team::new(threads, max_nodes, self.job.is_stopped);
        let work = || self.run_member(target, &team);
        let results = if threads == 1 {
            vec![work()]
        } else {
            thread::scope(|scope| {
                // If the system has no more threads to give, fewer do the work.
                let spawn = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
                let helpers: Vec<_> = (1..threads).map_while(spawn).collect();
                let own = work();
                let joined = helpers
                    .into_iter()
                    .map(|helper| helper.join().expect("a search does not panic"));
                joined.chain([own]).collect()
            })
        };
        for (bounds, nodes, history) in results {
            self.history = history;
            self.bounds = self.bounds.intersect(bounds);
            self.nodes += nodes;
            self.job.table.count_nodes(nodes);
        }
    }

    fn run_member(&self, target: i32, team: &Team) -> (Bounds, u64, History) {
        let Root { geometry, job, node, moves, .. } = *self;
        let size = geometry.layout().size;
        let table = job.table.view(size);
        let root = Child::root(&geometry, &table, node, moves, target);
        let history = self.history.clone();
        let known = table.probe(&root.slot);
        if known.answer(target).is_some() {
            return (known, 0, history);
        }
        let mut stack = vec![root; node.horizon(target) as usize * size.width()];
        let mut searcher = Searcher {
            geometry,
            table,
            weights: job.weights,
            history,
            member: Member::new(team),
            nodes: 0,
        };
        let answer = searcher.search(&root, &mut stack);
        team.finish();
        let bounds = answer.map_or(Bounds::UNKNOWN, |answer| Bounds::from_answer(answer, target));
        (bounds, searcher.nodes, searcher.history)
    }
}
