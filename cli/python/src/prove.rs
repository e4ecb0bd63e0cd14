//! The Rust half of `connect4.prove`.

use std::{path::PathBuf, time::Duration};

use connect4_ai::{Game, Limits};
use connect4_cli::{Agenda, Attempt, work_through};
use connect4_formats::Options;
use connect4_rules::Color;
use connect4_solver::Goal;
use pyo3::prelude::*;

use crate::{
    arguments,
    error::{file_error, value_error},
    game::PyGame,
    interrupt,
    solver::PySolver,
};

/// A goal and an attempt, in types that can be pickled.
type Job = (PyGame, bool);
type Report = (Option<bool>, u64, f64);

/// A proof in the making. It holds its files until it is closed.
#[pyclass(module = "connect4._native", unsendable)]
#[derive(Debug)]
struct Proving(Option<connect4_cli::Proving>);

#[pymethods]
impl Proving {
    #[new]
    fn new(
        position: &Bound<'_, PyAny>,
        output: PathBuf,
        force: bool,
        solver: &PySolver,
        nodes: &Bound<'_, PyAny>,
    ) -> PyResult<Proving> {
        let game = arguments::standard(solver.game(position, Options::default())?, "a proof file")?;
        let position = game.position().filter(|_| !game.is_over());
        let position = position
            .ok_or_else(|| value_error("the game is over, so there is nothing to prove"))?;
        let proving = connect4_cli::Proving::open(
            position,
            &output,
            force,
            &solver.solver,
            leaf_nodes(nodes)?,
        );
        Ok(Proving(Some(proving.map_err(file_error)?)))
    }

    fn next_job(&mut self) -> PyResult<Option<Job>> {
        let job =
            |goal: Goal| (PyGame(Game::from_position(&goal.position, Color::Red)), goal.needs_win);
        Ok(self.open()?.next_goal().map(job))
    }

    fn report(&mut self, job: (PyRef<'_, PyGame>, bool), report: Report) -> PyResult<()> {
        let (is_reached, nodes, seconds) = report;
        let time = Duration::try_from_secs_f64(seconds).map_err(value_error)?;
        self.open()?.report(&goal(&job)?, Attempt { is_reached, nodes, time }).map_err(file_error)
    }

    /// Does every job on the threads of `solver`, and gives `show` the status now and then.
    fn work(
        &mut self,
        py: Python<'_>,
        solver: &PySolver,
        nodes: &Bound<'_, PyAny>,
        show: Py<PyAny>,
    ) -> PyResult<()> {
        let (proving, solver, limits) =
            (self.open()?, solver.solver.without_books(), leaf_limits(nodes)?);
        let tick = |proving: &connect4_cli::Proving| {
            Ok(Python::attach(|py| {
                py.check_signals().and_then(|()| show.call1(py, (proving.status(),)).map(drop))
            })?)
        };
        let result = py.detach(|| work_through(proving, &solver, &limits, tick));
        result.map_err(|error| error.downcast().unwrap_or_else(file_error))
    }

    fn status(&mut self) -> PyResult<String> {
        Ok(self.open()?.status())
    }

    /// Saves the proof, and returns the outcome.
    fn finish(&mut self) -> PyResult<i8> {
        let proving = self.0.take().ok_or_else(|| value_error("it is closed"))?;
        Ok(proving.finish().map_err(file_error)?.0.value())
    }

    fn close(&mut self) {
        self.0 = None;
    }
}

impl Proving {
    fn open(&mut self) -> PyResult<&mut connect4_cli::Proving> {
        self.0.as_mut().ok_or_else(|| value_error("it is closed"))
    }
}

/// Tries a job of `Proving`, on one thread.
#[pyfunction]
fn attempt(
    job: (PyRef<'_, PyGame>, bool),
    solver: &PySolver,
    nodes: &Bound<'_, PyAny>,
) -> PyResult<Report> {
    let (goal, solver, limits) = (goal(&job)?, solver.solver.without_books(), leaf_limits(nodes)?);
    let Attempt { is_reached, nodes, time } = interrupt::stoppable(nodes.py(), |stop| {
        Attempt::make(&goal, &solver, &limits.with_stop(stop))
    })?;
    Ok((is_reached, nodes, time.as_secs_f64()))
}

fn goal((game, needs_win): &(PyRef<'_, PyGame>, bool)) -> PyResult<Goal> {
    let position = game.0.position().ok_or_else(|| value_error("the game is over"))?;
    Ok(Goal { position, needs_win: *needs_win })
}

fn leaf_limits(nodes: &Bound<'_, PyAny>) -> PyResult<Limits> {
    Ok(Limits::none().with_nodes(leaf_nodes(nodes)?))
}

fn leaf_nodes(nodes: &Bound<'_, PyAny>) -> PyResult<u64> {
    match arguments::whole_number("leaf_nodes", nodes)? {
        0 => Err(value_error("leaf_nodes must be at least 1")),
        nodes => Ok(nodes),
    }
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("LEAF_NODES", connect4_cli::LEAF_NODES)?;
    module.add_class::<Proving>()?;
    module.add_function(wrap_pyfunction!(attempt, module)?)
}
