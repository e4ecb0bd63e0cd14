//! Everything that takes thought, and how long it may take.

use std::time::{Duration, Instant};

use connect4_ai::{Choice, Limits, Negamax, Review, Solver, StopToken, Strategy};
use connect4_rules::{Column, Game, Position, Size};

use super::{forecasts::Forecasts, session::Session};
use crate::spec::Spec;

/// For `negamax` and `perfect` off the standard board, where a proof may be out of reach.
const MOVE_TIME: Duration = Duration::from_secs(2);
/// In place of `MOVE_TIME` under `--seed`, which a clock would not let repeat.
const MOVE_NODES: u64 = 10_000_000;
const HINT_TIME: Duration = Duration::from_secs(2);
const ANALYSIS_TIME: Duration = Duration::from_secs(10);
/// The standard board is worth a longer wait, because the answer will come.
const STANDARD_ANALYSIS_TIME: Duration = Duration::from_secs(60);

/// A computer's turn to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    game: Game,
    spec: Spec,
    round: usize,
}

impl Turn {
    pub fn of(session: &Session) -> Option<Turn> {
        let game = session.game();
        let spec = session.players().get(game.to_move());
        let turn = || Turn { game: game.clone(), spec: spec.clone(), round: session.round() };
        session.is_computers_turn().then(turn)
    }
}

struct Seat {
    spec: Spec,
    strategy: Box<dyn Strategy + Send>,
    /// The round whose game the strategy has been told of.
    round: Option<usize>,
}

pub struct Thinker {
    solver: Solver,
    time: Option<Duration>,
    is_seeded: bool,
    seeds: fastrand::Rng,
    seats: [Option<Seat>; 2],
}

impl Thinker {
    /// `time`, if given, replaces every default limit.
    pub fn new(solver: Solver, time: Option<Duration>, seed: Option<u64>) -> Thinker {
        let seeds = seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed);
        Thinker { solver, time, is_seeded: seed.is_some(), seeds, seats: [None, None] }
    }

    /// The computer's column, or the reason why it forfeits.
    pub fn choose(&mut self, turn: &Turn, stop: &StopToken) -> Result<Column, String> {
        self.try_to_choose(turn, stop).map_err(|error| format!("{error:#}"))
    }

    fn try_to_choose(&mut self, turn: &Turn, stop: &StopToken) -> anyhow::Result<Column> {
        let Turn { game, spec, round } = turn;
        let limits = self.move_limits(turn).with_stop(stop.clone());
        let seat = match &mut self.seats[game.to_move() as usize] {
            Some(seat) if seat.spec == *spec => seat,
            place => {
                // Threads race, so under a node limit several would not repeat a game.
                let threads = if self.is_seeded { 1 } else { self.solver.threads() };
                let strategy =
                    spec.build(&self.solver.with_threads(threads), self.seeds.u64(..))?;
                place.insert(Seat { spec: spec.clone(), strategy, round: None })
            }
        };
        if seat.round.replace(*round) != Some(*round) {
            seat.strategy.begin_game(game)?;
        }
        let column = seat.strategy.choose_in_game(game, &limits)?.column();
        game.board().landing_cell(column)?;
        Ok(column)
    }

    /// The levels count their own nodes and a program has its own clock, so they need no limit.
    fn move_limits(&self, turn: &Turn) -> Limits {
        let may_run_long = matches!(turn.spec, Spec::Negamax { .. } | Spec::Perfect)
            && turn.game.size() != Size::STANDARD;
        match self.time {
            Some(time) => Limits::none().with_time(time),
            None if !may_run_long => Limits::none(),
            None if self.is_seeded => Limits::none().with_nodes(MOVE_NODES),
            None => Limits::none().with_time(MOVE_TIME),
        }
    }

    /// The best move that a short search finds. `None` once the game is over.
    pub fn hint(&self, game: &Game, stop: &StopToken) -> Option<Choice> {
        let limits =
            Limits::none().with_time(self.time.unwrap_or(HINT_TIME)).with_stop(stop.clone());
        Negamax::new(self.solver.clone()).choose_in_game(game, &limits).ok()
    }

    pub fn analyze(
        &self,
        position: Position,
        stop: &StopToken,
        report: impl FnMut(&Forecasts),
    ) -> Forecasts {
        let time = self.time.unwrap_or(usual_analysis_time(position.size()));
        Forecasts::search(&self.solver, position, time, stop, report)
    }

    /// Judges the moves from the last to the first, and calls `report` after each.
    pub fn review(&self, game: &Game, stop: &StopToken, mut report: impl FnMut(&Review)) -> Review {
        let (mut review, start) = (Review::new(game), Instant::now());
        while review.pending() > 0 && !stop.is_stopped() {
            // An even share of what is left: the quick late moves leave more for the early ones.
            let left = usual_analysis_time(game.size()).saturating_sub(start.elapsed());
            let time = self.time.unwrap_or(left / review.pending() as u32);
            review
                .judge_next(&self.solver, &Limits::none().with_time(time).with_stop(stop.clone()));
            report(&review);
        }
        review
    }
}

fn usual_analysis_time(size: Size) -> Duration {
    if size == Size::STANDARD { STANDARD_ANALYSIS_TIME } else { ANALYSIS_TIME }
}
