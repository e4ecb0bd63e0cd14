//! What each column is worth where that may not be provable.

use connect4_rules::{Column, Position, Size};
use connect4_solver::{
    Analysis, Limits, Prover, Solution, Solver, Thinking, VERDICT_ONLY, Verdict, reach,
};

use crate::{Search, Selective, Wanted, deepen_in_steps};

/// The nodes of the first round, and their growth by round.
const FIRST_ROUND_NODES: u64 = 1 << 10;
const ROUND_GROWTH: u64 = 4;
/// The limit where the caller gives none: a fraction of a second.
const DEFAULT_NODES: u64 = 300_000;
/// No estimate is nearer than this to 0 or 1, which only a proof gives.
const MARGIN: f32 = 0.001;

/// What a move is worth to the side that makes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// Its outcome with perfect play.
    Proved(Verdict),
    /// The expected points, strictly between 0 and 1, of which a draw gives half.
    Estimated(f32),
}

impl Worth {
    /// The points, which for a proof are 1, a half or 0.
    pub fn points(self) -> f32 {
        match self {
            Worth::Proved(verdict) => f32::from(verdict.value() + 1) / 2.0,
            Worth::Estimated(points) => points,
        }
    }
}

/// The [`Worth`] of each column of a position, on a board of any size.
///
/// ```
/// use connect4_lookahead::{Estimates, Worth};
/// use connect4_solver::{Column, Limits, Position, Solver, Verdict};
///
/// let position = Position::from_moves("9x8".parse()?, "4455")?;
/// let estimates = Estimates::start(&Solver::new(), &position, &Limits::none()).finish();
/// assert_eq!(estimates.get(Column::new(5)), Some(Worth::Proved(Verdict::Win)));
/// assert!(matches!(estimates.get(Column::new(8)), Some(Worth::Estimated(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Estimates {
    columns: Vec<Option<Worth>>,
    nodes: u64,
}

impl Estimates {
    /// Estimates by the network of `solver`, in turns with its book and its exact search. Without a
    /// limit on time or nodes, it takes 300,000 nodes.
    pub fn start(solver: &Solver, position: &Position, limits: &Limits) -> Thinking<Estimates> {
        Estimates::think(solver, position, limits, true)
    }

    /// As [`Estimates::start`], with no book and no exact search. What the estimating search itself
    /// sees through to the end is still proved.
    pub fn start_without_solver(
        solver: &Solver,
        position: &Position,
        limits: &Limits,
    ) -> Thinking<Estimates> {
        Estimates::think(solver, position, limits, false)
    }

    /// The estimates of a finished game on a board of `size`.
    pub fn without_moves(size: Size) -> Estimates {
        Estimates { columns: vec![None; size.width()], nodes: 0 }
    }

    /// The worth of `column`, or `None` if it cannot be played.
    pub fn get(&self, column: Column) -> Option<Worth> {
        *self.columns.get(column.index())?
    }

    /// The worth of each column from the left.
    pub fn columns(&self) -> &[Option<Worth>] {
        &self.columns
    }

    /// The nodes of both searches.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    fn think(
        solver: &Solver,
        root: &Position,
        limits: &Limits,
        proves: bool,
    ) -> Thinking<Estimates> {
        let Some(mut search) = Selective::for_solver(solver, root, Wanted::EveryColumn) else {
            return Thinking::finished(Estimates::without_moves(root.size()));
        };
        let (solver, root, mut limits) = (solver.clone(), *root, limits.clone());
        if !limits.bounds_effort() {
            limits = limits.with_nodes(DEFAULT_NODES);
        }
        Thinking::new(Estimates::of(&root, &search, &[], 0), |progress| async move {
            let prover = Prover::start(&solver, &progress.counter, &limits);
            let (mut analyses, mut round_nodes) = (Vec::new(), FIRST_ROUND_NODES);
            loop {
                if proves {
                    let part = prover.fraction(1, 2).at_most(reach::share(&root, round_nodes));
                    analyses.push(part.analyze(&root, VERDICT_ONLY, |_| ()).await);
                }
                let now =
                    |search: &Selective| Estimates::of(&root, search, &analyses, prover.nodes());
                let part = prover.remaining().at_most(round_nodes);
                deepen_in_steps(&mut search, prover.counter(), &part, |it| {
                    progress.report(now(it))
                })
                .await;
                let estimates = now(&search);
                let is_proved =
                    estimates.columns.iter().flatten().all(|it| matches!(it, Worth::Proved(_)));
                if is_proved || prover.is_spent() || search.is_finished() && !proves {
                    return estimates;
                }
                round_nodes = round_nodes.saturating_mul(ROUND_GROWTH);
            }
        })
    }

    fn of(root: &Position, search: &Selective, analyses: &[Analysis], nodes: u64) -> Estimates {
        let mut columns = vec![None; root.size().width()];
        for (column, points, verdict) in search.columns() {
            // The last round may be too short to prove again what an earlier one did.
            let solution = analyses.iter().filter_map(|it| it.get(column)).reduce(Solution::merged);
            // An estimate keeps within what is proved, such as that a move does not lose.
            let bounds = solution.map(|it| [it.lower_bound(), it.upper_bound()]);
            let [low, high] =
                bounds.map_or([0.0, 1.0], |it| it.map(|it| Worth::Proved(it.verdict()).points()));
            columns[column.index()] = Some(match verdict.or_else(|| solution?.verdict()) {
                Some(verdict) => Worth::Proved(verdict),
                None => Worth::Estimated(points.clamp(low + MARGIN, high - MARGIN)),
            });
        }
        Estimates { columns, nodes }
    }
}
