//! The work of `connect4.training_data`. `_data.py` has its signature.

use std::mem;

use connect4_ai::{Limits, StopToken};
use connect4_arena::dataset::{Exclusion, Recipe, Selection, Split};
use connect4_rules::{Column, Game, Size};
use connect4_session::{
    scores::{Scores, UNPLAYABLE, Wanted},
    words,
};
use connect4_solver::batch::Share;
use itertools::Itertools;
use pyo3::{
    exceptions::{PyRuntimeWarning, PyStopIteration},
    prelude::*,
    types::PyDict,
};

use crate::{
    answers::{self, Meaning, Numbers},
    arguments::{self, Argument, optional, whole_number},
    batch,
    error::{value_error, warn},
    game::PyGame,
    memory, planes, player,
    progress::Progress,
    read,
    solver::PySolver,
};

/// One labelled position.
struct Example {
    game: Game,
    meaning: Meaning,
    scores: Vec<i16>,
    best_moves: Vec<Column>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct DataArguments<'py> {
    count: Argument<'py>,
    seed: Argument<'py>,
    plies: Option<Argument<'py>>,
    strategy: Argument<'py>,
    opening: Option<Argument<'py>>,
    nontrivial: Argument<'py>,
    critical: Argument<'py>,
    balanced: Argument<'py>,
    exclude: Option<Argument<'py>>,
    time: Option<Argument<'py>>,
    weak: Argument<'py>,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    progress: Option<Argument<'py>>,
}

impl DataArguments<'_> {
    fn recipe(&self) -> PyResult<Recipe> {
        let size = arguments::size(self.size.as_ref(), self.connect.as_ref())?;
        let usual = Recipe::new(size, whole_number("seed", &self.seed)?);
        Ok(Recipe {
            plies: self.plies.as_ref().map_or(Ok(usual.plies), |it| arguments::plies(it, size))?,
            strategy: player::built_in(&player::strategy_name(&self.strategy)?)?,
            opening: optional("opening", &self.opening, whole_number)?.unwrap_or(usual.opening),
            nontrivial: arguments::truth("nontrivial", &self.nontrivial)?,
            ..usual
        })
    }

    fn selection(&self, count: usize) -> PyResult<Selection> {
        let all = Selection::new(count);
        let some = if arguments::truth("critical", &self.critical)? { all.critical() } else { all };
        Ok(if arguments::truth("balanced", &self.balanced)? { some.balanced() } else { some })
    }

    fn exclusion(&self, size: Size) -> PyResult<Exclusion> {
        let mut exclusion = Exclusion::default();
        let Some(positions) = &self.exclude else { return Ok(exclusion) };
        read::batch(positions, read::for_scores(), |game| {
            if game.size() != size {
                return Err(value_error(format!(
                    "exclude has a {} board, not {size}",
                    game.size()
                )));
            }
            arguments::standard(game, "training data")?
                .position()
                .inspect(|position| exclusion.insert(position));
            Ok(())
        })?;
        Ok(exclusion)
    }
}

