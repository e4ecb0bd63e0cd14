//! The work of `connect4.grade`. `_grade.py` has its signature.

use connect4_ai::{Column, Game, Judgement, Score, Strategy};
use connect4_arena::{Grade, GradeReport, GradedMove, ValueMarks, sample};
use connect4_session::words::count;
use connect4_solver::batch::Share;
use itertools::Itertools;
use pyo3::{
    exceptions::PyRuntimeWarning,
    prelude::*,
    types::{PyDict, PyList},
};
use pythonize::pythonize;

use crate::{
    answers::Numbers,
    arguments::{self, Argument, whole_number},
    batch,
    error::warn,
    game::PyGame,
    interrupt, memory,
    player::{self, Player, Reply},
    progress::Progress,
    solver::PySolver,
};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct SampleArguments<'py> {
    positions: Option<Argument<'py>>,
    plies: Option<Argument<'py>>,
    nontrivial: bool,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    seed: Argument<'py>,
}

/// The positions on which the command line would grade.
#[pyfunction]
pub fn grade_sample<'py>(
    arguments: SampleArguments<'py>,
    solver: &PySolver,
) -> PyResult<Bound<'py, PyList>> {
    let SampleArguments { positions, plies, nontrivial, size, connect, seed } = arguments;
    let (py, size) = (seed.py(), arguments::size(size.as_ref(), connect.as_ref())?);
    solver.check_size(size)?;
    let wanted = positions.map_or(Ok(sample::DEFAULT_COUNT), |n| whole_number("positions", &n))?;
    let plies = plies.map_or(Ok(sample::default_plies(size)), |n| arguments::plies(&n, size))?;
    let sample =
        sample::games(size, plies, nontrivial, &solver.solver, whole_number("seed", &seed)?);
    let mut games = Vec::new();
    interrupt::stepped(py, |signals| {
        let keep = |game| signals.check().and_then(|()| memory::push(&mut games, PyGame(game)));
        sample.take(wanted).try_for_each(keep)
    })?;
    if games.len() < wanted {
        let found = count(games.len(), "distinct position");
        warn::<PyRuntimeWarning>(py, &format!("found only {found}: widen plies"))?;
    }
    memory::list(py, games)
}

/// What is kept of each graded position.
struct Row {
    index: usize,
    answer: Option<(usize, i8)>,
    best: (usize, i8),
    judgement: Judgement,
    is_critical: bool,
}

impl Row {
    fn new(index: usize, graded: &GradedMove) -> Row {
        let numbers = |(column, score): (Column, Score)| (column.index(), score.value());
        Row {
            index,
            answer: graded.answer().ok().map(numbers),
            best: numbers(graded.best()),
            judgement: graded.judgement(),
            is_critical: graded.is_critical(),
        }
    }
}

/// The arrays of `connect4.Grade.moves`.
fn table<'py>(py: Python<'py>, rows: &[Row]) -> PyResult<Bound<'py, PyDict>> {
    let (table, shape) = (PyDict::new(py), [rows.len()]);
    let flags = |flag: fn(&Row) -> bool| memory::array(py, shape, rows.iter().map(flag));
    let numbers = |kind: Numbers, number: fn(&Row) -> Option<i16>| {
        kind.array(py, &shape, rows.iter().map(number))
    };
    table.set_item("row", memory::array(py, shape, rows.iter().map(|it| it.index as i64))?)?;
    table.set_item("column", numbers(Numbers::Partial, |it| Some(it.answer?.0 as i16))?)?;
    table.set_item("score", numbers(Numbers::Partial, |it| Some(it.answer?.1.into()))?)?;
    table.set_item("best_column", numbers(Numbers::Whole, |it| Some(it.best.0 as i16))?)?;
    table.set_item("best_score", numbers(Numbers::Whole, |it| Some(it.best.1.into()))?)?;
    table.set_item("perfect", flags(|it| it.judgement == Judgement::Best)?)?;
    table.set_item("critical", flags(|it| it.is_critical)?)?;
    table.set_item("kept_outcome", flags(|it| it.judgement != Judgement::Blunder)?)?;
    Ok(table)
}

