//! The work of `connect4.match` and `connect4.grade`. `_arena.py` has their signatures.

use std::{cell::RefCell, ops::RangeInclusive};

use connect4_ai::{Game, Size};
use connect4_arena::{Grade, GradeReport, GradedMove, Match, MatchReport, Pairing, Played, sample};
use connect4_session::words::count;
use connect4_solver::batch::Share;
use pyo3::{exceptions::PyRuntimeWarning, prelude::*, types::PyList};
use pythonize::pythonize;

use crate::{
    arguments::{self, Argument, optional, whole_number},
    batch,
    error::{value_error, warn},
    game::PyGame,
    interrupt, memory,
    player::{self, Caller, Player, Reply, Seat},
    progress::Progress,
    solver::PySolver,
};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct MatchArguments<'py> {
    games: Argument<'py>,
    opening: Option<Argument<'py>>,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    seed: Argument<'py>,
    time: Option<Argument<'py>>,
}

impl MatchArguments<'_> {
    fn parse(&self) -> PyResult<(Match, Size, u64)> {
        let size = arguments::size(self.size.as_ref(), self.connect.as_ref())?;
        let (games, seed) =
            (whole_number("games", &self.games)?, whole_number("seed", &self.seed)?);
        if games == 0 {
            return Err(value_error("games must be at least 1"));
        }
        let opening = optional("opening", &self.opening, whole_number)?;
        let (opening, most) = (opening.unwrap_or(Match::DEFAULT_OPENING_PLIES), size.area() / 2);
        if opening > most {
            let cause = format!("an opening may fill half the board: lower opening to {most}");
            return Err(value_error(cause));
        }
        Ok((Match::new(size, games, seed).with_opening_plies(opening), size, seed))
    }
}

/// The fields of a `connect4.MatchResult`.
#[derive(IntoPyObject)]
pub struct MatchResult<'py> {
    wins: usize,
    draws: usize,
    losses: usize,
    share: Option<f64>,
    elo: Option<f64>,
    elo_interval: Option<(f64, f64)>,
    forfeits: usize,
    opponent_forfeits: usize,
    forfeit_cause: Option<String>,
    opponent_forfeit_cause: Option<String>,
    seed: u64,
    games: Bound<'py, PyList>,
    _report: String,
}

#[pyfunction]
pub fn play_match<'py>(
    strategies: [Argument<'py>; 2],
    names: [String; 2],
    arguments: MatchArguments<'_>,
    solver: &PySolver,
) -> PyResult<MatchResult<'py>> {
    let py = strategies[0].py();
    let players = [Player::of(&strategies[0])?, Player::of(&strategies[1])?];
    let ((fixture, size, seed), limits) =
        (arguments.parse()?, player::limits(arguments.time.as_ref())?);
    solver.check_size(size)?;
    let solver = &solver.solver;
    let (mut report, mut games) = (MatchReport::new(names.clone(), size, seed), Vec::new());
    let mut add = |played: Played| {
        report.add(&played);
        memory::push(&mut games, PyGame(played.game.game().clone()))
    };
    if let [Player::BuiltIn(a), Player::BuiltIn(b)] = players {
        let play = |pairing: Pairing, share: &mut Share| {
            let [seed_of_a, seed_of_b] = pairing.seeds();
            let [mut a, mut b] = [(a, seed_of_a), (b, seed_of_b)]
                .map(|(name, seed)| player::build(name, share.solver(), seed));
            Played::new(pairing, &mut a, &mut b, &limits.clone().with_stop(share.ended()))
        };
        batch::run(py, solver, fixture.pairings().map(Ok), &mut Progress::silent(), play, add)?;
    } else {
        interrupt::stepped(py, |signals| {
            let caller = RefCell::new(Caller { signals, exception: None });
            fixture.pairings().try_for_each(|pairing| {
                let [mut a, mut b] =
                    [0, 1].map(|at| Seat::new(&players[at], solver, pairing.seeds()[at], &caller));
                add(Played::new(pairing, &mut a, &mut b, &limits))?;
                let mut caller = caller.borrow_mut();
                caller.exception.take().map_or_else(|| caller.signals.check(), Err)
            })
        })?;
    }
    let tally = report.tally();
    let forfeits = [
        (tally.forfeits(), tally.forfeit_cause()),
        (tally.opponent_forfeits(), tally.opponent_forfeit_cause()),
    ];
    for (name, (forfeits, cause)) in names.iter().zip(forfeits) {
        let Some(cause) = cause else { continue };
        let message = format!("{name} forfeits {}, the first by {cause}", count(forfeits, "game"));
        warn::<PyRuntimeWarning>(py, &message)?;
    }
    Ok(MatchResult {
        wins: tally.wins(),
        draws: tally.draws(),
        losses: tally.losses(),
        share: tally.share(),
        elo: tally.elo(),
        elo_interval: tally.elo_interval().map(RangeInclusive::into_inner),
        forfeits: tally.forfeits(),
        opponent_forfeits: tally.opponent_forfeits(),
        forfeit_cause: tally.forfeit_cause().map(str::to_owned),
        opponent_forfeit_cause: tally.opponent_forfeit_cause().map(str::to_owned),
        seed,
        games: memory::list(py, games)?,
        _report: report.to_words("opening"),
    })
}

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

/// Grades the `replies` to `games`, or without them the built-in strategy `name`. Returns the
/// fields of a `connect4.Grade`.
#[pyfunction]
pub fn grade<'py>(
    name: &str,
    positions: &Bound<'py, PyList>,
    replies: Option<&Bound<'py, PyList>>,
    seed: &Argument<'py>,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, seed, limits) = (seed.py(), whole_number::<u64>("seed", seed)?, player::limits(time)?);
    let built_in = replies.is_none().then(|| player::built_in(name)).transpose()?;
    let mut jobs = Vec::new();
    for (row, game) in positions.iter().enumerate() {
        let game = game.cast::<PyGame>()?.try_borrow()?.0.clone();
        solver.check_size(game.size())?;
        let reply = replies.map(|replies| replies.get_item(row)).transpose()?;
        memory::push(&mut jobs, (reply.map(|reply| Reply::of(&reply, &game)), game))?;
    }

    let judge = |(row, (reply, game)): (usize, (Option<Reply>, Game)), share: &mut Share| {
        // The command line adds the number of the position's line to the seed.
        let seed = seed.wrapping_add(row as u64 + 1);
        let mut strategy = match built_in {
            Some(name) => player::build(name, share.solver(), seed),
            None => Box::new(reply?),
        };
        let limits = limits.clone().with_stop(share.ended());
        GradedMove::of(&mut strategy, &game, share.solver(), &limits)
    };
    let (mut grade, mut cause) = (Grade::default(), None);
    let keep = |graded: Option<GradedMove>| {
        if let Some(graded) = graded {
            cause = cause.take().or_else(|| graded.answer().err().map(ToString::to_string));
            grade.add(graded);
        }
        Ok(())
    };
    let jobs = jobs.into_iter().enumerate().map(Ok);
    batch::run(py, &solver.solver, jobs, &mut Progress::silent(), judge, keep)?;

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
    fields.set_item("_report", report.to_words())?;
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
    module.add_function(wrap_pyfunction!(play_match, module)?)?;
    module.add_function(wrap_pyfunction!(grade_sample, module)?)?;
    module.add_function(wrap_pyfunction!(grade, module)?)
}
