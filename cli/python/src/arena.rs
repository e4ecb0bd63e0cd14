//! The work of `connect4.match` and `connect4.grade`. `_arena.py` has their signatures.

use std::cell::RefCell;

use connect4_ai::{Game, Size};
use connect4_arena::{Grade, GradeReport, GradedMove, Match, MatchReport, Pairing, Played, sample};
use connect4_session::words::count;
use connect4_solver::batch::{Share, map_in_order};
use itertools::Itertools;
use pyo3::{exceptions::PyRuntimeWarning, prelude::*};

use crate::{
    arguments::{self, whole_number},
    batch::BatchError,
    error::value_error,
    game::PyGame,
    interrupt,
    player::{self, Caller, Player, Reply, Seat},
    position::warn,
    solver::PySolver,
};

type Argument<'py> = Bound<'py, PyAny>;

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
        let opening = self.opening.as_ref().map(|plies| whole_number("opening", plies));
        let (opening, most) =
            (opening.unwrap_or(Ok(Match::DEFAULT_OPENING_PLIES))?, size.area() / 2);
        if opening > most {
            let cause = format!("an opening may fill half the board: lower opening to {most}");
            return Err(value_error(cause));
        }
        Ok((Match::new(size, games, seed).with_opening_plies(opening), size, seed))
    }
}

/// The cause of each side's first forfeit.
type Causes = [Option<String>; 2];