/// Grades a `connect4._players.Player`. Returns the fields of a `connect4.Grade`.
#[pyfunction]
pub fn grade<'py>(
    strategy: &Argument<'py>,
    positions: &Bound<'py, PyList>,
    seed: &Argument<'py>,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, seed, limits) = (seed.py(), whole_number::<u64>("seed", seed)?, player::limits(time)?);
    let name = &strategy.getattr("name")?.extract::<String>()?;
    let mut jobs = Vec::new();
    for (row, game) in positions.iter().enumerate() {
        let game = arguments::standard(game.cast::<PyGame>()?.try_borrow()?.0.clone(), "grading")?;
        solver.check_size(game.size())?;
        if !game.is_over() {
            memory::push(&mut jobs, (row, game, None))?;
        }
    }
    let player = Player::of(&strategy.getattr("mover")?)?;
    if let (Player::Callable(callable), false) = (&player, jobs.is_empty()) {
        let replies =
            Reply::to_each(callable.bind(py), &jobs.iter().map(|job| &job.1).collect_vec())?;
        jobs.iter_mut().zip(replies).for_each(|(job, reply)| job.2 = Some(reply));
    }
    let mut values = strategy.getattr("values")?.extract::<Vec<f64>>()?.into_iter();

    let judge = |(row, game, reply): (usize, Game, Option<Reply>), share: &mut Share| {
        // The command line adds the number of the position's line to the seed.
        let seed = seed.wrapping_add(row as u64 + 1);
        let mut strategy: Box<dyn Strategy> = match &player {
            Player::BuiltIn(built_in) => Box::new(built_in.build(share.solver(), seed)),
            Player::Callable(_) => Box::new(reply?),
        };
        let limits = limits.clone().with_stop(share.ended());
        Some((row, GradedMove::of(&mut strategy, &game, share.solver(), &limits)?))
    };
    let (mut grade, mut cause, mut rows) = (Grade::default(), None, Vec::new());
    let (mut value_marks, mut graded_values) = (ValueMarks::default(), Vec::new());
    let keep = |graded: Option<(usize, GradedMove)>| {
        let (value, Some((row, graded))) = (values.next(), graded) else { return Ok(()) };
        cause = cause.take().or_else(|| graded.answer().err().map(ToString::to_string));
        value.inspect(|&value| value_marks.add(value, graded.best().1.verdict()));
        graded_values.extend(value);
        memory::push(&mut rows, Row::new(row, &graded))?;
        grade.add(graded);
        Ok(())
    };
    batch::run(py, &solver.solver, jobs.into_iter().map(Ok), &mut Progress::silent(), judge, keep)?;

    let (total, asked) = (grade.total(), positions.len());
    if let Some(cause) = &cause {
        let forfeits = count(total.forfeits(), "position");
        warn::<PyRuntimeWarning>(py, &format!("{name} forfeits {forfeits}, the first by {cause}"))?;
    }
    if total.positions() < asked {
        let left_out = count(asked - total.positions(), "position");
        warn::<PyRuntimeWarning>(
            py,
            &format!("{left_out} not graded: over, or too hard to solve"),
        )?;
    }
    let report = GradeReport { name, grade: &grade, seed };
    let fields = pythonize(py, &report.to_json())?;
    fields.del_item("strategy")?;
    fields.set_item("worst", memory::list(py, grade.worst().iter().filter_map(mistake))?)?;
    fields.set_item("forfeit_cause", cause)?;
    let (moves, mut words) = (table(py, &rows)?, report.to_words());
    if !graded_values.is_empty() {
        moves.set_item("value", memory::array(py, [rows.len()], graded_values)?)?;
        words += &format!("\n\n{value_marks}");
    }
    fields.set_item("moves", moves)?;
    fields.set_item("value_accuracy", value_marks.accuracy())?;
    fields.set_item("value_error", value_marks.error())?;
    fields.set_item("_report", words)?;
    Ok(fields)
}

/// The game, the column played and its score, and the best column and its score.
type Mistake = (PyGame, usize, i8, usize, i8);

fn mistake(graded: &GradedMove) -> Option<Mistake> {
    let ((column, score), (best, best_score)) = (graded.answer().ok()?, graded.best());
    let game = PyGame(graded.game().clone());
    Some((game, column.index(), score.value(), best.index(), best_score.value()))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(grade_sample, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)
}
