//! Scoring many games on all the threads of a solver.

use std::time::Duration;

use connect4_ai::Solver;
use connect4_rules::Game;
use connect4_session::scores::{Scores, Wanted};
use connect4_solver::batch::{Share, SpawnError, map_in_order};
use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::{interrupt, progress::Progress};

/// What is asked about each game of a batch.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub wanted: Wanted,
    /// The limit for each game.
    pub time: Option<Duration>,
}

/// A `PyErr` that the pool's own error converts to.
#[derive(Debug)]
pub struct BatchError(pub PyErr);

impl From<SpawnError> for BatchError {
    fn from(error: SpawnError) -> BatchError {
        BatchError(PyRuntimeError::new_err(error.to_string()))
    }
}

/// What `keep` takes from each of `games` and its scores, in order.
///
/// The GIL is released, and Ctrl-C ends the batch. `games` advances on a thread of its own.
pub fn score<R: Send>(
    py: Python<'_>,
    solver: &Solver,
    games: impl Iterator<Item = PyResult<Game>> + Send + 'static,
    Question { wanted, time }: Question,
    progress: &mut Progress,
    keep: impl Fn(Game, &Scores) -> R + Send + Sync,
) -> PyResult<Vec<R>> {
    let answer = |game: Game, share: &mut Share| {
        let scores = share.search(time, |solver, limits| {
            let scores = Scores::find(&game, wanted, solver, limits);
            let are_exact = scores.are_exact();
            (scores, are_exact)
        });
        keep(game, &scores)
    };
    interrupt::stepped(py, |signals| {
        let mut rows = Vec::new();
        let deliver = |results, _is_busy| {
            rows.extend(results);
            signals.check().and_then(|()| progress.update(rows.len())).map_err(BatchError)
        };
        let games = games.map(|game| game.map_err(BatchError));
        map_in_order(games, solver, || &answer, deliver).map_err(|error| error.0)?;
        Ok(rows)
    })
}
