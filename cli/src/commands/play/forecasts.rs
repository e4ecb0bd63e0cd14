//! What each column leads to, worked out a little at a time.

use std::time::{Duration, Instant};

use connect4_ai::{Limits, Score, Solution, Solver, StopToken, Verdict};
use connect4_rules::{Column, Position};

const FIRST_SLICE: Duration = Duration::from_millis(10);

#[derive(Clone, Debug)]
pub struct Forecasts {
    pub position: Position,
    /// `None` for a column that is full or has not been tried.
    columns: Vec<Option<Solution>>,
    /// Whether the search has ended, with or without every answer.
    pub finished: bool,
}

impl Forecasts {
    /// Searches for at most `time`, and calls `report` whenever more is known.
    ///
    /// The columns take turns in slices of time that double, so that an easy one never waits
    /// for a hard one. The table carries the work from one slice to the next.
    pub fn search(
        solver: &Solver,
        position: Position,
        time: Duration,
        stop: &StopToken,
        mut report: impl FnMut(&Forecasts),
    ) -> Forecasts {
        let size = position.size();
        let mut found = Forecasts { position, columns: vec![None; size.width()], finished: false };
        let symmetric = position == position.mirrored();
        let start = Instant::now();
        let mut slice = FIRST_SLICE;
        while !found.finished {
            for column in size.columns_from_center() {
                if !found.is_open(column) {
                    continue;
                }
                let time = slice.min(time.saturating_sub(start.elapsed()));
                let limits = Limits::none().with_time(time).with_stop(stop.clone());
                let solution = solver.solve_move(&position, column, &limits);
                // A later search may have lost to the table's turnover what an earlier one knew.
                if solution.is_some_and(|new| new.verdict().is_some()) {
                    found.columns[column.index()] = solution;
                    if symmetric {
                        found.columns[size.width() - 1 - column.index()] = solution;
                    }
                    report(&found);
                }
            }
            slice = slice.saturating_mul(2);
            found.finished = stop.is_stopped()
                || start.elapsed() >= time
                || !size.columns().any(|column| found.is_open(column));
        }
        found
    }

    fn is_open(&self, column: Column) -> bool {
        self.position.can_play(column) && self.get(column).is_none_or(|it| it.score().is_none())
    }

    fn get(&self, column: Column) -> Option<Solution> {
        *self.columns.get(column.index())?
    }

    /// Win, draw or loss for the side that plays `column`, if that is proved.
    pub fn verdict(&self, column: Column) -> Option<Verdict> {
        self.get(column)?.verdict()
    }

    /// How many more discs the winner drops if `column` is played, if that is proved.
    pub fn moves_to_win(&self, column: Column) -> Option<usize> {
        self.get(column)?.score()?.moves_to_win(&self.position)
    }

    /// Whether `column` is proved to be as good as any other.
    pub fn is_best(&self, column: Column) -> bool {
        let Some(own) = self.get(column).and_then(|own| own.score()) else { return false };
        let is_no_better = |other| self.get(other).is_some_and(|it| it.upper_bound() <= own);
        self.position.legal_moves().all(is_no_better)
    }

    /// The score of the position itself, if that is proved.
    pub fn score(&self) -> Option<Score> {
        self.get(self.position.legal_moves().find(|&column| self.is_best(column))?)?.score()
    }
}
