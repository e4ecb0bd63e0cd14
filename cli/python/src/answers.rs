//! The solver's answers, as the plain Python classes of `connect4._answers`.

use connect4_ai::{Score, Solution, Verdict};
use connect4_rules::{Column, Game};
use connect4_session::{
    labels,
    scores::{Scores, wording},
    words,
};
use itertools::Itertools;
use pyo3::{prelude::*, sync::PyOnceLock, types::PyDict};

use crate::{game::PyGame, memory};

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
    bounds: (i8, i8),
    pub outcome: Option<Verdict>,
    moves_to_end: Option<u8>,
}

impl Meaning {
    /// `solution` is for the side to move in `game`: of the position, or of one of its columns.
    pub fn new(solution: Solution, game: &Game) -> Meaning {
        let to_end = |score: Score| game.position().map_or(0, |it| score.plies_to_end(&it) as u8);
        Meaning {
            bounds: (solution.lower_bound().value(), solution.upper_bound().value()),
            outcome: solution.verdict(),
            moves_to_end: solution.score().map(to_end),
        }
    }

    fn score(&self) -> Option<i16> {
        (self.bounds.0 == self.bounds.1).then_some(self.bounds.0.into())
    }

    fn outcome(&self) -> Option<String> {
        self.outcome.map(|verdict| verdict.to_string())
    }

    /// A `connect4.Solution`.
    pub fn to_python<'py>(self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        class(py, "Solution")?.call1((self.score(), self.bounds, self.outcome(), self.moves_to_end))
    }
}

/// The `connect4.Analysis` of `game`, whose `scores` include those of the columns.
pub fn analysis<'py>(py: Python<'py>, game: Game, scores: &Scores) -> PyResult<Bound<'py, PyAny>> {
    let own = Meaning::new(scores.solution(), &game);
    let to_python = |solution| Meaning::new(solution, &game).to_python(py);
    let columns: Vec<_> =
        scores.solutions().map(|column| column.map(to_python).transpose()).try_collect()?;
    let text =
        wording::scores(&game, scores, None).unwrap_or_else(|| format!("{}.", words::state(&game)));
    let labels = scores.analysis().into_iter().flat_map(|all| labels::scores(all, |_| None));
    class(py, "Analysis")?.call1((
        own.score(),
        own.bounds,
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

/// The arrays `score`, `outcome` and `moves_to_end`, as keyword arguments.
pub fn arrays<'py>(py: Python<'py>, meanings: &[Meaning]) -> PyResult<Bound<'py, PyDict>> {
    let numbers = |number: fn(&Meaning) -> Option<i16>| {
        let numbers = meanings.iter().map(|row| number(row).unwrap_or(UNSOLVED));
        memory::array(py, [meanings.len()], numbers)
    };
    let outcomes = numbers(|row| Some(row.outcome.map_or(3, |it| it.value() + 1).into()))?;
    let names = [Verdict::Loss, Verdict::Draw, Verdict::Win].map(|it| it.to_string());
    let names = py.import("numpy")?.call_method1("append", (names, "unknown"))?;
    let fields = PyDict::new(py);
    fields.set_item("score", numbers(Meaning::score)?)?;
    fields.set_item("outcome", names.get_item(outcomes)?)?;
    fields.set_item("moves_to_end", numbers(|row| row.moves_to_end.map(i16::from))?)?;
    Ok(fields)
}

/// A `connect4.Solutions`.
pub fn solutions<'py>(py: Python<'py>, meanings: &[Meaning]) -> PyResult<Bound<'py, PyAny>> {
    let bounds = meanings.iter().flat_map(|row| <[i8; 2]>::from(row.bounds)).map(i16::from);
    let fields = arrays(py, meanings)?;
    fields.set_item("bounds", memory::array(py, [meanings.len(), 2], bounds)?)?;
    class(py, "Solutions")?.call((), Some(&fields))
}
