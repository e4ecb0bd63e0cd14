//! Who chooses the moves in a match or a grade: a built-in strategy, or Python's own code.

use std::time::Duration;

use connect4_ai::{
    Choice, Game, Limits, Move, Position, Rules, Solver, Strategy, StrategyError, StrategyName,
    Thinking, seed_for_move,
};
use connect4_formats::Options;
use connect4_rules::text::excerpt;
use connect4_session::puzzle::STEP_NODES;
use pyo3::prelude::*;

use crate::{
    arguments,
    error::{type_error, value_error},
    game::PyGame,
    interrupt::{self, Signals},
    memory, read,
    solver::PySolver,
};

/// A built-in strategy, with the settings of a `connect4.Bot`.
#[derive(Debug)]
pub struct BuiltIn {
    name: StrategyName,
    seed: Option<u64>,
    time: Option<Duration>,
    solver: Option<Solver>,
}

impl BuiltIn {
    pub fn of(bot: &Bound<'_, PyAny>) -> PyResult<BuiltIn> {
        let given = |name| bot.getattr(name).map(|value| (!value.is_none()).then_some(value));
        let solver = given("_solver")?.map(Bound::cast_into::<PySolver>).transpose()?;
        Ok(BuiltIn {
            name: built_in(&bot.getattr("_name")?.extract::<String>()?)?,
            seed: arguments::optional("seed", &given("_seed")?, arguments::whole_number)?,
            time: arguments::seconds(given("_time")?.as_ref())?,
            solver: solver.map(|solver| solver.get().solver.clone()),
        })
    }

    pub fn check_rules(&self, rules: Rules) -> PyResult<()> {
        self.name.check_rules(rules).map_err(value_error)
    }

    /// The strategy for one game or position of a call, which brings a `solver` and a `seed` of its own.
    pub fn build(&self, solver: &Solver, seed: u64) -> Hurried {
        let own =
            self.solver.as_ref().map(|own| own.with_threads(own.threads().min(solver.threads())));
        let strategy =
            build(self.name, own.as_ref().unwrap_or(solver), seed ^ self.seed.unwrap_or(0));
        Hurried { strategy, time: self.time }
    }
}

/// A strategy that keeps to the lesser of its own time and the caller's.
pub struct Hurried {
    strategy: Box<dyn Strategy + Send>,
    time: Option<Duration>,
}

impl Hurried {
    fn limits(&self, limits: &Limits) -> Limits {
        self.time
            .into_iter()
            .chain(limits.time())
            .min()
            .into_iter()
            .fold(limits.clone(), Limits::with_time)
    }
}

impl Strategy for Hurried {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        self.strategy.choose(position, &self.limits(limits))
    }

    fn start_turn(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        self.strategy.start_turn(game, &self.limits(limits))
    }
}

#[derive(Debug)]
pub enum Player {
    BuiltIn(BuiltIn),
    /// A function from a list of games to a list of replies.
    Callable(Py<PyAny>),
}

impl Player {
    /// The `mover` of a `connect4._players.Player`.
    pub fn of(mover: &Bound<'_, PyAny>) -> PyResult<Player> {
        if mover.is_instance(&mover.py().import("connect4")?.getattr("Bot")?)? {
            BuiltIn::of(mover).map(Player::BuiltIn)
        } else {
            Ok(Player::Callable(mover.clone().unbind()))
        }
    }
}

pub fn built_in(name: &str) -> PyResult<StrategyName> {
    name.parse().map_err(|cause| value_error(format!("{:?}: {cause}", excerpt(name, 40))))
}

fn build(name: StrategyName, solver: &Solver, seed: u64) -> Box<dyn Strategy + Send> {
    name.build(solver, seed).expect("the name has been parsed")
}

/// The limits of a built-in strategy's move.
pub fn limits(time: Option<&Bound<'_, PyAny>>) -> PyResult<Limits> {
    Ok(arguments::seconds(time)?.map_or(Limits::none(), |time| Limits::none().with_time(time)))
}

