//! One job's share of the threads.

use std::time::{Duration, Instant};

use connect4_ai::{Limits, Solver, StopToken};

use super::schedule::Grant;

/// What a job may ask of the pool that runs it.
pub(super) trait Crew {
    /// The threads of `seat` with any that have fallen idle, or `None` if the batch has ended.
    fn reinforce(&self, seat: usize) -> Option<Grant>;

    fn ended(&self) -> &StopToken;
}

pub struct Share<'a> {
    solver: Solver,
    stop: StopToken,
    crew: &'a dyn Crew,
    seat: usize,
}

impl<'a> Share<'a> {
    pub(super) fn new(solver: &Solver, crew: &'a dyn Crew, seat: usize) -> Share<'a> {
        Share { solver: solver.clone(), stop: StopToken::new(), crew, seat }
    }

    pub(super) fn accept(&mut self, grant: Grant) {
        if grant.threads != self.solver.threads() {
            self.solver = self.solver.with_threads(grant.threads);
        }
        self.stop = grant.stop;
    }

    /// The batch's solver, with this job's threads.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Stopped once nobody wants the result, as after a failed write.
    pub fn ended(&self) -> StopToken {
        self.crew.ended().clone()
    }

    /// The result of `attempt`, which also says whether it is final, within `time`.
    ///
    /// When other threads fall idle, as at the end of a file, the attempt is stopped and begun
    /// again with them. The table keeps what it had found, so little is lost.
    pub fn search<T>(
        &mut self,
        time: Option<Duration>,
        mut attempt: impl FnMut(&Solver, &Limits) -> (T, bool),
    ) -> T {
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let time_left = || deadline.map(|at| at.saturating_duration_since(Instant::now()));
        loop {
            let mut limits = Limits::none().with_stop(self.stop.clone());
            if let Some(left) = time_left() {
                limits = limits.with_time(left);
            }
            let (result, is_final) = attempt(&self.solver, &limits);
            if is_final || !self.stop.is_stopped() || time_left() == Some(Duration::ZERO) {
                return result;
            }
            match self.crew.reinforce(self.seat) {
                Some(grant) => self.accept(grant),
                None => return result,
            }
        }
    }
}
