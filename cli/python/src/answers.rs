//! The solver's answers, as the plain Python classes of `connect4._answers`.

use connect4_ai::Solution;
use connect4_rules::{Column, Game};
use connect4_session::{
    labels,
    scores::{Scores, wording},
    words,
};
use itertools::Itertools;
use numpy::{IntoPyArray, PyArrayMethods};
use pyo3::{IntoPyObjectExt, prelude::*, sync::PyOnceLock, types::PyDict};

use crate::{
    error::{type_error, value_error},
    game::PyGame,
    solver::PySolver,
};

/// What an array holds in place of a number that was not proved in time. It lies just above the
/// score of a full column, so that `argmax` never prefers a full column to it.
pub const UNSOLVED: i16 = -999;

/// The class `name` of `connect4._answers`.
pub fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module =
        MODULE.get_or_try_init(py, || py.import("connect4._answers").map(Bound::unbind))?;
    module.bind(py).getattr(name)
}

/// A solution, with what it means for its game.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub solution: Solution,
    pub moves_to_end: Option<usize>,
}

impl Meaning {
    /// `solution` is for the side to move in `game`: of the position, or of one of its columns.
    pub fn new(solution: Solution, game: &Game) -> Meaning {
        let to_end = |score| {
            game.position().map_or(0, |position| connect4_ai::Score::plies_to_end(score, &position))
        };
        Meaning { solution, moves_to_end: solution.score().map(to_end) }
    }

    pub fn score(&self) -> Option<i16> {
        self.solution.score().map(|score| score.value().into())
    }

    fn bounds(&self) -> (i16, i16) {
        (self.solution.lower_bound().value().into(), self.solution.upper_bound().value().into())
    }

    fn outcome(&self) -> Option<String> {
        self.solution.verdict().map(|verdict| verdict.to_string())
    }

    /// A `connect4.Solution`.
    pub fn to_python<'py>(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        class(py, "Solution")?.call1((
            self.score(),
            self.bounds(),
            self.outcome(),
            self.moves_to_end,
        ))
    }
}

/// The `connect4.Analysis` of `game`, whose `scores` include those of the columns.
pub fn analysis<'py>(py: Python<'py>, game: Game, scores: &Scores) -> PyResult<Bound<'py, PyAny>> {
    let own = Meaning::new(scores.solution(), &game);
    let to_python = |solution| Meaning::new(solution, &game).to_python(py);
    let columns: Vec<_> =
        scores.solutions().map(|column| column.map(to_python).transpose()).try_collect()?;
    let text =
        wording::scores(&game, scores).unwrap_or_else(|| format!("{}.", words::state(&game)));
    let labels = scores.analysis().into_iter().flat_map(|all| labels::scores(all, all.position()));
    class(py, "Analysis")?.call1((
        own.score(),
        own.bounds(),
        own.outcome(),
        own.moves_to_end,
        scores.values().collect_vec(),
        scores.best_columns().map(Column::index).collect_vec(),
        columns,
        PyGame(game),
        text,
        labels.map(|(column, label)| (column.index(), label)).collect_vec(),
    ))
}

/// What to write over the columns of `game`. `scores` is a bool, or its `connect4.Analysis`.
pub fn column_labels(scores: &Bound<'_, PyAny>, game: &PyGame) -> PyResult<Vec<(Column, String)>> {
    let py = scores.py();
    let analysis = match scores.extract() {
        Ok(false) => return Ok(Vec::new()),
        Ok(true) => PySolver::usual()?.analyze(&game.copy().into_bound_py_any(py)?, None)?,
        Err(_) if scores.is_instance(&class(py, "Analysis")?)? => scores.clone(),
        Err(_) => return Err(type_error("scores", "a bool or an Analysis", scores)),
    };
    if analysis.getattr("_game")?.cast::<PyGame>()?.try_borrow()?.identity() != game.identity() {
        return Err(value_error("these scores are for another position"));
    }
    let labels: Vec<(usize, String)> = analysis.getattr("_labels")?.extract()?;
    Ok(labels.into_iter().map(|(column, label)| (Column::new(column), label)).collect())
}

/// The arrays `score`, `outcome` and `moves_to_end`, as keyword arguments.
pub fn arrays<'py>(py: Python<'py>, meanings: &[Meaning]) -> PyResult<Bound<'py, PyDict>> {
    const OUTCOMES: [&str; 4] = ["loss", "draw", "win", "unknown"];
    let numbers = |number: fn(&Meaning) -> Option<i16>| {
        meanings.iter().map(|row| number(row).unwrap_or(UNSOLVED)).collect_vec().into_pyarray(py)
    };
    let outcome = |row: &Meaning| row.solution.verdict().map_or(3, |verdict| verdict.value() + 1);
    let outcomes = meanings.iter().map(outcome).collect_vec().into_pyarray(py);
    let names = py.import("numpy")?.call_method1("array", (OUTCOMES,))?;
    let fields = PyDict::new(py);
    fields.set_item("score", numbers(Meaning::score))?;
    fields.set_item("outcome", names.get_item(outcomes)?)?;
    fields.set_item("moves_to_end", numbers(|row| row.moves_to_end.map(|moves| moves as i16)))?;
    Ok(fields)
}

/// A `connect4.Solutions`.
pub fn solutions<'py>(py: Python<'py>, meanings: &[Meaning]) -> PyResult<Bound<'py, PyAny>> {
    let bounds = meanings.iter().flat_map(|row| <[i16; 2]>::from(row.bounds())).collect_vec();
    let fields = arrays(py, meanings)?;
    fields.set_item("bounds", bounds.into_pyarray(py).reshape([meanings.len(), 2])?)?;
    class(py, "Solutions")?.call((), Some(&fields))
}