/// The fields of the train part, and of a part for each of `fractions`.
#[pyfunction]
pub fn training_data<'py>(
    arguments: DataArguments<'py>,
    fractions: Vec<f64>,
    solver: &PySolver,
) -> PyResult<Vec<Bound<'py, PyDict>>> {
    let (py, count) = (arguments.count.py(), whole_number("count", &arguments.count)?);
    let (recipe, mut selection) = (arguments.recipe()?, arguments.selection(count)?);
    let (exclusion, time) =
        (arguments.exclusion(recipe.size)?, arguments::seconds(arguments.time.as_ref())?);
    let wanted = Wanted { columns: true, weak: arguments::truth("weak", &arguments.weak)? };
    solver.check_size(recipe.size)?;
    let mut progress = Progress::new(arguments.progress.as_ref(), count, "positions")?;

    let stop = StopToken::new();
    let games = recipe
        .games(&solver.solver, Limits::none().with_stop(stop.clone()))
        .map_err(value_error)?;
    let games =
        games.filter_ok(move |game| game.position().is_some_and(|it| !exclusion.contains(&it)));
    let label = |game: Game, share: &mut Share| (batch::scores(&game, wanted, time, share), game);
    let mut examples = Vec::new();
    let keep = |(scores, game): (Scores, Game)| {
        if selection.takes(scores.analysis().filter(|_| scores.are_exact())) {
            memory::push(&mut examples, Example::new(game, &scores))?;
        }
        progress.update(examples.len())?;
        // Only an error ends the searches that are under way, so the end comes as one.
        if selection.is_finished() { Err(PyStopIteration::new_err(())) } else { Ok(()) }
    };
    let games = games.map(|game| game.map_err(value_error));
    let outcome = batch::run(py, &solver.solver, games, &mut Progress::silent(), label, keep);
    // The player may still be thinking.
    stop.stop();

    if !selection.is_finished() {
        outcome?;
    }
    if examples.len() < count {
        let advice = if selection.is_out_of_reach() {
            "the rest are not solved in time, so allow more, or raise plies"
        } else {
            "ask for fewer, widen plies or raise opening"
        };
        let found = words::count(examples.len(), "distinct position");
        return Err(value_error(format!("found only {found}: {advice}")));
    }
    progress.finish()?;
    if selection.unsolved() > 0 {
        let unsolved = words::count(selection.unsolved(), "position");
        let message =
            format!("{unsolved} left out, not solved in time: the data leans to easy ones");
        warn::<PyRuntimeWarning>(py, &message)?;
    }
    let positions = examples.iter().filter_map(|row| row.game.position()).collect_vec();
    let Split { parts, has_neighbour_elsewhere } =
        py.detach(|| Split::new(&positions, &fractions, recipe.seed));
    let mut examples = examples.into_iter().map(Some).collect_vec();
    let to_part = |part: &Vec<usize>| {
        let mut rows = part.iter().filter_map(|&index| examples[index].take()).collect_vec();
        let fields = to_python(py, &mut rows, recipe.size, wanted)?;
        let leaks = part.iter().map(|&index| has_neighbour_elsewhere[index]);
        fields.set_item("has_neighbour_elsewhere", memory::array(py, [part.len()], leaks)?)?;
        Ok(fields)
    };
    parts.iter().map(to_part).collect()
}

impl Example {
    fn new(game: Game, scores: &Scores) -> Example {
        Example {
            meaning: Meaning::new(scores.solution(), &game),
            scores: scores.values().flatten().collect(),
            best_moves: scores.best_moves().filter_map(|it| it.dropped()).collect(),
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

/// The fields of a `connect4.Dataset`.
fn to_python<'py>(
    py: Python<'py>,
    examples: &mut [Example],
    size: Size,
    wanted: Wanted,
) -> PyResult<Bound<'py, PyDict>> {
    let (len, width) = (examples.len(), size.width());
    let mut meanings = memory::with_capacity(len)?;
    meanings.extend(examples.iter().map(|row| Some(row.meaning)));
    let scores = examples.iter().flat_map(|row| row.scores.iter().copied());
    let legal = scores.clone().map(|score| score != UNPLAYABLE);
    let policy = examples.iter().flat_map(|row| (0..width).map(|column| row.policy(column)));

    let fields = answers::arrays(py, &[len], &meanings, Numbers::Whole)?;
    if wanted.weak {
        // A weak score does not tell how long the game lasts.
        fields.set_item("moves_to_end", py.None())?;
    }
    fields.set_item("planes", planes::batch(py, size, examples.iter().map(|row| &row.game))?)?;
    fields.set_item("legal_mask", memory::array(py, [len, width], legal)?)?;
    fields.set_item("policy", memory::array(py, [len, width], policy)?)?;
    fields.set_item("value", memory::array(py, [len], examples.iter().map(Example::value))?)?;
    fields.set_item("scores", memory::array(py, [len, width], scores)?)?;
    let games = examples.iter_mut().map(|row| PyGame(mem::take(&mut row.game)));
    fields.set_item("games", memory::list(py, games)?)?;
    Ok(fields)
}
