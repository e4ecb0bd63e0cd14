//! Progress of work that may take hours: a bar on a terminal, or else occasional lines for a log.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use connect4_output::{exit::warn, progress};
use indicatif::{HumanCount, HumanDuration, ProgressBar};

const FIRST_LINE_AFTER: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct Progress {
    bar: ProgressBar,
    noun: &'static str,
    total: Option<u64>,
    /// The steps that earlier runs took, which say nothing about the pace of this one.
    recalled: u64,
    started: Instant,
    /// When the next line is due, counted from the start. It is `None` on a terminal.
    next_line: Option<Duration>,
}

impl Progress {
    pub fn new(total: Option<u64>, noun: &'static str) -> Progress {
        Progress {
            bar: progress::bar(total, noun),
            noun,
            total,
            recalled: 0,
            started: Instant::now(),
            next_line: (!io::stderr().is_terminal()).then_some(FIRST_LINE_AFTER),
        }
    }

    /// Counts steps that an earlier run took.
    pub fn recall(&mut self, steps: u64) {
        self.recalled += steps;
        self.bar.inc(steps);
        self.bar.reset_eta();
    }

    pub fn advance(&mut self, steps: u64) {
        self.bar.inc(steps);
        let elapsed = self.started.elapsed();
        if self.next_line.is_some_and(|due| elapsed >= due) {
            self.next_line = Some(elapsed + elapsed.min(LONGEST_PAUSE));
            warn(self.line(elapsed));
        }
    }

    /// Writes a message without tearing the bar.
    pub fn warn(&self, message: impl std::fmt::Display) {
        self.bar.suspend(|| warn(message));
    }

    fn line(&self, elapsed: Duration) -> String {
        let (done, noun) = (self.bar.position(), self.noun);
        let Some(total) = self.total else { return format!("{} {noun}", HumanCount(done)) };
        let left_over_done =
            total.saturating_sub(done) as f64 / (done - self.recalled).max(1) as f64;
        let left = Duration::try_from_secs_f64(elapsed.as_secs_f64() * left_over_done);
        let left = HumanDuration(left.unwrap_or(Duration::from_secs(u32::MAX.into())));
        format!("{} of {} {noun}, {left} left", HumanCount(done), HumanCount(total))
    }
}
