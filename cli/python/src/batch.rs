//! Many jobs on all the threads of a solver.

use std::time::Duration;

use connect4_ai::Solver;
use connect4_rules::{Board, Cells, Color, Game, Size};
use connect4_session::scores::{Scores, Wanted};
use connect4_solver::batch::{Share, SpawnError, map_in_order};
use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::{interrupt, progress::Progress};

/// All that the scores of a game depend on, in 36 bytes.
#[derive(Clone, Copy, Debug)]
pub struct Packed {
    /// The discs of the side to move, and then the other's. A `u128` would be padded.
    discs: [[u8; 16]; 2],
    pub size: Size,
}

impl Packed {
    pub fn new(game: &Game) -> Packed {
        let sides = [game.to_move(), game.to_move().opponent()];
        let discs = sides.map(|side| game.board().discs(side).bits().to_ne_bytes());
        Packed { discs, size: game.size() }
    }

    /// The position, with red to move.
    pub fn unpack(self) -> Game {
        let cells = |bytes| Cells::from_bits_truncate(self.size, u128::from_ne_bytes(bytes));
        let [red, yellow] = self.discs.map(cells);
        let board = Board::from_discs(red, yellow).expect("the discs are those of a board");
        Game::from_board(board, Color::Red).expect("the board is that of a game")
    }
}

/// The `wanted` scores of `game`, as far as they are proved within `time`.
pub fn scores(game: &Game, wanted: Wanted, time: Option<Duration>, share: &mut Share) -> Scores {
    share.search(time, |solver, limits| {
        let scores = Scores::find(game, wanted, solver, limits);
        let are_exact = scores.are_exact();
        (scores, are_exact)
    })
}

/// A `PyErr` that the pool's own error converts to.
struct BatchError(PyErr);

impl From<SpawnError> for BatchError {
    fn from(error: SpawnError) -> BatchError {
        BatchError(PyRuntimeError::new_err(error.to_string()))
    }
}

/// Hands `keep` the result of `work` on each of `jobs`, in order.
///
/// The GIL is released, and Ctrl-C ends the batch. `jobs` advances on a thread of its own.
pub fn run<T: Send + 'static, R: Send>(
    py: Python<'_>,
    solver: &Solver,
    jobs: impl Iterator<Item = PyResult<T>> + Send + 'static,
    progress: &mut Progress,
    work: impl Fn(T, &mut Share) -> R + Send + Sync,
    mut keep: impl FnMut(R) -> PyResult<()> + Send,
) -> PyResult<()> {
    interrupt::stepped(py, |signals| {
        let mut done = 0;
        let deliver = |results: Vec<R>, _is_busy| {
            done += results.len();
            results.into_iter().try_for_each(&mut keep).map_err(BatchError)?;
            signals.check().and_then(|()| progress.update(done)).map_err(BatchError)
        };
        let jobs = jobs.map(|job| job.map_err(BatchError));
        map_in_order(jobs, solver, || &work, deliver).map_err(|error| error.0)
    })
}
