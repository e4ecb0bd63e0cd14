//! Who chooses the moves in a match or a grade: a built-in strategy, or Python's own code.

use std::cell::RefCell;

use connect4_ai::{
    Choice, Column, Game, Limits, Position, Solver, Strategy, StrategyError, StrategyName, Thinking,
};
use connect4_formats::Options;
use connect4_rules::{Color, text::excerpt};
use connect4_session::puzzle::STEP_NODES;
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments,
    error::{type_error, value_error},
    game::PyGame,
    interrupt::{self, Signals},
    read,
    solver::PySolver,
};

#[derive(Debug)]
pub enum Player {
    BuiltIn(StrategyName),
    Callable(Py<PyAny>),
}

impl Player {
    pub fn of(strategy: &Bound<'_, PyAny>) -> PyResult<Player> {
        if let Ok(name) = strategy.cast::<PyString>() {
            built_in(name.to_str()?).map(Player::BuiltIn)
        } else if strategy.is_callable() {
            Ok(Player::Callable(strategy.clone().unbind()))
        } else {
            Err(type_error("a strategy", "a name such as 'level:5', or a callable", strategy))
        }
    }
}

pub fn built_in(name: &str) -> PyResult<StrategyName> {
    name.parse().map_err(|cause| value_error(format!("{:?}: {cause}", excerpt(name, 40))))
}

pub fn build(name: StrategyName, solver: &Solver, seed: u64) -> Box<dyn Strategy + Send> {
    name.build(solver, seed).expect("the name has been parsed")
}

/// The limits of a built-in strategy's move.
pub fn limits(time: Option<&Bound<'_, PyAny>>) -> PyResult<Limits> {
    Ok(arguments::seconds(time)?.map_or(Limits::none(), |time| Limits::none().with_time(time)))
}

/// The column that a callable returned, or the cause of its forfeit.
#[derive(Clone, Debug)]
pub struct Reply(Result<Column, String>);

impl Reply {
    /// The referee would count a full column from 1, so the reply is checked here.
    pub fn of(reply: &Bound<'_, PyAny>, game: &Game) -> Reply {
        let cause = match arguments::column(reply, game.size()) {
            Ok(column) if game.can_play(column) => return Reply(Ok(column)),
            Ok(_) => "that column is full".to_owned(),
            Err(error) => error.value(reply.py()).to_string(),
        };
        let shown = reply.repr().map(|text| excerpt(&text.to_string(), 40).to_string());
        let shown = shown.unwrap_or_else(|_| "an object".to_owned());
        Reply(Err(format!("illegal move: it returned {shown} in {game}, but {cause}")))
    }

    fn choice(&self) -> Result<Choice, StrategyError> {
        self.0.clone().map(Choice::new).map_err(StrategyError::other)
    }
}

impl Strategy for Reply {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        self.choice()
    }
}

/// What the players on the calling thread share. An exception ends the game as a forfeit would, and
/// is kept here to be raised in place of the result.
#[derive(Debug)]
pub struct Caller<'a> {
    pub signals: &'a mut Signals,
    pub exception: Option<PyErr>,
}

/// A player that moves on the calling thread, where Python looks for Ctrl-C and keeps settings
/// such as `torch.no_grad`.
pub struct Seat<'a, 'b> {
    mover: Mover<'a>,
    caller: &'a RefCell<Caller<'b>>,
}

enum Mover<'a> {
    BuiltIn(Box<dyn Strategy + Send>),
    Callable(&'a Py<PyAny>),
}

impl<'a, 'b> Seat<'a, 'b> {
    pub fn new(
        player: &'a Player,
        solver: &Solver,
        seed: u64,
        caller: &'a RefCell<Caller<'b>>,
    ) -> Seat<'a, 'b> {
        let mover = match player {
            Player::BuiltIn(name) => Mover::BuiltIn(build(*name, solver, seed)),
            Player::Callable(callable) => Mover::Callable(callable),
        };
        Seat { mover, caller }
    }
}

impl Strategy for Seat<'_, '_> {
    fn choose(&mut self, position: &Position, limits: &Limits) -> Result<Choice, StrategyError> {
        Ok(self.start_turn(&Game::from_position(position, Color::Red), limits)?.finish())
    }

    fn start_turn(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let mut caller = self.caller.borrow_mut();
        let chosen = match &mut self.mover {
            Mover::BuiltIn(strategy) => think(strategy, game, limits, caller.signals),
            Mover::Callable(callable) => Python::attach(|py| {
                let reply = callable.bind(py).call1((PyGame(game.clone()),))?;
                Ok(Reply::of(&reply, game).choice())
            }),
        };
        chosen
            .unwrap_or_else(|exception| {
                caller.exception = Some(exception);
                Err(StrategyError::other("an exception was raised"))
            })
            .map(Thinking::finished)
    }
}

fn think(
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
pub fn check_bot(seed: &Bound<'_, PyAny>, time: Option<&Bound<'_, PyAny>>) -> PyResult<()> {
    arguments::whole_number::<u64>("seed", seed)?;
    limits(time).map(drop)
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
    let mut strategy = build(built_in(name)?, &solver.solver, seed);
    let chosen =
        interrupt::stepped(position.py(), |signals| think(&mut strategy, &game, &limits, signals))?;
    Ok((chosen.map_err(value_error)?.column().index(), fastrand::Rng::with_seed(seed).u64(..)))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(strategy_name, module)?)?;
    module.add_function(wrap_pyfunction!(check_bot, module)?)?;
    module.add_function(wrap_pyfunction!(choose, module)?)
}
