//! An analysis for a person: what is proved about each column, and an estimate where nothing is.

use std::time::Duration;

use connect4_ai::{
    Analysis, Estimate, Estimates, Limits, Solvable, Solver, Subject, Thinking, Worth,
};
use connect4_rules::Column;

/// A longer step would keep one of the two searches waiting for the other.
const LONGEST_STEP: u64 = 500_000;
/// Beside a search with no end, the estimates are refined for so long.
const ESTIMATES_TIME: Duration = Duration::from_secs(10);

/// What is known about a position so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Findings {
    /// All that is proved.
    pub analysis: Analysis,
    estimates: Estimates,
    /// Whether the search has ended, with or without every score.
    pub is_finished: bool,
}

impl Findings {
    /// The estimate for playing `column`, unless its outcome is proved or there is no network.
    pub fn estimate(&self, column: Column) -> Option<Estimate> {
        self.estimates.get(column)?.estimate().filter(|_| self.estimates.is_learned())
    }

    /// The estimate for the side to move, on the same terms.
    pub fn outlook(&self) -> Option<Estimate> {
        self.estimates.ranked().next().and_then(|(column, _)| self.estimate(column))
    }

    /// The column that looks best. There is none once a best column is proved.
    pub fn guess(&self) -> Option<Column> {
        let floor = self.analysis.solution().lower_bound();
        let may_be_best = |&column: &Column| {
            self.analysis.get(column).is_some_and(|it| it.upper_bound() >= floor)
        };
        let is_open = self.analysis.best_columns().next().is_none();
        self.estimates.ranked().map(|(column, _)| column).find(may_be_best).filter(|_| is_open)
    }

    /// The play that the network expects. It is empty once the score is proved.
    pub fn expected_line(&self) -> &[Column] {
        let is_open = self.estimates.is_learned() && self.analysis.solution().score().is_none();
        let first = self.guess().or_else(|| self.analysis.best_columns().next());
        first.filter(|_| is_open).map_or(&[], |column| self.estimates.line(column))
    }

    /// Keeps the estimates of an `earlier` search of the position until this one has got as far.
    pub(crate) fn after(self, earlier: Findings) -> Findings {
        let depth = |it: &Findings| (it.estimates.is_learned(), it.estimates.nodes());
        if earlier.analysis.subject() != self.analysis.subject() || depth(&earlier) <= depth(&self)
        {
            return self;
        }
        Findings::new(self.analysis, earlier.estimates, self.is_finished)
    }

    fn new(mut analysis: Analysis, mut estimates: Estimates, is_finished: bool) -> Findings {
        for (column, worth) in estimates.ranked() {
            if let Worth::Proved(verdict) = worth {
                analysis.learn(column, verdict);
            }
        }
        estimates.learn(&analysis);
        Findings { analysis, estimates, is_finished }
    }
}

/// The work on [`Findings`]. The two searches take turns until every outcome is proved.
#[derive(Debug)]
pub struct Analyzing {
    proving: Thinking<Analysis>,
    estimating: Thinking<Estimates>,
}

impl Analyzing {
    /// Begins to analyse `position`. Without a time in `limits`, it goes on until all is proved.
    pub fn start(solver: &Solver, position: &impl Solvable, limits: &Limits) -> Analyzing {
        let timed = limits.clone().with_time(limits.time().unwrap_or(ESTIMATES_TIME));
        Analyzing {
            proving: solver.start_analysis(position, limits),
            estimating: match &*position.subject() {
                Subject::Position(position) => {
                    Estimates::start_without_solver(solver, position, &timed)
                }
                Subject::Game(game) => Thinking::finished(Estimates::without_moves(game.size())),
            },
        }
    }

    /// Searches about so many more `nodes` in each way, and returns whether it has finished.
    pub fn step(&mut self, nodes: u64) -> bool {
        self.proving.step(nodes.min(LONGEST_STEP));
        if self.proving.so_far().iter().any(|(_, solution)| solution.verdict().is_none()) {
            self.estimating.step(nodes.min(LONGEST_STEP));
        }
        self.proving.is_finished()
    }

    /// The findings as they stand.
    pub fn so_far(&self) -> Findings {
        let (analysis, estimates) = (self.proving.so_far(), self.estimating.so_far());
        Findings::new(analysis.clone(), estimates.clone(), self.proving.is_finished())
    }

    /// Searches to the end.
    pub fn finish(mut self) -> Findings {
        while !self.step(u64::MAX) {}
        self.so_far()
    }
}
