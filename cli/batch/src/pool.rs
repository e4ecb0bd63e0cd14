//! Runs a stream of jobs on all threads and delivers their results in order, in bounded memory.
//!
//! One thread reads, since reading may block while answers are due. Workers are started as they
//! are needed. The calling thread delivers.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, Scope},
    time::{Duration, Instant},
};

use anyhow::Context;
use connect4_ai::{Solver, StopToken};

use super::{
    bell::Bell,
    schedule::{Grant, Schedule},
    share::{Crew, Share},
};

/// While more work is under way, results gather for this long, so that they share one write.
const GATHER: Duration = Duration::from_millis(2);
/// Input flows once this many jobs in a row have each taken less than `QUICK_READ` to read. Then
/// nobody is waiting for one answer before writing the next line.
const FLOW_JOBS: u32 = 16;
const QUICK_READ: Duration = Duration::from_micros(20);
/// How long a job runs beside idle threads before it is offered them.
const BUSY_TICK: Duration = Duration::from_millis(10);
const IDLE_TICK: Duration = Duration::from_millis(100);

/// Runs each of `jobs` in a worker that `new_worker` makes, on the threads of `solver` in all.
///
/// `deliver` gets the next results, perhaps none, and whether work is still under way. The run ends
/// at once if it fails, and after the jobs before it if `jobs` yields an error.
pub fn run<T, R, W>(
    jobs: impl Iterator<Item = anyhow::Result<T>> + Send + 'static,
    solver: &Solver,
    new_worker: impl Fn() -> W + Sync,
    deliver: impl FnMut(Vec<R>, bool) -> anyhow::Result<()>,
) -> anyhow::Result<()>
where
    T: Send + 'static,
    R: Send + 'static,
    W: FnMut(T, &mut Share) -> R,
{
    let pool = Arc::new(Pool::new(solver.threads()));
    let for_reader = Arc::clone(&pool);
    // Never joined: it may be waiting for input that will not come.
    thread::Builder::new().spawn(move || for_reader.read(jobs)).context("cannot start a thread")?;
    thread::scope(|scope| {
        let _dismiss = Defer(|| pool.end());
        let seat = pool.lock().schedule.add_seat();
        if let Some(seat) = seat {
            pool.hire(scope, seat, solver, &new_worker).context("cannot start a thread")?;
        }
        pool.deliver(deliver)
    })
}

struct Pool<T, R> {
    state: Mutex<State<T, R>>,
    ended: StopToken,
    room_for_jobs: Bell,
    job_can_start: Bell,
    result_is_due: Bell,
    all_idle: Bell,
}

struct State<T, R> {
    schedule: Schedule<T, R>,
    /// Flowing input is handled in bunches, which spares easy jobs a wake-up and a write each.
    is_flowing: bool,
    /// The deliverer is pausing, and will wake the workers within `GATHER`.
    is_gathering: bool,
    /// How the input ended, once it has.
    input_end: Option<anyhow::Result<()>>,
}

impl<T: Send, R: Send> Pool<T, R> {
    fn new(threads: usize) -> Self {
        Pool {
            state: Mutex::new(State {
                schedule: Schedule::new(threads),
                is_flowing: false,
                is_gathering: false,
                input_end: None,
            }),
            ended: StopToken::new(),
            room_for_jobs: Bell::default(),
            job_can_start: Bell::default(),
            result_is_due: Bell::default(),
            all_idle: Bell::default(),
        }
    }

    fn lock(&self) -> MutexGuard<'_, State<T, R>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends every thread home, whatever it is doing.
    fn end(&self) {
        let state = self.lock();
        self.ended.stop();
        state.schedule.call_back_all();
        self.room_for_jobs.ring();
        self.job_can_start.ring();
    }

    /// Keeps the other threads from waiting for ever for one that has panicked.
    fn end_on_panic(&self) -> impl Drop {
        Defer(|| {
            if thread::panicking() {
                self.end();
            }
        })
    }

