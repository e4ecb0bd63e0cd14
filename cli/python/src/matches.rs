//! The work of `connect4.match`. `_match.py` has its signature.

use std::ops::RangeInclusive;

use connect4_ai::{Game, Limits, Size, Solver};
use connect4_arena::{Match, MatchReport, Pairing, Played};
use connect4_session::words::count;
use connect4_solver::batch::Share;
use itertools::Itertools;
use pyo3::{exceptions::PyRuntimeWarning, prelude::*, types::PyList};

use crate::{
    arguments::{self, Argument, optional, whole_number},
    batch,
    error::{value_error, warn},
    game::PyGame,
    interrupt::{self, Signals},
    memory,
    player::{self, Player, Reply},
    progress::Progress,
    solver::PySolver,
};

/// The games that advance together for a batched policy.
const BATCH_GAMES: usize = 1024;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct MatchArguments<'py> {
    games: Argument<'py>,
    opening: Option<Argument<'py>>,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    rules: Argument<'py>,
    seed: Argument<'py>,
    time: Option<Argument<'py>>,
    batched: bool,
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
        let most = size.area() / 2;
        if opening.unwrap_or(0) > most {
            let cause = format!("an opening may fill half the board: lower opening to {most}");
            return Err(value_error(cause));
        }
        let fixture =
            opening.into_iter().fold(Match::new(size, games, seed), Match::with_opening_plies);
        Ok((fixture, size, seed))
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
    let rules = arguments::rules("rules", &arguments.rules)?;
    for player in &players {
        if let Player::BuiltIn(built_in) = player {
            built_in.check_rules(rules)?;
        }
    }
    let fixture = fixture.under(rules).with_book(solver.book());
    let (mut report, mut games) =
        (MatchReport::new(names.clone(), size, seed).under(rules), Vec::new());
    let mut add = |played: Played| {
        report.add(&played);
        memory::push(&mut games, PyGame(played.game.game().clone()))
    };
    if let [Player::BuiltIn(a), Player::BuiltIn(b)] = &players {
        let play = |pairing: Pairing, share: &mut Share| {
            let [seed_of_a, seed_of_b] = pairing.seeds();
            let [mut a, mut b] = [(a, seed_of_a), (b, seed_of_b)]
                .map(|(built_in, seed)| built_in.build(share.solver(), seed));
            Played::new(pairing, &mut a, &mut b, &limits.clone().with_stop(share.ended()))
        };
        batch::run(py, solver, fixture.pairings().map(Ok), &mut Progress::silent(), play, add)?;
    } else {
        let at_once = if arguments.batched { BATCH_GAMES } else { 1 };
        interrupt::stepped(py, |signals| {
            for pairings in &fixture.pairings().chunks(at_once) {
                let games = play_here(pairings.collect(), &players, solver, &limits, signals)?;
                games.into_iter().try_for_each(&mut add)?;
                signals.check()?;
            }
            Ok(())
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

/// Plays on the calling thread, where Python keeps settings such as `torch.no_grad`.
fn play_here(
    pairings: Vec<Pairing>,
    players: &[Player; 2],
    solver: &Solver,
    limits: &Limits,
    signals: &mut Signals,
) -> PyResult<Vec<Played>> {
    let mut built_ins = [0, 1].map(|side| match &players[side] {
        Player::BuiltIn(it) => {
            pairings.iter().map(|own| it.build(solver, own.seeds()[side])).collect()
        }
        Player::Callable(_) => Vec::new(),
    });
    Played::together(pairings, |side, due: &[(usize, &Game)]| match &players[side] {
        Player::BuiltIn(_) => {
            let choose = |&(index, game): &(usize, &Game)| {
                let choice = player::think(&mut built_ins[side][index], game, limits, signals)?;
                Ok(choice.map(|choice| choice.chosen()))
            };
            due.iter().map(choose).collect()
        }
        Player::Callable(callable) => Python::attach(|py| {
            let games = due.iter().map(|&(_, game)| game).collect_vec();
            Ok(Reply::to_each(callable.bind(py), &games)?.iter().map(Reply::chosen).collect())
        }),
    })
}
