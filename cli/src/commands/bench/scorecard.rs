//! Checking the answers of a solver as they come.

use std::time::Duration;

use connect4_ai::Score;
use connect4_output::{exit::warn, progress};
use connect4_rules::text::printable;
use indicatif::ProgressBar;

use super::{
    cases::{Case, Cases},
    report::Measurement,
};

const MAX_WRONG_SHOWN: usize = 10;

/// The work of one solver on one file.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The time from its start to its last answer.
    pub time: Duration,
    /// `None` for a peer, which does not report them.
    pub nodes: Option<u64>,
}

/// Compares the answers of one solver with the scores of one file, and shows the progress.
#[derive(Debug)]
pub struct Scorecard {
    file: String,
    pub(super) solver: String,
    wrong: usize,
    pub(super) bar: ProgressBar,
}

impl Scorecard {
    /// An empty scorecard for the solver that is called `solver`.
    pub fn new(cases: &Cases, solver: &str) -> Scorecard {
        let message = printable(&format!("({solver} on {})", cases.name));
        let bar = progress::bar(Some(cases.count as u64), "positions").with_message(message);
        Scorecard { file: cases.name.clone(), solver: solver.to_owned(), wrong: 0, bar }
    }

    /// Counts the `answer` to `case`. The first few wrong ones are reported.
    pub fn mark(&mut self, case: &Case, answer: Score) {
        let (Case { line, score, position, .. }, Scorecard { file, solver, .. }) = (case, &*self);
        if answer != *score && self.wrong < MAX_WRONG_SHOWN {
            let fault = format!("{solver} scores {position} as {answer}, not {score}");
            self.bar.suspend(|| warn(format_args!("{file}: line {line}: {fault}")));
        }
        self.wrong += usize::from(answer != *score);
        self.bar.inc(1);
    }

    /// The result. `ratio` is a peer's time divided by ours.
    pub fn into_measurement(
        self,
        positions: usize,
        Effort { time, nodes }: Effort,
        ratio: Option<f64>,
    ) -> Measurement {
        let Scorecard { file, solver, wrong, .. } = self;
        Measurement { file, solver, positions, wrong, time, nodes, ratio }
    }
}
