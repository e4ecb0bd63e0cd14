//! The threads of a batch, and the bounded channels between them.
//!
//! ```text
//! reader --input--> dispatcher --jobs--> workers --results--> dispatcher --> reorder buffer
//! ```
//!
//! The reader has a thread of its own, because reading may block while results are due. The
//! dispatcher is the calling thread, and makes every decision.

use std::{
    panic::{self, AssertUnwindSafe},
    thread,
    time::Duration,
};

use crossbeam_channel::{Receiver, Select, Sender, TryRecvError, bounded};

use super::{
    SpawnError,
    reorder::ReorderBuffer,
    share::{Quota, Share},
};
use crate::Solver;

/// The capacity of each channel, and the most jobs that may be unfinished at once.
const CAPACITY: usize = 2048;
/// How far the workers may run ahead of the oldest unfinished job. It is wide, so that one hard
/// position does not idle them, and bounds the memory at some 15 MB for the longest answers.
const WINDOW: usize = 1 << 15;
/// With more unfinished jobs than this, the dispatcher pauses between rounds. Jobs and results
/// then move in bulk, where otherwise each would cost a wake-up and a write that take longer than
/// an easy position does.
const BULK_JOBS: usize = 32;
const BULK_PAUSE: Duration = Duration::from_millis(1);
/// The longest time between two deliveries.
const HEARTBEAT: Duration = Duration::from_millis(100);

/// The order in which results are delivered.
#[derive(Clone, Copy)]
pub enum Delivery {
    InOrder,
    AsFinished,
}

/// A job or a result, with its place in the input.
type Numbered<T> = (u64, T);

pub fn run<T, R, W, E>(
    delivery: Delivery,
    jobs: impl Iterator<Item = Result<T, E>> + Send + 'static,
    solver: &Solver,
    new_worker: impl Fn() -> W + Sync,
    mut deliver: impl FnMut(Vec<R>, bool) -> Result<(), E>,
) -> Result<(), E>
where
    T: Send + 'static,
    R: Send,
    W: FnMut(T, &mut Share) -> R,
    E: From<SpawnError> + Send + 'static,
{
    let (input_sender, input) = bounded(CAPACITY);
    let (job_sender, job_receiver) = bounded(CAPACITY);
    let (result_sender, results) = bounded(CAPACITY);
    // The reader is not scoped: if the batch ends early, it may be waiting for input for ever.
    let reader = thread::Builder::new().spawn(move || read(jobs, &input_sender));
    let reader = reader.map_err(SpawnError)?;

    let (quota, caller) = (Quota::new(solver), thread::current());
    let run_worker = || {
        let work = || work(new_worker(), &quota, &job_receiver, &result_sender);
        if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(work)) {
            let _ = result_sender.send(Err(panic));
        }
        // There are no more jobs, so the dispatcher need not sit out its pause.
        caller.unpark();
    };
    thread::scope(|scope| {
        let spawn_worker = || thread::Builder::new().spawn_scoped(scope, run_worker);
        spawn_worker().map_err(SpawnError)?;
        let mut dispatcher = Dispatcher {
            delivery,
            threads: solver.threads(),
            quota: &quota,
            input,
            jobs: Some(job_sender),
            results,
            buffer: ReorderBuffer::new(),
            dispatched: 0,
            finished: 0,
        };
        let mut workers = 1;
        loop {
            let results = dispatcher.collect();
            dispatcher.dispatch();
            let unfinished = dispatcher.unfinished();
            while workers < unfinished.min(solver.threads()) {
                // If the system has no more threads, those that run do all the work.
                let _ = spawn_worker();
                workers += 1;
            }
            deliver(results, unfinished > 0)?;
            if dispatcher.is_done() {
                return Ok::<(), E>(());
            }
            dispatcher.wait();
        }
    })?;
    reader.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
}

