//! Running searches apart from the threads that serve the live games.

use std::{
    sync::Arc,
    thread::{self, available_parallelism},
    time::Duration,
};

use connect4_ai::{Limits, Solver, StopToken};
use tokio::{
    sync::{Semaphore, oneshot},
    time::timeout,
};

use crate::{
    Options,
    fault::{Code, Fault},
};

const DEFAULT_TIME: Duration = Duration::from_secs(5);
/// The requests that may wait for a thread, and for how long.
const MOST_WAITING: usize = 256;
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// A strategy that counts nodes, and not time, is stopped so long after its time.
const GRACE: Duration = Duration::from_secs(1);

pub struct Searches {
    pub solver: Solver,
    max_time: Duration,
    threads: Arc<Semaphore>,
    queue: Semaphore,
}

/// The server drops a request whose caller has left, and so this.
struct StopOnDrop(StopToken);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Searches {
    pub fn new(solver: Solver, options: &Options) -> Searches {
        // One core is left for the live games.
        let spare_cores = available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let threads = options.threads.map_or(spare_cores, usize::from);
        let threads = Arc::new(Semaphore::new(threads.min(Semaphore::MAX_PERMITS)));
        Searches {
            solver,
            max_time: options.max_time,
            threads,
            queue: Semaphore::new(MOST_WAITING),
        }
    }

    /// The time for a request that has asked for so many `seconds`.
    pub fn time_for(&self, seconds: Option<f64>) -> Result<Duration, Fault> {
        let Some(seconds) = seconds else { return Ok(DEFAULT_TIME.min(self.max_time)) };
        Duration::try_from_secs_f64(seconds).ok().filter(|&time| time <= self.max_time).ok_or_else(
            || {
                let most = self.max_time.as_secs_f64();
                Code::Invalid
                    .because(format!("`time` must be from 0 to {most} seconds on this server"))
            },
        )
    }

    pub async fn run<T: Send + 'static>(
        &self,
        time: Duration,
        search: impl FnOnce(&Solver, Limits) -> T + Send + 'static,
    ) -> Result<T, Code> {
        let place = self.queue.try_acquire().map_err(|_| Code::Busy)?;
        let waited = timeout(LONGEST_WAIT, self.threads.clone().acquire_owned()).await;
        let permit = waited.ok().and_then(Result::ok).ok_or(Code::Busy)?;
        drop(place);

        let (stop, (done, mut result)) = (StopOnDrop(StopToken::new()), oneshot::channel());
        let (solver, limits) =
            (self.solver.clone(), Limits::none().with_time(time).with_stop(stop.0.clone()));
        let work = move || {
            // Only on Linux is this the priority of one thread, and not of the process.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(19);
            let _ = done.send(search(&solver, limits));
            drop(permit);
        };
        thread::Builder::new().spawn(work).map_err(|_| Code::Busy)?;
        if let Ok(found) = timeout(time.saturating_add(GRACE), &mut result).await {
            return found.map_err(|_| Code::Failed);
        }
        drop(stop);
        result.await.map_err(|_| Code::Failed)
    }
}
