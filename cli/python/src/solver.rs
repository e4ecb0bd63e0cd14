//! `connect4.Solver`.

use std::time::Duration;

use arrayvec::ArrayVec;
use connect4_ai::{Estimates, Limits, Negamax, Solver, Strategy, Thinking};
use connect4_formats::Options;
use connect4_rules::{Game, MoveError, Size};
use connect4_session::{
    scores::{Scores, Wanted},
    words::count,
};
use connect4_solver::{batch::Share, reach};
use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::{
    exceptions::{PyRuntimeWarning, PyTimeoutError},
    prelude::*,
    types::PyType,
};

use crate::{
    answers::{self, Meaning, Numbers},
    arguments,
    batch::{self, Packed},
    error::{in_row, value_error, warn},
    estimates, interrupt, memory,
    pickle::{self, Reduced},
    progress::Progress,
    read,
    solver_settings::{BookChoice, Settings},
};

/// A search of up to so many nodes takes a fraction of a millisecond. It runs on the caller's
/// thread and keeps the GIL, as handing over either would cost more than most such answers.
const QUICK_NODES: u64 = 2_000;
/// The columns of the widest board.
const MAX_WIDTH: usize = 25;

/// The exact solver, for boards of every size.
///
/// A score is for the side to move: above 0 is a win, 0 a draw, and below 0 a loss. Its size is
/// not a number of moves: it is 1 for a win with the winner's last possible disc, and one more for
/// each move sooner. `solve` says what a score means. A finished game has its final score, for the
/// side that would move next.
///
/// A position is a Game, or anything that `connect4.read` takes. `time` is in seconds for each
/// position. Without it a call takes as long as it needs, and Ctrl-C stops it.
///
/// `threads` is all cores by default. `memory` is the size of the search table, in bytes or as text
/// such as "2G", and is 128 MB by default. `book` is the path of an opening book to use in place of
/// the built-in one for 7x6, or False for none.
///
/// Keep one solver, as its table speeds up later calls. Threads may share it, and no thread of its
/// own outlives a call, so a process may fork. A pickle holds its settings, and not its table.
#[pyclass(name = "Solver", module = "connect4", frozen)]
#[derive(Debug)]
pub struct PySolver {
    pub solver: Solver,
    settings: Settings,
}

#[pymethods]
impl PySolver {
    #[new]
    #[pyo3(signature = (*, threads=None, memory=None, book=None))]
    pub fn new(
        threads: Option<&Bound<'_, PyAny>>,
        memory: Option<&Bound<'_, PyAny>>,
        book: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<PySolver> {
        PySolver::build(Settings::new(threads, memory, book)?)
    }

    /// The number of threads that a call uses.
    #[getter]
    fn threads(&self) -> usize {
        self.solver.threads()
    }

    /// The exact score for the side to move.
    ///
    /// With `weak` it is only 1, 0 or -1 for a win, a draw or a loss, which is found sooner.
    /// Raises TimeoutError if it is not proved within `time`; `solve` gives bounds instead.
    #[pyo3(signature = (position, *, time=None, weak=false))]
    fn score(
        &self,
        position: &Bound<'_, PyAny>,
        time: Option<&Bound<'_, PyAny>>,
        weak: bool,
    ) -> PyResult<i8> {
        let solution = self.find(position, Wanted { columns: false, weak }, time)?.1.solution();
        solution.score().map(|score| score.value()).ok_or_else(|| {
            let (lower, upper) = (solution.lower_bound(), solution.upper_bound());
            PyTimeoutError::new_err(format!(
                "not solved in time: the score is from {lower} to {upper}; allow more time, or \
                 call solve for the bounds"
            ))
        })
    }

    /// The score with its outcome and the moves to the end, or bounds if `time` runs out.
    #[pyo3(signature = (position, *, time=None))]
    fn solve<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        time: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (game, scores) = self.find(position, Wanted::default(), time)?;
        Meaning::new(scores.solution(), &game).to_python(position.py())
    }

