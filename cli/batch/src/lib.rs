#![doc = include_str!("../README.md")]

mod memory;
mod pool;
mod reorder;
mod reservoir;
mod share;

use std::io;

use connect4_ai::Solver;
pub use memory::{DEFAULT_MEMORY, parse_memory};
use pool::Delivery;
pub use reservoir::Reservoir;
pub use share::Share;

/// The system refused a thread that a batch cannot do without.
#[derive(Debug, thiserror::Error)]
#[error("cannot start a thread")]
pub struct SpawnError(#[from] io::Error);

/// Runs each of `jobs` on one of the threads of `solver`, and delivers the results in input order.
///
/// `new_worker` is called once on each thread, and makes the function that does a job there.
///
/// `deliver` runs on the calling thread. It gets the next results, and whether any job is still
/// unfinished. It is called at least ten times a second, if need be with no results, so that it can
/// look for an interrupt.
///
/// # Errors
/// An error of `deliver` ends the batch at once. An error in `jobs` ends it after the results of
/// the jobs before it have been delivered.
pub fn map_in_order<T, R, W, E>(
    jobs: impl Iterator<Item = Result<T, E>> + Send + 'static,
    solver: &Solver,
    new_worker: impl Fn() -> W + Sync,
    deliver: impl FnMut(Vec<R>, bool) -> Result<(), E>,
) -> Result<(), E>
where
    T: Send + 'static,
    R: Send,
    W: FnMut(T, &mut Share) -> R,
    E: From<SpawnError> + Send + 'static,
{
    pool::run(Delivery::InOrder, jobs, solver, new_worker, deliver)
}

/// As [`map_in_order`], but a slow job does not hold back the results of those after it.
pub fn map_unordered<T, R, W, E>(
    jobs: impl Iterator<Item = Result<T, E>> + Send + 'static,
    solver: &Solver,
    new_worker: impl Fn() -> W + Sync,
    deliver: impl FnMut(Vec<R>, bool) -> Result<(), E>,
) -> Result<(), E>
where
    T: Send + 'static,
    R: Send,
    W: FnMut(T, &mut Share) -> R,
    E: From<SpawnError> + Send + 'static,
{
    pool::run(Delivery::AsFinished, jobs, solver, new_worker, deliver)
}