/// Jobs are boxed because a channel allocates all its slots at once, and a game is large.
fn read<T, E>(jobs: impl Iterator<Item = Result<T, E>>, input: &Sender<Box<T>>) -> Result<(), E> {
    for job in jobs {
        if input.send(Box::new(job?)).is_err() {
            break;
        }
    }
    Ok(())
}

fn work<T, R>(
    mut worker: impl FnMut(T, &mut Share) -> R,
    quota: &Quota,
    jobs: &Receiver<Numbered<Box<T>>>,
    results: &Sender<thread::Result<Numbered<R>>>,
) {
    let mut share = Share::new(quota);
    for (number, job) in jobs.iter().take_while(|_| !quota.has_ended()) {
        share.refresh();
        // This fails only once the batch has ended.
        let _ = results.send(Ok((number, worker(*job, &mut share))));
    }
}

struct Dispatcher<'a, T, R> {
    delivery: Delivery,
    threads: usize,
    quota: &'a Quota,
    input: Receiver<T>,
    /// `None` once the input has ended.
    jobs: Option<Sender<Numbered<T>>>,
    /// An `Err` is the panic of a worker.
    results: Receiver<thread::Result<Numbered<R>>>,
    buffer: ReorderBuffer<R>,
    dispatched: u64,
    finished: u64,
}

impl<T, R> Dispatcher<'_, T, R> {
    fn unfinished(&self) -> usize {
        (self.dispatched - self.finished) as usize
    }

    fn is_done(&self) -> bool {
        self.jobs.is_none() && self.unfinished() == 0
    }

    /// Takes in the results that have arrived, and returns those that are due.
    fn collect(&mut self) -> Vec<R> {
        for result in self.results.try_iter() {
            let (number, result) = result.unwrap_or_else(|panic| panic::resume_unwind(panic));
            let place = match self.delivery {
                Delivery::InOrder => number,
                Delivery::AsFinished => self.finished,
            };
            self.buffer.insert(place, result);
            self.finished += 1;
        }
        self.buffer.release()
    }

    /// The number of jobs that may be dispatched now.
    fn free_slots(&self) -> usize {
        // Threads are never taken away from a job, so new jobs wait for those that have several.
        let threads_are_taken = self.unfinished() > 0 && self.quota.threads() > 1;
        if self.jobs.is_none() || threads_are_taken {
            return 0;
        }
        let undelivered = (self.dispatched - self.buffer.released()) as usize;
        (CAPACITY - self.unfinished()).min(WINDOW - undelivered)
    }

    /// Passes on the jobs that have been read, and divides the threads among all unfinished jobs.
    fn dispatch(&mut self) {
        let (free_slots, mut new_jobs) = (self.free_slots(), Vec::new());
        let mut input_has_ended = false;
        while new_jobs.len() < free_slots {
            match self.input.try_recv() {
                Ok(job) => new_jobs.push(job),
                Err(error) => {
                    input_has_ended = error == TryRecvError::Disconnected;
                    break;
                }
            }
        }
        // The quota is set first, so that no job starts with more threads than its share.
        if let Some(share) = self.threads.checked_div(self.unfinished() + new_jobs.len()) {
            self.quota.set_threads(share.max(1));
        }
        let Some(jobs) = &self.jobs else { return };
        for job in new_jobs {
            // The channel has room for every unfinished job, and outlives the dispatcher.
            let _ = jobs.send((self.dispatched, job));
            self.dispatched += 1;
        }
        if input_has_ended {
            self.jobs = None;
        }
    }

    /// Blocks until there is a result to collect or a job to dispatch, or for a heartbeat.
    fn wait(&self) {
        if self.unfinished() > BULK_JOBS {
            thread::park_timeout(BULK_PAUSE);
        }
        let mut select = Select::new();
        select.recv(&self.results);
        if self.free_slots() > 0 {
            select.recv(&self.input);
        }
        let _ = select.ready_timeout(HEARTBEAT);
    }
}

/// However the batch ends, the workers must return before their scope can.
impl<T, R> Drop for Dispatcher<'_, T, R> {
    fn drop(&mut self) {
        self.quota.end();
    }
}