/// Returns the report as JSON and in words, the games, and the causes of forfeits.
#[pyfunction]
pub fn play_match(
    strategies: [Argument<'_>; 2],
    names: [String; 2],
    arguments: MatchArguments<'_>,
    solver: &PySolver,
) -> PyResult<(String, String, Vec<PyGame>, Causes)> {
    let py = strategies[0].py();
    let players = [Player::of(&strategies[0])?, Player::of(&strategies[1])?];
    let ((fixture, size, seed), limits) =
        (arguments.parse()?, player::limits(arguments.time.as_ref())?);
    solver.check_size(size)?;
    let solver = &solver.solver;
    let (mut report, mut games) = (MatchReport::new(names.clone(), size, seed), Vec::new());
    let mut add = |played: Played| {
        report.add(&played);
        games.push(PyGame(played.game().game().clone()));
    };
    interrupt::stepped(py, |signals| {
        if let [Player::BuiltIn(a), Player::BuiltIn(b)] = players {
            let play = |pairing: Pairing, share: &mut Share| {
                let [seed_of_a, seed_of_b] = pairing.seeds();
                let [mut a, mut b] = [(a, seed_of_a), (b, seed_of_b)]
                    .map(|(name, seed)| player::build(name, share.solver(), seed));
                Played::new(pairing, &mut a, &mut b, &limits.clone().with_stop(share.ended()))
            };
            let deliver = |results: Vec<Played>, _| {
                results.into_iter().for_each(&mut add);
                signals.check().map_err(BatchError)
            };
            return map_in_order(fixture.pairings().map(Ok), solver, || play, deliver)
                .map_err(|error| error.0);
        }
        let caller = RefCell::new(Caller { signals, exception: None });
        fixture.pairings().try_for_each(|pairing| {
            let [mut a, mut b] =
                [0, 1].map(|at| Seat::new(&players[at], solver, pairing.seeds()[at], &caller));
            add(Played::new(pairing, &mut a, &mut b, &limits));
            let mut caller = caller.borrow_mut();
            caller.exception.take().map_or_else(|| caller.signals.check(), Err)
        })
    })?;
    let tally = report.tally();
    let forfeits = [
        (tally.forfeits(), tally.forfeit_cause()),
        (tally.opponent_forfeits(), tally.opponent_forfeit_cause()),
    ];
    for (name, (forfeits, cause)) in names.iter().zip(forfeits) {
        let Some(cause) = cause else { continue };
        let message = format!("{name} forfeits {}, the first by {cause}", count(forfeits, "game"));
        warn(&py.get_type::<PyRuntimeWarning>(), &message)?;
    }
    let causes = forfeits.map(|(_, cause)| cause.map(str::to_owned));
    Ok((report.to_json().to_string(), report.to_words("opening"), games, causes))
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
pub fn grade_sample(arguments: SampleArguments<'_>, solver: &PySolver) -> PyResult<Vec<PyGame>> {
    let SampleArguments { positions, plies, nontrivial, size, connect, seed } = arguments;
    let (py, size) = (seed.py(), arguments::size(size.as_ref(), connect.as_ref())?);
    solver.check_size(size)?;
    let wanted = positions.map_or(Ok(sample::DEFAULT_COUNT), |n| whole_number("positions", &n))?;
    let plies = plies.map_or(Ok(sample::default_plies(size)), |n| arguments::plies(&n, size))?;
    let sample =
        sample::games(size, plies, nontrivial, &solver.solver, whole_number("seed", &seed)?);
    let games: Vec<PyGame> = interrupt::stepped(py, |signals| {
        sample.take(wanted).map(|game| signals.check().map(|()| PyGame(game))).collect()
    })?;
    if games.len() < wanted {
        let found = count(games.len(), "distinct position");
        warn(&py.get_type::<PyRuntimeWarning>(), &format!("found only {found}: widen plies"))?;
    }
    Ok(games)
}

/// Grades the `replies` to `games`, or without them the built-in strategy `name`. Returns the
/// report as JSON and in words, the worst mistakes, and the cause of the first forfeit.
#[pyfunction]
pub fn grade(
    name: &str,
    games: Vec<PyRef<'_, PyGame>>,
    replies: Option<Vec<Argument<'_>>>,
    seed: &Argument<'_>,
    time: Option<&Argument<'_>>,
    solver: &PySolver,
) -> PyResult<(String, String, Vec<Mistake>, Option<String>)> {
    let (py, seed, limits) = (seed.py(), whole_number::<u64>("seed", seed)?, player::limits(time)?);
    let games = games.into_iter().map(|game| game.0.clone()).collect_vec();
    games.iter().try_for_each(|game| solver.check_size(game.size()))?;
    let (built_in, asked) = (replies.is_none().then(|| player::built_in(name)), games.len());
    let built_in = built_in.transpose()?;
    let replies: Vec<Reply> =
        replies.iter().flatten().zip(&games).map(|(reply, game)| Reply::of(reply, game)).collect();

    let judge = |(row, game): (usize, Game), share: &mut Share| {
        // The command line adds the number of the position's line to the seed.
        let mut strategy = match built_in {
            Some(name) => player::build(name, share.solver(), seed.wrapping_add(row as u64 + 1)),
            None => Box::new(replies[row].clone()),
        };
        let limits = limits.clone().with_stop(share.ended());
        GradedMove::of(&mut strategy, &game, share.solver(), &limits)
    };
    let (mut grade, mut cause) = (Grade::default(), None);
    interrupt::stepped(py, |signals| {
        let deliver = |results: Vec<Option<GradedMove>>, _| {
            for graded in results.into_iter().flatten() {
                cause = cause.take().or_else(|| graded.answer().err().map(ToString::to_string));
                grade.add(graded);
            }
            signals.check().map_err(BatchError)
        };
        map_in_order(games.into_iter().enumerate().map(Ok), &solver.solver, || judge, deliver)
            .map_err(|error| error.0)
    })?;

    let (total, category) = (grade.total(), py.get_type::<PyRuntimeWarning>());
    if let Some(cause) = &cause {
        let forfeits = count(total.forfeits(), "position");
        warn(&category, &format!("{name} forfeits {forfeits}, the first by {cause}"))?;
    }
    if total.positions() < asked {
        let left_out = count(asked - total.positions(), "position");
        warn(&category, &format!("{left_out} not graded: over, or too hard to solve"))?;
    }
    let report = GradeReport { name, grade: &grade, seed };
    let worst = grade.worst().iter().filter_map(mistake).collect();
    Ok((report.to_json().to_string(), report.to_words(), worst, cause))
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
