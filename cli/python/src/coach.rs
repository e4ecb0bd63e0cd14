//! The work of `connect4.review`, `explain`, `hint` and `puzzles`. `_coach.py` has their signatures.

use std::{task::Poll, time::Duration};

use connect4_ai::{Column, Game, Judgement, Solvable, StopToken};
use connect4_coach::puzzle::{Difficulty, Puzzle, Puzzles};
use connect4_formats::Options;
use connect4_rules::MoveError;
use connect4_session::{
    FROM_ZERO, Hint, HintStage, Marks, Seed, Task, TaskResult, Thinker, labels,
    puzzle::{self, PuzzleAnswer, STEP_NODES},
    review::{ExplainedReview, ReviewAnswer, Walkthrough, report, wording},
    words::count,
};
use itertools::{Itertools, chain};
use pyo3::{exceptions::PyRuntimeWarning, prelude::*};
use pythonize::pythonize;

use crate::{
    arguments::{self, Argument, one_of, optional, whole_number},
    error::{value_error, warn},
    game::PyGame,
    interrupt, picture, read,
    solver::PySolver,
};

/// The position, the words and the SVG of one result.
type Shown = (PyGame, String, String);

fn svg(game: &Game, marks: &Marks) -> String {
    picture::diagram(game, marks).to_string()
}

/// Does `task` with the terminal's time limits, unless `time` is given.
fn think(
    py: Python<'_>,
    task: Task,
    time: Option<Duration>,
    solver: &PySolver,
) -> PyResult<Option<TaskResult>> {
    let mut thinker = Thinker::new(solver.solver.clone(), Seed::Fresh(0)).with_time(time);
    // The coach lengthens its steps, so only a stop token ends it promptly.
    interrupt::stoppable(py, |stop: StopToken| thinker.start(task, &stop).finish())
}

fn judge(
    py: Python<'_>,
    task: Task,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<ExplainedReview> {
    match think(py, task, arguments::seconds(time)?, solver)? {
        Some(TaskResult::Review(review)) => Ok(review),
        _ => unreachable!("a review that is not stopped ends in one"),
    }
}

/// Each move of `game` as the terminal tells it, with the board that shows its reason.
fn show_moves(game: &Game, review: &ExplainedReview) -> Vec<Shown> {
    let show = |index| {
        let judged = &review.moves()[index];
        let reason = review.comment(index).filter(|_| !judged.is_mistake());
        let praise = reason.and_then(|comment| Some(comment.reason.as_ref().ok()?.text().clone()));
        let diagram = match Walkthrough::new(review, index) {
            Some(line) => svg(&line.game, &line.marks),
            None => {
                let marks = reason.map(|comment| comment.marks()).unwrap_or_default();
                svg(&game.rewound(index + 1), &marks)
            }
        };
        let headline = wording::headline(judged);
        let text = chain!([headline], wording::explanation(review, index), praise).join(" ");
        (PyGame(game.rewound(index)), text, diagram)
    };
    (0..review.moves().len()).map(show).collect()
}

/// Returns the game, its review as a dict and in words, and each move.
#[pyfunction]
pub fn review<'py>(
    game: &Argument<'py>,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<(PyGame, Bound<'py, PyAny>, String, Vec<Shown>)> {
    let (py, game) = (game.py(), solver.game(game, Options::default())?);
    if game.is_set_up() && game.moves().is_empty() {
        return Err(value_error("a grid has no moves to judge: give the game's moves"));
    }
    let review = judge(py, Task::Review(game.clone()), time, solver)?;
    let unknown = review.moves().iter().filter(|judged| judged.judgement() == Judgement::Unknown);
    if let unknown @ 1.. = unknown.count() {
        let moves = count(unknown, "move");
        let message =
            format!("{moves} could not be judged in time: allow more for each with time=");
        warn::<PyRuntimeWarning>(py, &message)?;
    }
    let answer = pythonize(py, &ReviewAnswer::<FROM_ZERO>::new(&game, &review))?;
    let (words, moves) = (report(&game, &review, |_| None).join("\n"), show_moves(&game, &review));
    Ok((PyGame(game), answer, words, moves))
}

/// Returns the review of one move as a dict, and the move.
#[pyfunction]
pub fn explain<'py>(
    position: &Argument<'py>,
    column: Option<&Argument<'_>>,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<(Bound<'py, PyAny>, Shown)> {
    let (py, mut before) = (position.py(), solver.game(position, Options::default())?);
    let chosen = match column {
        Some(column) => arguments::chosen(column, &before)?,
        None => {
            let last = before.history().next_back();
            before
                .undo()
                .and(last)
                .ok_or_else(|| value_error("there is no last move: give a column"))?
        }
    };
    let mut game = before.without_moves();
    arguments::make(&mut game, chosen)?;

    let mut review = judge(py, Task::Review(game.clone()), time, solver)?;
    let time = arguments::seconds(time)?;
    interrupt::stoppable(py, |stop| review.explain_best_move(0, &solver.solver, time, &stop))?;
    let (_, text, svg) = show_moves(&game, &review).remove(0);
    let answer = pythonize(py, &ReviewAnswer::<FROM_ZERO>::new(&game, &review).moves[0])?;
    Ok((answer, (PyGame(before), text, svg)))
}

/// `None` if the game is over.
pub fn find_hint(
    py: Python<'_>,
    game: &Game,
    time: Option<Duration>,
    solver: &PySolver,
) -> PyResult<Option<Hint>> {
    Ok(match think(py, Task::Hint(game.clone()), time, solver)? {
        Some(TaskResult::Hint(hint)) => hint.map(|hint| *hint),
        _ => None,
    })
}

