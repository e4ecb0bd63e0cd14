//! One line about work that may take days: under a spinner on a terminal, or else now and then for a log.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use connect4_output::{exit::warn, progress};
use indicatif::ProgressBar;

const REDRAW_AFTER: Duration = Duration::from_millis(500);
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

pub struct StatusLine {
    spinner: Option<ProgressBar>,
    started: Instant,
    shown: Instant,
}

impl StatusLine {
    pub fn new() -> StatusLine {
        let spinner = io::stderr().is_terminal().then(|| progress::spinner(""));
        StatusLine { spinner, started: Instant::now(), shown: Instant::now() }
    }

    /// Asks for the `text` only if it is time to show it.
    pub fn update(&mut self, text: impl FnOnce() -> String) {
        let pause = (self.shown - self.started).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        match &self.spinner {
            Some(spinner) if self.shown.elapsed() >= REDRAW_AFTER => spinner.set_message(text()),
            None if self.shown.elapsed() >= pause => warn(text()),
            _ => return,
        }
        self.shown = Instant::now();
    }
}
