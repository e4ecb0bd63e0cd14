//! Solving many positions at once, each on one thread, and taking the scores as they come.

use std::{ops::ControlFlow, sync::Mutex, thread};

use anyhow::Context;
use connect4_ai::{Limits, Position, Score, Size, Solution, Solver, StopToken};

use crate::options::SolverOptions;

/// Scores that may wait while the journal is being synced.
const BACKLOG: usize = 1024;

pub struct Solved {
    pub position: Position,
    pub score: Score,
    pub nodes: u64,
}

pub struct Workers {
    solver: Solver,
    count: usize,
}

impl Workers {
    /// Workers that share one table. They use no book unless `options` name one, so that a new
    /// book never copies the built-in one unasked.
    pub fn new(mut options: SolverOptions, size: Size) -> anyhow::Result<Workers> {
        options.no_book = options.book.is_none();
        Ok(Workers { solver: options.solver_for(size)?.with_threads(1), count: options.threads() })
    }

    /// Solves `positions`, begun in order, until they run out or `take` breaks or fails.
    pub fn run(
        &self,
        positions: impl Iterator<Item = Position> + Send,
        solve: impl Fn(&Solver, &Position, &Limits) -> Solution + Sync,
        mut take: impl FnMut(Solved) -> anyhow::Result<ControlFlow<()>>,
    ) -> anyhow::Result<()> {
        let (positions, stop) = (Mutex::new(positions), StopToken::new());
        let limits = Limits::none().with_stop(stop.clone());
        let work = || {
            let position = positions.lock().ok()?.next()?;
            let solution = solve(&self.solver, &position, &limits);
            Some(Solved { position, score: solution.score()?, nodes: solution.nodes() })
        };
        thread::scope(|scope| {
            let (sender, results) = crossbeam_channel::bounded(BACKLOG);
            let started = std::iter::repeat_n(sender, self.count).try_for_each(|sender| {
                let worker = move || while work().is_some_and(|done| sender.send(done).is_ok()) {};
                thread::Builder::new().spawn_scoped(scope, worker).map(drop)
            });
            let ended = started.context("cannot start the threads: ask for fewer").and_then(|()| {
                for solved in results {
                    if take(solved)?.is_break() {
                        break;
                    }
                }
                Ok(())
            });
            stop.stop();
            ended
        })
    }
}