/// The move that a callable returned, or the cause of its forfeit.
#[derive(Clone, Debug)]
pub struct Reply(Result<Move, String>);

impl Reply {
    /// The referee would count a full column from 1, so the reply is checked here.
    fn of(reply: &Bound<'_, PyAny>, game: &Game) -> Reply {
        let cause = match arguments::chosen(reply, game) {
            Ok(chosen) if game.allows(chosen) => return Reply(Ok(chosen)),
            Ok(Move::Pop(_) | Move::Draw) => "that move is not legal there".to_owned(),
            Ok(_) => "that column is full".to_owned(),
            Err(error) => error.value(reply.py()).to_string(),
        };
        let shown = reply.repr().map(|text| excerpt(&text.to_string(), 40).to_string());
        let shown = shown.unwrap_or_else(|_| "an object".to_owned());
        Reply(Err(format!("illegal move: it returned {shown} in {game}, but {cause}")))
    }

    /// What `callable` replies to each of `games`.
    pub fn to_each(callable: &Bound<'_, PyAny>, games: &[&Game]) -> PyResult<Vec<Reply>> {
        let copies = memory::list(callable.py(), games.iter().map(|&game| PyGame(game.clone())))?;
        let replies = callable.call1((copies,))?.try_iter()?;
        replies.zip(games).map(|(reply, game)| Ok(Reply::of(&reply?, game))).collect()
    }

    pub fn chosen(&self) -> Result<Move, StrategyError> {
        self.0.clone().map_err(StrategyError::other)
    }
}

impl Strategy for Reply {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        self.chosen().map(Choice::new)
    }
}

/// A move on the calling thread, where Python looks for Ctrl-C.
pub fn think(
    strategy: &mut dyn Strategy,
    game: &Game,
    limits: &Limits,
    signals: &mut Signals,
) -> PyResult<Result<Choice, StrategyError>> {
    let mut thinking = match strategy.start_turn(game, limits) {
        Ok(thinking) => thinking,
        Err(error) => return Ok(Err(error)),
    };
    while !thinking.step(STEP_NODES) {
        signals.check()?;
    }
    Ok(Ok(thinking.finish()))
}

/// The name of a built-in strategy, as it is usually written.
#[pyfunction]
pub fn strategy_name(name: &Bound<'_, PyAny>) -> PyResult<String> {
    let name = name.extract().map_err(|_| type_error("name", "a str such as 'level:5'", name))?;
    built_in(name).map(|name| name.to_string())
}

/// Refuses a bad `seed` or `time` when a bot is made, as an environment may hide a later error.
#[pyfunction]
pub fn check_bot(bot: &Bound<'_, PyAny>) -> PyResult<()> {
    BuiltIn::of(bot).map(drop)
}

/// The column that the built-in strategy `name` plays, and the seed for its next move.
#[pyfunction]
pub fn choose(
    name: &str,
    position: &Bound<'_, PyAny>,
    seed: &Bound<'_, PyAny>,
    time: Option<&Bound<'_, PyAny>>,
    solver: &PySolver,
) -> PyResult<(usize, u64)> {
    let seed = arguments::whole_number("seed", seed)?;
    let (game, limits) = (read::game(position, Options::default())?, limits(time)?);
    solver.check_size(game.size())?;
    let mut strategy = build(built_in(name)?, &solver.solver, seed_for_move(seed, &game));
    let chosen =
        interrupt::stepped(position.py(), |signals| think(&mut strategy, &game, &limits, signals))?;
    Ok((chosen.map_err(value_error)?.chosen().index(game.size()), seed.wrapping_add(1)))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(strategy_name, module)?)?;
    module.add_function(wrap_pyfunction!(check_bot, module)?)?;
    module.add_function(wrap_pyfunction!(choose, module)?)
}
