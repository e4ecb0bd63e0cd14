//! Checking the answers of a solver as they come.

use connect4_ai::Score;
use connect4_output::{exit::warn, progress};
use connect4_rules::text::printable;
use indicatif::ProgressBar;

use super::cases::{Case, Cases};

const MAX_WRONG_SHOWN: usize = 10;

/// Compares the answers of one solver with the scores of one file, and shows the progress.
#[derive(Debug)]
pub struct Scorecard {
    pub file: String,
    pub solver: String,
    pub positions: usize,
    pub wrong: usize,
    pub bar: ProgressBar,
}

impl Scorecard {
    /// An empty scorecard for the solver that is called `solver`.
    pub fn new(cases: &Cases, solver: &str) -> Scorecard {
        let message = printable(&format!("({solver} on {})", cases.name));
        let bar = progress::bar(Some(cases.count as u64), "positions").with_message(message);
        let (file, solver) = (cases.name.clone(), solver.to_owned());
        Scorecard { file, solver, positions: cases.count, wrong: 0, bar }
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
}