    /// The score of each column and all the best moves, as far as they are proved within `time`.
    #[pyo3(signature = (position, *, time=None))]
    fn analyze<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        time: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (game, scores) = self.find(position, Wanted { columns: true, weak: false }, time)?;
        answers::analysis(position.py(), game, &scores)
    }

    /// A perfect move, counted from 0: of equal moves the most central, and then the left one.
    ///
    /// If `time` runs out it is the best move found so far, which may not be perfect. A position
    /// that is too big to solve gets a few seconds by default. Raises ValueError if the game is over.
    #[pyo3(signature = (position, *, time=None))]
    fn best_move(
        &self,
        position: &Bound<'_, PyAny>,
        time: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<usize> {
        let (py, time) = (position.py(), arguments::seconds(time)?);
        let game = self.game(position, read::for_scores())?;
        if game.is_over() {
            return Err(value_error(MoveError::GameOver));
        }
        let is_solvable = game.position().is_some_and(|it| reach::is_solvable(&it));
        let choice = search(py, time, Option::is_some, |limits| {
            // Only the player that can estimate has a move when the time is up.
            if (time.is_some() || !is_solvable) && limits.nodes().is_none() {
                Negamax::new(self.solver.clone())
                    .start_turn(&game, limits)
                    .ok()
                    .map(Thinking::finish)
            } else {
                self.solver.best_move(&game, limits)
            }
        })?;
        Ok(choice.expect("a game that goes on has a move").chosen().index(game.size()))
    }

    /// The points that each column looks likely to bring, on a board of any size.
    ///
    /// It searches 200,000 `nodes`, unless those or a `time` are given. With `proofs=False` it leaves
    /// out the book and the exact solver.
    #[pyo3(signature = (position, *, time=None, nodes=None, proofs=true))]
    fn estimate<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        time: Option<&Bound<'py, PyAny>>,
        nodes: Option<&Bound<'py, PyAny>>,
        proofs: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, request) = (position.py(), estimates::Request::new(time, nodes, proofs)?);
        let game = self.game(position, read::for_scores())?;
        let game = arguments::standard(game, "an estimate")?;
        let found = interrupt::stoppable(py, |stop| request.find(&game, &self.solver, stop))?;
        estimates::to_python(py, &game, &found)
    }

    /// The `estimate` of each column of each position, as an (N, width) array of float32.
    ///
    /// A column that cannot be played is NaN, so choose with `np.nanargmax`. Exactly 1, 0.5 and 0 are
    /// a proved win, draw and loss, and no estimate has those values. The boards must all have one
    /// width. The arguments are those of `estimate` and `score_many`.
    #[pyo3(signature = (positions, *, time=None, nodes=None, proofs=true, progress=None))]
    fn estimate_many<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        time: Option<&Bound<'py, PyAny>>,
        nodes: Option<&Bound<'py, PyAny>>,
        proofs: bool,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let (py, request) = (positions.py(), estimates::Request::new(time, nodes, proofs)?);
        let games = self.packed(positions)?;
        let shape = [games.len(), common_width(&games, positions)?];
        let mut points = memory::with_capacity(shape[0] * shape[1])?;
        let mut progress = Progress::new(progress, games.len(), "positions")?;
        let work = |packed: Packed, share: &mut Share| {
            request.find(&packed.unpack(), share.solver(), share.ended())
        };
        let keep = |row: Estimates| {
            points.extend(row.columns().map(|it| it.map_or(f32::NAN, |worth| worth.points())));
            Ok(())
        };
        batch::run(py, &self.solver, games.into_iter().map(Ok), &mut progress, work, keep)?;
        progress.finish()?;
        points.into_pyarray(py).reshape(shape)
    }

    /// The `score` of each position, as an (N,) array of int16.
    ///
    /// `positions` is a sequence of positions, or one (N, height, width) array. They are solved on
    /// all the solver's threads, with the GIL released. With a `time` the array is float32, and a score
    /// that is not proved within it is NaN, with a RuntimeWarning. A bad or missing position is a ValueError that names its
    /// row, and a batch that does not fit the memory is a MemoryError.
    ///
    /// `progress` is True to count on sys.stderr, or a function that is called with the number done
    /// and the total a few times a second, and at the end.
    #[pyo3(signature = (positions, *, time=None, weak=false, progress=None))]
    fn score_many<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        time: Option<&Bound<'py, PyAny>>,
        weak: bool,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.values(positions, question(Wanted { columns: false, weak }, time)?, progress)
    }

    /// The score of each column of each position, as an (N, width) array of int16.
    ///
    /// A full column is UNPLAYABLE, which is -1000, and so is every column of a finished game. The
    /// boards must all have one width. The arguments are those of `score_many`.
    ///
    /// With a `time` the array is float32: a full column is -inf, and one that is not proved is NaN.
    /// Such a column may be the best or the worst. `solve_many(columns=True)` has its bounds.
    ///
    /// To store scores in one byte each, clip them first: `scores.clip(-128).astype(np.int8)`.
    #[pyo3(signature = (positions, *, time=None, weak=false, progress=None))]
    fn analyze_many<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        time: Option<&Bound<'py, PyAny>>,
        weak: bool,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.values(positions, question(Wanted { columns: true, weak }, time)?, progress)
    }

    /// What `solve` gives for each position, as arrays, or with `columns` for each of its columns.
    ///
    /// The other arguments are those of `score_many`.
    #[pyo3(signature = (positions, *, columns=false, time=None, progress=None))]
    fn solve_many<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        columns: bool,
        time: Option<&Bound<'py, PyAny>>,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, question) = (positions.py(), question(Wanted { columns, weak: false }, time)?);
        let games = self.packed(positions)?;
        let shape = question.shape(&games, positions)?;
        let mut meanings = memory::with_capacity(shape.iter().product())?;
        let answer = |game: &Game, scores: &Scores| -> ArrayVec<_, MAX_WIDTH> {
            scores.solutions().map(|it| it.map(|solution| Meaning::new(solution, game))).collect()
        };
        self.batch(py, games, question, progress, answer, |row| meanings.extend(row))?;
        let numbers = if columns { Numbers::Partial } else { question.numbers };
        answers::solutions(py, &shape, &meanings, numbers)
    }

    fn __repr__(&self) -> String {
        let book = match &self.settings.book {
            BookChoice::None => "no book".to_owned(),
            BookChoice::BuiltIn => "the built-in book".to_owned(),
            BookChoice::Own(book) => format!("a {} book", book.size()),
        };
        let memory = match self.settings.memory {
            bytes @ ..0x10_0000 => format!("{} KB", bytes >> 10),
            bytes => format!("{} MB", bytes >> 20),
        };
        format!("<connect4.Solver: {}, {memory}, {book}>", count(self.threads(), "thread"))
    }

    /// The fields are the threads that were asked for, the memory in bytes, and the book.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Reduced<'py>> {
        let Settings { threads, memory, book } = &this.get().settings;
        pickle::reduce(this, (threads, memory, book.to_pickled(this.py())))
    }

    #[classmethod]
    fn _unpickle(
        _class: &Bound<'_, PyType>,
        version: u32,
        fields: &Bound<'_, PyAny>,
    ) -> PyResult<PySolver> {
        pickle::check_pickle_version(version)?;
        let (threads, memory, book): (_, _, Bound<'_, PyAny>) = fields.extract()?;
        PySolver::build(Settings { threads, memory, book: BookChoice::from_pickled(&book)? })
    }
}

