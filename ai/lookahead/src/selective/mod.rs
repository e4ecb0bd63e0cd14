//! A search that looks deeper along the moves that a [`Predictor`] finds likely.

mod table;
mod tree;

use std::cmp::Reverse;

use connect4_network::Accumulator;
use connect4_rules::{Column, Position};
use connect4_solver::{Budget, Choice, Limits, Solver, Thinking, Verdict};
use table::Table;
use tree::{PLY, Tree, WIN, points_of};

use crate::{Heuristic, Predictor, Search, value::Value};

/// The clock and the stop token are looked at once in so many nodes.
const POLL_INTERVAL: u64 = 128;
/// So many plies leave no move of a small ending reduced to nothing.
const MAX_DEPTH: i16 = 400;
/// Columns that are not the best get so much less depth for their own values.
const SIDE_LINE: i16 = 2 * PLY;

/// Whether a search is to value every column, or only to find the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The best move, which takes fewer nodes.
    Best,
    /// A value for each.
    EveryColumn,
}

/// A legal move of the root.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    column: Column,
    /// It is at most that of the best, and under [`Wanted::Best`] no more than a bound for the others.
    value: Value,
    /// The depth at which it was proved to lose.
    resistance: i16,
}

/// What a search has found so far.
#[derive(Clone, Debug)]
struct Ranking {
    /// The best first.
    candidates: Vec<Candidate>,
    depth: i16,
}

/// The selective search of one position. It pauses at any node and goes on from there, so the same
/// number of nodes gives the same answer on every machine, however they are cut.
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
pub struct Selective(Thinking<Ranking>);

impl Selective {
    /// A search by `predictor`. `None` if the board is full.
    pub fn new<P>(mut predictor: P, root: &Position, wanted: Wanted) -> Option<Selective>
    where
        P: Predictor + Send + Sync + 'static,
    {
        predictor.begin(root);
        let (root, prediction) = (*root, predictor.predict(root));
        let candidate = |column| {
            let value = match root.after(column) {
                Err(_) => WIN,
                Ok(next) if next.can_win_next() => -WIN,
                Ok(_) => tree::value_of(prediction.chances),
            };
            // After a block, the opponent must at least find the other win.
            let is_block = (root.opponent_threats() & root.playable_cells())
                .iter()
                .any(|it| it.column() == column);
            Candidate { column, value, resistance: i16::from(is_block) - 1 }
        };
        let mut candidates: Vec<_> = root.legal_moves().map(candidate).collect();
        let logit = |it: &Candidate| prediction.logits[it.column.index()];
        candidates.sort_by(|a, b| logit(b).total_cmp(&logit(a)));
        candidates.first()?;
        let mut ranking = Ranking { candidates, depth: 0 };
        ranking.sort();
        Some(Selective(Thinking::new(ranking.clone(), |progress| async move {
            let mut tree = Tree { predictor, table: Table::new(), progress };
            while ranking.is_open(wanted) {
                ranking.deepen(&mut tree, &root, wanted).await;
            }
            ranking
        })))
    }

    /// A search by the network of `solver`, or by the [`Heuristic`] if it has none for this board.
    pub fn for_solver(solver: &Solver, root: &Position, wanted: Wanted) -> Option<Selective> {
        match solver.network().filter(|network| network.plays(root.size())) {
            Some(network) => Selective::new(Accumulator::new(network.clone(), root), root, wanted),
            None => Selective::new(Heuristic, root, wanted),
        }
    }

    /// Each legal column, the best first, with its expected points and its outcome if that is proved.
    pub fn columns(&self) -> impl Iterator<Item = (Column, f32, Option<Verdict>)> {
        self.0.so_far().candidates.iter().map(|&Candidate { column, value, .. }| {
            let verdict = if value > 0 { Verdict::Win } else { Verdict::Loss };
            (column, points_of(value), (value.abs() == WIN).then_some(verdict))
        })
    }
}

impl Search for Selective {
    fn deepen(&mut self, limits: &Limits) {
        let (budget, first) = (Budget::start(limits), self.nodes());
        loop {
            let left = limits.nodes().map_or(u64::MAX, |nodes| nodes - (self.nodes() - first));
            if left == 0 || self.0.step(left.min(POLL_INTERVAL)) || budget.is_spent(0) {
                return;
            }
        }
    }

    fn nodes(&self) -> u64 {
        self.0.nodes()
    }

    fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    fn choice(&self) -> Choice {
        let Ranking { candidates, depth } = self.0.so_far();
        let depth = (*depth).max(1) as usize;
        Choice::new(candidates[0].column).with_depth(depth).with_nodes(self.nodes())
    }
}

impl Ranking {
    /// Of equal moves the earlier stays first.
    fn sort(&mut self) {
        self.candidates.sort_by_key(|it| Reverse((it.value, it.resistance)));
    }

    fn is_open(&self, wanted: Wanted) -> bool {
        let open = self.candidates.iter().filter(|it| it.value.abs() < WIN).count();
        let has_choice = open > 1 && self.candidates[0].value < WIN;
        self.depth < MAX_DEPTH && (has_choice || open > 0 && wanted == Wanted::EveryColumn)
    }

    /// Searches one ply deeper, and reports after each move that changes the ranking.
    async fn deepen<P: Predictor>(&mut self, tree: &mut Tree<P>, root: &Position, wanted: Wanted) {
        let (depth, surprises) = (self.depth * PLY, tree.entry(root).surprises);
        let mut best: Option<Value> = None;
        for index in 0..self.candidates.len() {
            let Candidate { column, mut value, .. } = self.candidates[index];
            if value.abs() == WIN {
                continue;
            } else if let Some(alpha) = best.filter(|best| best.abs() < WIN) {
                let ranked = (column, surprises[column.index()]);
                value = tree.value_of_late_move(root, ranked, depth, [alpha, WIN]).await;
                if value <= alpha && wanted == Wanted::EveryColumn {
                    let own =
                        tree.value_of_move(root, column, depth - SIDE_LINE, [-WIN, WIN]).await;
                    value = if own == WIN { own } else { own.min(alpha - 1) };
                }
            } else {
                value = tree.value_of_move(root, column, depth, [-WIN, WIN]).await;
            }
            let resistance = if value == -WIN { self.depth + 1 } else { 0 };
            self.candidates[index] = Candidate { column, value, resistance };
            if Some(value) > best {
                best = Some(value);
                self.candidates[..=index].rotate_right(1);
                if value == WIN && wanted == Wanted::Best {
                    break;
                } else if value > -WIN {
                    tree.progress.report(self.clone());
                }
            }
        }
        self.depth += 1;
        self.sort();
        tree.progress.report(self.clone());
    }
}
