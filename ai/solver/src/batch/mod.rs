//! Runs a stream of jobs on all the threads of one [`Solver`].
//!
//! ```
//! use connect4_solver::{Position, Size, Solver, batch::{Share, map_in_order}};
//!
//! let solver = Solver::builder().threads(2).build()?;
//! let jobs = ["44533", "4"].map(|moves| anyhow::Ok(Position::from_moves(Size::STANDARD, moves)?));
//! let new_worker = || |position: Position, share: &mut Share| share.solver().score(&position).value();
//!
//! let mut scores = Vec::new();
//! map_in_order(jobs.into_iter(), &solver, new_worker, |results, _is_busy| {
//!     scores.extend(results);
//!     Ok(())
//! })?;
//! assert_eq!(scores, [2, -1]);
//! # anyhow::Ok(())
//! ```
//!
//! - Memory does not grow with the input. The workers run at most 32,768 jobs ahead of the oldest
//!   unfinished one.
//! - A result is delivered without waiting for more input, so a program may send one job and wait.
//! - A lone job gets all the threads, and each job of a long input gets one. A search that runs
//!   through [`Share::search`] also takes over the threads that fall idle.
//! - If delivery fails, the searches that are running are stopped.

mod pool;
mod reorder;
mod share;

use std::io;

use pool::Delivery;

use crate::Solver;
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