impl PySolver {
    /// What `Solver()` gives.
    pub fn usual() -> PyResult<PySolver> {
        PySolver::new(None, None, None)
    }

    fn build(settings: Settings) -> PyResult<PySolver> {
        Ok(PySolver { solver: settings.build()?, settings })
    }

    /// Refuses a board that the user's own book is not for, as it would silently go unused.
    pub fn check_size(&self, size: Size) -> PyResult<()> {
        match &self.settings.book {
            BookChoice::Own(book) if book.size() != size => Err(value_error(format!(
                "this solver's book is for a {} board, not {size}",
                book.size()
            ))),
            _ => Ok(()),
        }
    }

    pub fn game(&self, position: &Bound<'_, PyAny>, options: Options) -> PyResult<Game> {
        let game = read::game(position, options)?;
        self.check_size(game.size())?;
        Ok(game)
    }

    fn packed(&self, positions: &Bound<'_, PyAny>) -> PyResult<Vec<Packed>> {
        let pack = |game: Game| {
            self.check_size(game.size())?;
            arguments::standard(game, "a batch").map(|game| Packed::new(&game))
        };
        read::batch(positions, read::for_scores(), pack)
    }

    fn find(
        &self,
        position: &Bound<'_, PyAny>,
        wanted: Wanted,
        time: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<(Game, Scores)> {
        let (time, game) = (arguments::seconds(time)?, self.game(position, read::for_scores())?);
        let find = |limits: &Limits| Scores::find(&game, wanted, &self.solver, limits);
        let scores = search(position.py(), time, Scores::are_exact, find)?;
        Ok((game, scores))
    }

    /// Hands `keep` what `answer` takes from each game and its scores, in order.
    fn batch<R: Send>(
        &self,
        py: Python<'_>,
        games: Vec<Packed>,
        Question { wanted, time, .. }: Question,
        progress: Option<&Bound<'_, PyAny>>,
        answer: impl Fn(&Game, &Scores) -> R + Send + Sync,
        mut keep: impl FnMut(R) + Send,
    ) -> PyResult<()> {
        let mut progress = Progress::new(progress, games.len(), "positions")?;
        let work = |packed: Packed, share: &mut Share| {
            let game = packed.unpack();
            answer(&game, &batch::scores(&game, wanted, time, share))
        };
        let keep = |row| {
            keep(row);
            Ok(())
        };
        batch::run(py, &self.solver, games.into_iter().map(Ok), &mut progress, work, keep)?;
        progress.finish()
    }

    /// The score of each of `positions`, or of each of their columns.
    fn values<'py>(
        &self,
        positions: &Bound<'py, PyAny>,
        question: Question,
        progress: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (py, games) = (positions.py(), self.packed(positions)?);
        let shape = question.shape(&games, positions)?;
        let (mut values, mut unsolved) = (memory::with_capacity(shape.iter().product())?, 0);
        let answer =
            |_: &Game, scores: &Scores| ArrayVec::<_, MAX_WIDTH>::from_iter(scores.values());
        self.batch(py, games, question, progress, answer, |row| {
            unsolved += usize::from(row.contains(&None));
            values.extend(row);
        })?;
        if unsolved > 0 {
            let message = format!(
                "{unsolved} of {} not solved in time: a score that is not proved is NaN, and \
                 solve_many gives its bounds",
                count(shape[0], "position")
            );
            warn::<PyRuntimeWarning>(py, &message)?;
        }
        question.numbers.array(py, &shape, values.into_iter())
    }
}