    fn read(&self, mut jobs: impl Iterator<Item = anyhow::Result<T>>) {
        let _guard = self.end_on_panic();
        let (mut quick_reads, mut asked) = (0u32, Instant::now());
        let input_end = jobs.try_for_each(|job| {
            let job = job?;
            quick_reads =
                if asked.elapsed() < QUICK_READ { quick_reads.saturating_add(1) } else { 0 };
            let mut state = self.lock();
            while state.schedule.is_full() {
                anyhow::ensure!(!self.ended.is_stopped(), "the batch has ended");
                state = self.room_for_jobs.wait(state);
            }
            state.schedule.push(job);
            state.is_flowing = quick_reads >= FLOW_JOBS;
            if !(state.is_flowing && state.is_gathering) || state.schedule.has_bunch() {
                self.release(state);
            }
            asked = Instant::now();
            Ok(())
        });
        let mut state = self.lock();
        (state.input_end, state.is_flowing) = (Some(input_end), false);
        self.release(state);
        self.result_is_due.ring();
    }

    /// Lets go of `state`, and wakes whoever its change has given something to do.
    fn release(&self, state: MutexGuard<'_, State<T, R>>) {
        let schedule = &state.schedule;
        let calls = [
            (schedule.is_low(), &self.room_for_jobs),
            (schedule.can_start(), &self.job_can_start),
            (schedule.has_due(), &self.result_is_due),
            (schedule.is_idle() && !state.is_flowing, &self.all_idle),
        ]
        .map(|(due, bell)| (due && bell.take_sleepers()).then_some(bell));
        // A thread woken any earlier would only wait for the lock.
        drop(state);
        calls.into_iter().flatten().for_each(Bell::ring);
    }

    fn hire<'scope, W: FnMut(T, &mut Share) -> R>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        seat: usize,
        solver: &'scope Solver,
        new_worker: &'scope (impl Fn() -> W + Sync),
    ) -> std::io::Result<()> {
        let work = move || {
            let _guard = self.end_on_panic();
            let (mut worker, mut share) = (new_worker(), Share::new(solver, self, seat));
            let mut result = None;
            while let Some((job, new_seat)) = self.next_job(seat, result, &mut share) {
                if let Some(seat) = new_seat {
                    // If the system has no more threads, those that run do all the work.
                    let _ = self.hire(scope, seat, solver, new_worker);
                }
                result = Some(worker(job, &mut share));
            }
        };
        thread::Builder::new().spawn_scoped(scope, work).map(drop)
    }

    /// Hands in the last `result` and waits for a job. It comes with a seat if one is to be filled.
    fn next_job(
        &self,
        seat: usize,
        result: Option<R>,
        share: &mut Share,
    ) -> Option<(T, Option<usize>)> {
        let mut state = self.lock();
        if let Some(result) = result {
            state.schedule.finish(seat, result);
            if !state.schedule.can_start() {
                self.release(state);
                state = self.lock();
            }
        }
        while !self.ended.is_stopped() {
            if let Some((job, grant)) = state.schedule.start(seat) {
                let new_seat = state.schedule.add_seat();
                self.release(state);
                share.accept(grant);
                return Some((job, new_seat));
            }
            state = self.job_can_start.wait(state);
        }
        None
    }

    fn gather(&self) {
        let mut state = self.lock();
        if state.is_flowing || !state.schedule.is_idle() {
            state.is_gathering = true;
            state = self.all_idle.wait_at_most(state, GATHER);
            (state.is_gathering, state.is_flowing) = (false, false);
            self.release(state);
        }
    }

    fn deliver(
        &self,
        mut deliver: impl FnMut(Vec<R>, bool) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        loop {
            self.gather();
            let mut state = self.lock();
            let idle = state.schedule.is_idle();
            if !(state.schedule.has_due() || idle && state.input_end.is_some()) {
                let tick = if idle { IDLE_TICK } else { BUSY_TICK };
                state = self.result_is_due.wait_at_most(state, tick);
                if !idle && !state.schedule.has_due() {
                    state.schedule.offer_spare_threads();
                }
            }
            // A job that was cut short has no answer to deliver.
            anyhow::ensure!(!self.ended.is_stopped(), "a thread failed");
            let (results, idle) = (state.schedule.take_due(), state.schedule.is_idle());
            let input_end = state.input_end.take_if(|_| idle);
            self.release(state);
            deliver(results, !idle)?;
            if let Some(input_end) = input_end {
                return input_end;
            }
        }
    }
}

impl<T: Send, R: Send> Crew for Pool<T, R> {
    fn reinforce(&self, seat: usize) -> Option<Grant> {
        let mut state = self.lock();
        (!self.ended.is_stopped()).then(|| state.schedule.reinforce(seat))
    }

    fn ended(&self) -> &StopToken {
        &self.ended
    }
}

/// Calls its function when it is dropped.
struct Defer<F: Fn()>(F);

impl<F: Fn()> Drop for Defer<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
