//! `connect4.training_data`.

use std::mem;

use connect4_ai::{Limits, StopToken};
use connect4_arena::dataset::{self, Recipe};
use connect4_rules::{Column, Game, Size};
use connect4_session::{
    scores::{Scores, UNPLAYABLE, Wanted},
    words,
};
use connect4_solver::batch::Share;
use pyo3::prelude::*;

use crate::{
    answers::{self, Meaning},
    arguments, batch,
    error::value_error,
    game::PyGame,
    memory, planes,
    progress::Progress,
    solver::PySolver,
};

/// One labelled position.
struct Example {
    game: Game,
    meaning: Meaning,
    scores: Vec<i16>,
    best_moves: Vec<Column>,
}

/// Draw `count` positions from games, label them exactly, and return two Datasets: (train, test).
///
/// No position comes twice, not even as its mirror image, so the parts share none. No game is
/// over. `test_fraction` of them go to the test part, at random. The same `seed` gives the same
/// data with any solver; without one, each call differs.
///
/// Each position is from a game of its own, which begins with `opening` random moves, 4 by
/// default. Then `strategy` plays both sides: it is the name of a built-in player. `plies` is the
/// number of discs, or (fewest, most) with both ends included. The default is the whole game on
/// 7x6, and on a larger board the end of the game, where positions are quick to solve.
/// `nontrivial` leaves out the positions with a win in one or a forced move.
///
/// `size` and `connect` are as for Game, and `progress` as for `Solver.score_many`. Raises
/// ValueError if the games do not yield `count` distinct positions.
#[pyfunction]
#[pyo3(signature = (
    count, *, seed=None, test_fraction=0.1, plies=None, strategy="level:5", opening=None,
    nontrivial=false, size=None, connect=None, solver=None, progress=None,
))]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn training_data<'py>(
    count: &Bound<'py, PyAny>,
    seed: Option<&Bound<'py, PyAny>>,
    test_fraction: f64,
    plies: Option<&Bound<'py, PyAny>>,
    strategy: &str,
    opening: Option<&Bound<'py, PyAny>>,
    nontrivial: bool,
    size: Option<&Bound<'py, PyAny>>,
    connect: Option<&Bound<'py, PyAny>>,
    solver: Option<&PySolver>,
    progress: Option<&Bound<'py, PyAny>>,
) -> PyResult<(Bound<'py, PyAny>, Bound<'py, PyAny>)> {
    let py = count.py();
    let count: usize = arguments::whole_number("count", count)?;
    let seed = seed.map_or(Ok(fresh_seed(py)?), |seed| arguments::whole_number("seed", seed))?;
    let size = arguments::size(size, connect)?;
    let usual = Recipe::new(size, seed);
    let recipe = Recipe {
        plies: plies.map_or(Ok(usual.plies), |plies| arguments::plies(plies, size))?,
        strategy: strategy.parse().map_err(value_error)?,
        opening: opening.map_or(Ok(usual.opening), |n| arguments::whole_number("opening", n))?,
        nontrivial,
        ..usual
    };
    if !(0.0..=1.0).contains(&test_fraction) {
        return Err(value_error("test_fraction must be from 0 to 1"));
    }
    let solver = match solver {
        Some(solver) => solver.check_size(size).map(|()| solver.solver.clone())?,
        None => PySolver::usual()?.solver,
    };
    let mut progress = Progress::new(progress, count, "positions")?;

    let stop = StopToken::new();
    let games = recipe.games(&solver, Limits::none().with_stop(stop.clone()));
    let games = games.map_err(value_error)?.take(count).map(|game| game.map_err(value_error));
    let label = |game: Game, share: &mut Share| {
        let scores = batch::scores(&game, Wanted { columns: true, weak: false }, None, share);
        Example::new(game, &scores)
    };
    let mut examples = Vec::new();
    let keep = |example| memory::push(&mut examples, example);
    let outcome = batch::run(py, &solver, games, &mut progress, label, keep);
    // After Ctrl-C the player may still be thinking.
    stop.stop();

    outcome?;
    if examples.len() < count {
        return Err(value_error(format!(
            "found only {}: ask for fewer, widen plies or raise opening",
            words::count(examples.len(), "distinct position")
        )));
    }
    progress.finish()?;
    let (train, test) = dataset::split(&mut examples, test_fraction, seed);
    Ok((to_python(py, train, size)?, to_python(py, test, size)?))
}

impl Example {
    fn new(game: Game, scores: &Scores) -> Example {
        Example {
            meaning: Meaning::new(scores.solution(), &game),
            scores: scores.values().flatten().collect(),
            best_moves: scores.best_columns().collect(),
            game,
        }
    }

    fn policy(&self, column: usize) -> f32 {
        f32::from(self.best_moves.contains(&Column::new(column))) / self.best_moves.len() as f32
    }

    fn value(&self) -> f32 {
        self.scores.iter().max().map_or(0.0, |best| best.signum().into())
    }
}

/// A seed from the system, so that forked workers, which share any generator's state, differ.
fn fresh_seed(py: Python<'_>) -> PyResult<u64> {
    py.import("os")?.call_method1("urandom", (8,))?.extract().map(u64::from_le_bytes)
}

/// A `connect4.Dataset`.
fn to_python<'py>(
    py: Python<'py>,
    examples: &mut [Example],
    size: Size,
) -> PyResult<Bound<'py, PyAny>> {
    let (len, width) = (examples.len(), size.width());
    let mut meanings = memory::with_capacity(len)?;
    meanings.extend(examples.iter().map(|row| row.meaning));
    let planes = examples.iter().flat_map(|row| planes::planes(&row.game));
    let scores = examples.iter().flat_map(|row| row.scores.iter().copied());
    let legal = scores.clone().map(|score| score != UNPLAYABLE);
    let policy = examples.iter().flat_map(|row| (0..width).map(|column| row.policy(column)));

    let fields = answers::arrays(py, &meanings)?;
    fields.set_item("planes", memory::array(py, [len, 2, size.height(), width], planes)?)?;
    fields.set_item("legal_mask", memory::array(py, [len, width], legal)?)?;
    fields.set_item("policy", memory::array(py, [len, width], policy)?)?;
    fields.set_item("value", memory::array(py, [len], examples.iter().map(Example::value))?)?;
    fields.set_item("scores", memory::array(py, [len, width], scores)?)?;
    let games = examples.iter_mut().map(|row| PyGame(mem::take(&mut row.game)));
    fields.set_item("games", memory::list(py, games)?)?;
    answers::class(py, "Dataset")?.call((), Some(&fields))
}
