//! `connect4.Solver`.

use connect4_ai::{Limits, Solver};
use connect4_session::scores::{Scores, Wanted};
use pyo3::prelude::*;

use crate::{error::value_error, interrupt, position};

/// The exact solver.
#[pyclass(name = "Solver", module = "connect4", frozen)]
#[derive(Debug)]
pub struct PySolver {
    pub solver: Solver,
}

#[pymethods]
impl PySolver {
    #[new]
    fn new() -> PyResult<PySolver> {
        Ok(PySolver { solver: Solver::builder().build().map_err(value_error)? })
    }

    /// The exact score for the side to move.
    fn score(&self, position: &Bound<'_, PyAny>) -> PyResult<i8> {
        let game = position::game(position)?;
        let scores = interrupt::stoppable(position.py(), |stop| {
            Scores::find(&game, Wanted::default(), &self.solver, &Limits::none().with_stop(stop))
        })?;
        Ok(scores.solution().lower_bound().value())
    }
}