/// What is asked about each game of a batch.
#[derive(Clone, Copy, Debug)]
struct Question {
    wanted: Wanted,
    /// The limit for each game.
    time: Option<Duration>,
    numbers: Numbers,
}

impl Question {
    fn shape(&self, games: &[Packed], positions: &Bound<'_, PyAny>) -> PyResult<Vec<usize>> {
        let width = self.wanted.columns.then(|| common_width(games, positions)).transpose()?;
        Ok([games.len()].into_iter().chain(width).collect())
    }
}

fn question(wanted: Wanted, time: Option<&Bound<'_, PyAny>>) -> PyResult<Question> {
    let numbers = if time.is_some() { Numbers::Partial } else { Numbers::Whole };
    Ok(Question { wanted, time: arguments::seconds(time)?, numbers })
}

/// The result of a quick `attempt` if that is final, or else of one that may take all the `time`.
fn search<T: Send>(
    py: Python<'_>,
    time: Option<Duration>,
    is_final: impl Fn(&T) -> bool,
    attempt: impl Fn(&Limits) -> T + Sync,
) -> PyResult<T> {
    let limits = time.map_or_else(Limits::none, |time| Limits::none().with_time(time));
    let quick = attempt(&limits.clone().with_nodes(QUICK_NODES));
    if is_final(&quick) {
        return Ok(quick);
    }
    interrupt::stoppable(py, |stop| attempt(&limits.with_stop(stop)))
}

/// The width of all `games`. If there are none, it is that of the array of `positions`, if any.
fn common_width(games: &[Packed], positions: &Bound<'_, PyAny>) -> PyResult<usize> {
    let Some(width) = games.first().map(|game| game.size.width()) else {
        let shape = positions.getattr("shape").and_then(|shape| shape.extract::<[usize; 3]>());
        return Ok(shape.map_or(Size::STANDARD.width(), |[_, _, width]| width));
    };
    let Some(row) = games.iter().position(|game| game.size.width() != width) else {
        return Ok(width);
    };
    let other = games[row].size.width();
    let cause = value_error(format!("the board has {other} columns, but the first has {width}"));
    Err(in_row(positions.py(), row, cause))
}
