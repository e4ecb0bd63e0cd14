//! Each job's share of the threads.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use crate::{Limits, Solver, StopToken};

/// The threads that each job may use. The dispatcher sets it, and the workers follow it.
#[derive(Debug)]
pub struct Quota {
    current: Mutex<Grant>,
    ended: StopToken,
}

/// A solver with so many threads, and a token that is stopped when that number no longer holds.
#[derive(Clone, Debug)]
struct Grant {
    solver: Solver,
    revoked: StopToken,
}

impl Quota {
    pub fn new(solver: &Solver) -> Quota {
        let grant = Grant { solver: solver.clone(), revoked: StopToken::new() };
        Quota { current: Mutex::new(grant), ended: StopToken::new() }
    }

    pub fn threads(&self) -> usize {
        self.grant().solver.threads()
    }

    /// Interrupts the running searches if this is a change, so that they go on with `threads`.
    pub fn set_threads(&self, threads: usize) {
        let mut grant = self.grant();
        if grant.solver.threads() != threads {
            grant.revoked.stop();
            *grant =
                Grant { solver: grant.solver.with_threads(threads), revoked: StopToken::new() };
        }
    }

    /// Stops the running searches for good.
    pub fn end(&self) {
        self.ended.stop();
        self.grant().revoked.stop();
    }

    pub fn has_ended(&self) -> bool {
        self.ended.is_stopped()
    }

    fn grant(&self) -> MutexGuard<'_, Grant> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a job searches with: the batch's solver, and a share of its threads.
#[derive(Debug)]
pub struct Share<'a> {
    quota: &'a Quota,
    /// A copy, so that a job takes no lock unless the quota has changed.
    grant: Grant,
}

impl<'a> Share<'a> {
    pub(crate) fn new(quota: &'a Quota) -> Share<'a> {
        Share { quota, grant: quota.grant().clone() }
    }

    pub(crate) fn refresh(&mut self) {
        if self.grant.revoked.is_stopped() {
            *self = Share::new(self.quota);
        }
    }

    /// The batch's solver, with this job's threads.
    pub fn solver(&self) -> &Solver {
        &self.grant.solver
    }

    /// A token that is stopped once nobody wants the result, as after a failed write.
    pub fn ended(&self) -> StopToken {
        self.quota.ended.clone()
    }

    /// The result of `attempt` within `time`. `attempt` also says whether its result is final.
    ///
    /// When other threads fall idle, as at the end of a file, the attempt is stopped and begun
    /// again with them. The transposition table keeps what it had found, so little is lost.
    pub fn search<T>(
        &mut self,
        time: Option<Duration>,
        mut attempt: impl FnMut(&Solver, &Limits) -> (T, bool),
    ) -> T {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let time_left = || deadline.map(|at| at.saturating_duration_since(Instant::now()));
        loop {
            let mut limits = Limits::none().with_stop(self.grant.revoked.clone());
            if let Some(left) = time_left() {
                limits = limits.with_time(left);
            }
            let (result, is_final) = attempt(&self.grant.solver, &limits);
            let has_more_threads = self.grant.revoked.is_stopped() && !self.quota.has_ended();
            if is_final || !has_more_threads || time_left() == Some(Duration::ZERO) {
                return result;
            }
            self.refresh();
        }
    }
}
