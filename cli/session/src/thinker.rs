//! The computer's players and the solver, and how long each may think.

use std::{fmt, time::Duration};

use connect4_ai::{
    Choice, Limits, Solver, StopToken, Strategy, StrategyError, StrategyName, Thinking,
};
use connect4_rules::{Rules, Size};
use connect4_solver::reach;

use crate::{
    Player, Task, TaskResult, Turn, Work, hint::Hinting, opening::Opening, review::Reviewing,
    scores::Analyzing, task::Search,
};

/// The time for a move of `negamax` or `perfect` off the standard board, where a proof may be out
/// of reach.
const MOVE_TIME: Duration = Duration::from_secs(2);
/// Replaces `MOVE_TIME` in a game that must repeat, which it would not under a clock.
const MOVE_NODES: u64 = 2_000_000;
const HINT_TIME: Duration = Duration::from_secs(2);
const CHECK_TIME: Duration = Duration::from_secs(5);
/// Far from the end, only a quick win can be proved about a try, and the estimate says the rest.
const EARLY_CHECK_TIME: Duration = Duration::from_secs(1);
const ANALYSIS_TIME: Duration = Duration::from_secs(10);
/// The standard board is worth a longer wait, because the answer will come.
const STANDARD_ANALYSIS_TIME: Duration = Duration::from_secs(60);

/// Builds a [`Player::External`] from its text, the solver and a seed.
pub type PlayerFactory =
    Box<dyn FnMut(&str, &Solver, u64) -> Result<Box<dyn Strategy + Send>, StrategyError> + Send>;

/// Where the computer's random choices come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// The user's seed. The computer then searches in a way that repeats: on one thread, and with
    /// limits on nodes in place of the clock.
    Given(u64),
    /// A number that the front end drew at random.
    Fresh(u64),
}

/// Starts the [`Work`] on each [`Task`]. It can be sent to another thread.
pub struct Thinker {
    solver: Solver,
    time: Option<Duration>,
    must_repeat: bool,
    seeds: fastrand::Rng,
    factory: PlayerFactory,
    /// Red's and yellow's. Each lives from move to move, and from game to game.
    computers: [Option<Computer>; 2],
}

struct Computer {
    player: Player,
    strategy: Box<dyn Strategy + Send>,
    /// The round whose game the strategy has been told of.
    round: Option<usize>,
}

impl Thinker {
    /// A thinker with the default time limits, and only the built-in players.
    pub fn new(solver: Solver, seed: Seed) -> Thinker {
        let (Seed::Given(number) | Seed::Fresh(number)) = seed;
        Thinker {
            solver,
            time: None,
            must_repeat: matches!(seed, Seed::Given(_)),
            seeds: fastrand::Rng::with_seed(number),
            factory: Box::new(|text, _, _| {
                Err(StrategyError::other(format!("`{text}` cannot play here")))
            }),
            computers: [None, None],
        }
    }

    /// Sets the time for each move, hint and analysis, and for each move of a review. `None`
    /// keeps the defaults.
    #[must_use]
    pub fn with_time(self, time: Option<Duration>) -> Thinker {
        Thinker { time, ..self }
    }

    /// Lets `factory` build the external players.
    #[must_use]
    pub fn with_factory(self, factory: PlayerFactory) -> Thinker {
        Thinker { factory, ..self }
    }

    /// Begins the work on `task`. An external player that cannot think in steps makes its whole
    /// move in this call, and only `stop` can end that early.
    pub fn start(&mut self, task: Task, stop: &StopToken) -> Work {
        let until_stopped = Limits::none().with_stop(stop.clone());
        let time = self.time;
        let within = |default| until_stopped.clone().with_time(time.unwrap_or(default));
        let choosing = |started: Result<_, StrategyError>| match started {
            Ok(thinking) => Search::Move(thinking),
            Err(error) => Search::None(TaskResult::Move(Err(error.to_string()))),
        };
        let solver = self.solver.clone();
        let review = |game, time| Reviewing::start(game, &solver, time, stop);
        let search = match &task {
            Task::Move(turn) => choosing(self.start_turn(turn, stop)),
            Task::Open(turn, stage) => {
                let position = turn.game.position().expect("a game goes on in its opening");
                Search::Opening(Opening::start(&position, *stage, &solver, self.seeds.u64(..)))
            }
            Task::Hint(game) => match Hinting::start(game, &solver, within(HINT_TIME)) {
                Some(hinting) => Search::Hint(hinting.into()),
                None => Search::None(TaskResult::Hint(None)),
            },
            Task::Analyze(position) => {
                let is_standard =
                    (position.rules(), position.size()) == (Rules::Standard, Size::STANDARD);
                let default = if is_standard { STANDARD_ANALYSIS_TIME } else { ANALYSIS_TIME };
                Search::Analysis(Analyzing::start(&solver, position, &within(default)).into())
            }
            Task::BestLine(position) => {
                Search::BestLine(solver.start_best_line(position, &within(ANALYSIS_TIME)))
            }
            Task::Review(game) => Search::Review(review(game, time).into()),
            Task::Check(game) => {
                let is_early = game.position().is_some_and(|it| !reach::is_hopeful(&it));
                let time = time.unwrap_or(if is_early { EARLY_CHECK_TIME } else { CHECK_TIME });
                Search::Review(review(game, Some(time)).of_try().into())
            }
        };
        Work { task, search, stop: stop.clone() }
    }

    fn start_turn(
        &mut self,
        turn: &Turn,
        stop: &StopToken,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let Turn { game, player, round } = turn;
        let limits = self.move_limits(turn).with_stop(stop.clone());
        let side = game.to_move() as usize;
        let computer = match self.computers[side].take() {
            Some(computer) if computer.player == *player => computer,
            _ => Computer { player: player.clone(), strategy: self.build(player)?, round: None },
        };
        let computer = self.computers[side].insert(computer);
        if computer.round.replace(*round) != Some(*round) {
            computer.strategy.begin_game(game)?;
        }
        computer.strategy.start_turn(game, &limits)
    }

    fn build(&mut self, player: &Player) -> Result<Box<dyn Strategy + Send>, StrategyError> {
        // Threads race, so under a node limit several of them would not repeat a game.
        let threads = if self.must_repeat { 1 } else { self.solver.threads() };
        let (solver, seed) = (self.solver.with_threads(threads), self.seeds.u64(..));
        match player {
            Player::BuiltIn(name) => name.build(&solver, seed).map_err(StrategyError::other),
            Player::External(text) => (self.factory)(text, &solver, seed),
            Player::Human => unreachable!("only a computer is given a turn"),
        }
    }

    /// The levels count their own nodes and a program has its own clock, so they need no limit.
    fn move_limits(&self, turn: &Turn) -> Limits {
        use StrategyName::{Negamax, Perfect};
        let uses_solver = matches!(turn.player, Player::BuiltIn(Negamax { .. } | Perfect));
        let may_run_long = uses_solver
            && (turn.game.rules(), turn.game.size()) != (Rules::Standard, Size::STANDARD);
        match self.time {
            Some(time) => Limits::none().with_time(time),
            None if !may_run_long => Limits::none(),
            None if self.must_repeat => Limits::none().with_nodes(MOVE_NODES),
            None => Limits::none().with_time(MOVE_TIME),
        }
    }
}

impl fmt::Debug for Thinker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Thinker").field("time", &self.time).finish_non_exhaustive()
    }
}
