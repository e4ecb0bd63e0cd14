//! The solver's answers, as the plain Python classes of `connect4._answers`.

use connect4_ai::{Score, Solution, Verdict};
use connect4_rules::{Game, Rules};
use connect4_session::{
    labels,
    scores::{Scores, UNPLAYABLE, wording},
    words,
};
use itertools::Itertools;
use pyo3::{prelude::*, sync::PyOnceLock, types::PyDict};

use crate::{game::PyGame, memory};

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
        let to_end = |score: Score| match game.rules() {
            _ if game.is_over() => Some(0),
            // A drawn game of PopOut has no set length.
            Rules::PopOut if score == Score::DRAW => None,
            _ => Some(score.plies_to_end(game).max(1) as u8),
        };
        Meaning {
            bounds: (solution.lower_bound().value(), solution.upper_bound().value()),
            outcome: solution.verdict(),
            moves_to_end: solution.score().and_then(to_end),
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
        scores.best_moves().map(|chosen| chosen.index(game.size())).collect_vec(),
        columns,
        PyGame(game),
        text,
        labels.map(|(column, label)| (column.index(), label)).collect_vec(),
    ))
}

/// The type of an array of scores. It follows from the question, and not from how the search went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// int16, where every number will be proved.
    Whole,
    /// float32. No whole number could stand for an unknown one without ranking among the scores, so that
    /// is NaN, and a column that cannot be played is minus infinity.
    Partial,
}

impl Numbers {
    /// An array of `values`, which are as [`Scores::values`] gives them.
    pub fn array<'py>(
        self,
        py: Python<'py>,
        shape: &[usize],
        values: impl Iterator<Item = Option<i16>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match self {
            Numbers::Whole => {
                memory::array(py, shape, values.map(|it| it.expect("there was no time limit")))
            }
            Numbers::Partial => {
                let float =
                    |value: i16| if value == UNPLAYABLE { f32::NEG_INFINITY } else { value.into() };
                memory::array(py, shape, values.map(|it| it.map_or(f32::NAN, float)))
            }
        }
    }
}

/// The arrays `score`, `outcome` and `moves_to_end`, as keyword arguments. A column that cannot be played
/// has no meaning.
pub fn arrays<'py>(
    py: Python<'py>,
    shape: &[usize],
    meanings: &[Option<Meaning>],
    numbers: Numbers,
) -> PyResult<Bound<'py, PyDict>> {
    let outcome = |row: &Meaning| row.outcome.map_or(3, |it| it.value() + 1);
    let outcomes =
        memory::array(py, shape, meanings.iter().map(|row| row.as_ref().map_or(4, outcome)))?;
    let names = [Verdict::Loss, Verdict::Draw, Verdict::Win].map(|it| it.to_string());
    let names = py.import("numpy")?.call_method1("append", (names, ["unknown", "none"]))?;
    let scores = meanings.iter().map(|row| row.map_or(Some(UNPLAYABLE), |it| it.score()));
    let moves = meanings.iter().map(|row| row.and_then(|it| it.moves_to_end).map(i16::from));
    let fields = PyDict::new(py);
    fields.set_item("score", numbers.array(py, shape, scores)?)?;
    fields.set_item("outcome", names.get_item(outcomes)?)?;
    fields.set_item("moves_to_end", numbers.array(py, shape, moves)?)?;
    Ok(fields)
}

/// A `connect4.Solutions`, of positions or, with two axes in `shape`, of their columns.
pub fn solutions<'py>(
    py: Python<'py>,
    shape: &[usize],
    meanings: &[Option<Meaning>],
    numbers: Numbers,
) -> PyResult<Bound<'py, PyAny>> {
    let ends = |row: Meaning| <[i8; 2]>::from(row.bounds).map(i16::from);
    let bounds = meanings.iter().flat_map(|row| row.map_or([UNPLAYABLE; 2], ends)).map(Some);
    let of_bounds = if shape.len() == 1 { Numbers::Whole } else { numbers };
    let fields = arrays(py, shape, meanings, numbers)?;
    fields.set_item("bounds", of_bounds.array(py, &[shape, &[2]].concat(), bounds)?)?;
    class(py, "Solutions")?.call((), Some(&fields))
}
