//! Long work that lets other Python threads run, and that Ctrl-C stops.

use std::{
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use connect4_ai::StopToken;
use pyo3::prelude::*;

/// The time between two looks for a signal. A look takes the GIL, which a busy thread gives up only
/// after some milliseconds.
const INTERVAL: Duration = Duration::from_millis(50);

/// Runs Python's signal handlers now and then, for work that has released the GIL.
#[derive(Debug)]
pub struct Signals {
    last_look: Instant,
}

impl Signals {
    /// The exception of a signal handler, such as `KeyboardInterrupt`. It is cheap to call often.
    pub fn check(&mut self) -> PyResult<()> {
        if self.last_look.elapsed() >= INTERVAL {
            Python::attach(|py| py.check_signals())?;
            self.last_look = Instant::now();
        }
        Ok(())
    }
}

/// Runs `work` on this thread with the GIL released. Between its steps it checks the signals:
///
/// ```ignore
/// interrupt::stepped(py, |signals| {
///     while !thinking.step(50_000) {
///         signals.check()?;
///     }
///     Ok(thinking.finish())
/// })
/// ```
pub fn stepped<T: Send>(
    py: Python<'_>,
    work: impl FnOnce(&mut Signals) -> PyResult<T> + Send,
) -> PyResult<T> {
    py.detach(|| work(&mut Signals { last_look: Instant::now() }))
}

/// Runs `work` that has no steps on a new thread, and stops its token if a signal handler raises.
///
/// No thread outlives the call, so a process may fork after it.
pub fn stoppable<T: Send>(py: Python<'_>, work: impl FnOnce(StopToken) -> T + Send) -> PyResult<T> {
    let stop = StopToken::new();
    stepped(py, |signals| {
        thread::scope(|scope| {
            let (is_running, ended) = mpsc::channel::<()>();
            let token = stop.clone();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _is_running = is_running;
                work(token)
            })?;
            while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                signals.check().inspect_err(|_| stop.stop())?;
            }
            Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        })
    })
}