/// What the terminal's analysis of `game` would write over each column.
pub fn column_labels(py: Python<'_>, game: &Game) -> PyResult<Vec<(Column, String)>> {
    Ok(match think(py, Task::Analyze(game.subject().into_owned()), None, &PySolver::usual()?)? {
        Some(TaskResult::Analysis(found)) => {
            labels::scores(&found.analysis, |column| found.estimate(column)).collect()
        }
        _ => unreachable!("an analysis that is not stopped ends in one"),
    })
}

/// Returns the column, the idea, and the whole hint.
#[pyfunction]
pub fn hint(
    position: &Argument<'_>,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<(usize, String, Shown)> {
    let (py, game) = (position.py(), solver.game(position, Options::default())?);
    let hint = find_hint(py, &game, arguments::seconds(time)?, solver)?;
    let hint = hint.ok_or_else(|| value_error(MoveError::GameOver))?;
    let diagram = svg(&game, &hint.comment.marks());
    let chosen = hint.choice.chosen().index(game.size());
    let shown = (PyGame(game), hint.text(HintStage::Column).to_string(), diagram);
    Ok((chosen, hint.text(HintStage::Idea).to_string(), shown))
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct PuzzleArguments<'py> {
    count: Option<Argument<'py>>,
    games: Option<Argument<'py>>,
    theme: Option<Argument<'py>>,
    difficulty: Option<Argument<'py>>,
    side: Option<Argument<'py>>,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    seed: Argument<'py>,
}

impl PuzzleArguments<'_> {
    fn puzzles(&self, solver: &PySolver) -> PyResult<Puzzles> {
        let seed = whole_number("seed", &self.seed)?;
        let mut puzzles = match &self.games {
            Some(_) if self.size.is_some() || self.connect.is_some() => {
                return Err(value_error(
                    "the games bring their own size: leave out size and connect",
                ));
            }
            Some(games) => {
                let checked = |game: Game| {
                    solver
                        .check_size(game.size())
                        .and_then(|()| arguments::standard(game, "a puzzle"))
                };
                Puzzles::from_games(
                    &solver.solver,
                    read::batch(games, Options::default(), checked)?,
                )
            }
            None => {
                let size = arguments::size(self.size.as_ref(), self.connect.as_ref())?;
                solver.check_size(size)?;
                Puzzles::new(&solver.solver, size, seed)
            }
        };
        if let Some(theme) = &self.theme {
            let themes = Puzzle::themes().map(|theme| (theme.name(), theme));
            puzzles = puzzles.with_theme(one_of("theme", theme, themes)?);
        }
        if let Some(difficulty) = &self.difficulty {
            let all = Difficulty::ALL.iter().map(|&difficulty| (difficulty.name(), difficulty));
            puzzles = puzzles.with_difficulty(one_of("difficulty", difficulty, all)?);
        }
        if let Some(side) = &self.side {
            puzzles = puzzles.with_side(arguments::color("side", side)?);
        }
        Ok(puzzles)
    }
}

/// Returns for each puzzle its dict, its idea, the task and the solution.
#[pyfunction]
pub fn puzzles<'py>(
    arguments: PuzzleArguments<'py>,
    solver: &PySolver,
) -> PyResult<Vec<ShownPuzzle<'py>>> {
    let (py, mut puzzles) = (arguments.seed.py(), arguments.puzzles(solver)?);
    let wanted = optional("count", &arguments.count, whole_number)?;
    let wanted = wanted.or(arguments.games.is_none().then_some(puzzle::DEFAULT_COUNT));
    let mut found = Vec::new();
    interrupt::stepped(py, |signals| {
        while wanted.is_none_or(|wanted| found.len() < wanted) {
            match puzzles.step(STEP_NODES) {
                Poll::Ready(Some(puzzle)) => found.push(puzzle),
                Poll::Ready(None) => break,
                Poll::Pending => {}
            }
            signals.check()?;
        }
        Ok(())
    })?;
    if wanted.is_some_and(|wanted| found.len() < wanted) {
        let message = match found.len() {
            0 => "found no such puzzle".to_owned(),
            few => format!("found only {}", count(few, "such puzzle")),
        };
        warn::<PyRuntimeWarning>(py, &message)?;
    }
    found.iter().map(|puzzle| show_puzzle(py, puzzle)).collect()
}

type ShownPuzzle<'py> = (Bound<'py, PyAny>, String, Shown, Shown);

fn show_puzzle<'py>(py: Python<'py>, puzzle: &Puzzle) -> PyResult<ShownPuzzle<'py>> {
    let (game, reason) = (puzzle.game(), puzzle.explanation());
    let show = |text, marks: &Marks| (PyGame(game.clone()), text, svg(game, marks));
    let introduction = puzzle::wording::introduction(puzzle).iter().join(" ");
    let task = format!("{}. {introduction}", puzzle::wording::goal(puzzle));
    let solution = format!("{} {}", puzzle::wording::hint(puzzle.column()), reason.text());
    Ok((
        pythonize(py, &PuzzleAnswer::<FROM_ZERO>::new(puzzle))?,
        reason.idea().to_string(),
        show(task, &Marks::default()),
        show(solution, &reason.marks().into()),
    ))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(review, module)?)?;
    module.add_function(wrap_pyfunction!(explain, module)?)?;
    module.add_function(wrap_pyfunction!(hint, module)?)?;
    module.add_function(wrap_pyfunction!(puzzles, module)?)
}
