//! The argument `progress` of a long call.

use std::time::{Duration, Instant};

use pyo3::{prelude::*, types::PyBool};

use crate::error::type_error;

/// The least time between two reports, apart from the last.
const INTERVAL: Duration = Duration::from_millis(200);

/// Tells the caller how many of `total` items are done, if that was asked for.
#[derive(Debug)]
pub struct Progress {
    /// A function of the number done and the total.
    callback: Option<Py<PyAny>>,
    total: usize,
    last_report: Instant,
}

impl Progress {
    /// `progress` is a function, or `True` for a line on `sys.stderr` that counts `noun`.
    pub fn new(
        progress: Option<&Bound<'_, PyAny>>,
        total: usize,
        noun: &str,
    ) -> PyResult<Progress> {
        let callback = match progress {
            None => None,
            Some(function) if function.is_callable() => Some(function.clone()),
            Some(flag) => match flag.cast::<PyBool>().map(|flag| flag.is_true()) {
                Ok(true) => {
                    Some(flag.py().import("connect4._progress")?.call_method1("line", (noun,))?)
                }
                Ok(false) => None,
                Err(_) => return Err(type_error("progress", "a bool or a function", flag)),
            },
        };
        Ok(Progress { callback: callback.map(Bound::unbind), total, last_report: Instant::now() })
    }

    /// For work that reports nothing.
    pub fn silent() -> Progress {
        Progress { callback: None, total: 0, last_report: Instant::now() }
    }

    /// Reports while the work goes on, if it is time to. It is cheap to call often, with or without
    /// the GIL. An exception of the callback should end the work.
    pub fn update(&mut self, done: usize) -> PyResult<()> {
        if done < self.total && self.last_report.elapsed() >= INTERVAL {
            self.report(done)?;
            self.last_report = Instant::now();
        }
        Ok(())
    }

    /// Reports that everything is done.
    pub fn finish(self) -> PyResult<()> {
        self.report(self.total)
    }

    fn report(&self, done: usize) -> PyResult<()> {
        let Some(callback) = &self.callback else { return Ok(()) };
        Python::attach(|py| callback.call1(py, (done, self.total)).map(drop))
    }
}
