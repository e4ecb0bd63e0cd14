//! The work of `connect4.self_play` and `connect4.search`. `_self_play.py` has their signatures.

use connect4_rules::{Color, Game, MoveError, Outcome, Position};
use connect4_self_play::{Evaluation, Puct, SelfPlay};
use itertools::Itertools;
use numpy::{PyReadonlyArray1, PyReadonlyArray2};
use pyo3::{prelude::*, types::PyDict};

use crate::{
    arguments::{self, Argument, optional, whole_number},
    error::value_error,
    game::PyGame,
    memory, planes, read,
};

/// A tree takes some tens of bytes for each simulation and column, and a batch has hundreds of trees.
const MOST_SIMULATIONS: u32 = 100_000;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct PuctArguments<'py> {
    simulations: Argument<'py>,
    exploration: f32,
    batch_size: Argument<'py>,
}

impl PuctArguments<'_> {
    fn parse(&self) -> PyResult<Puct> {
        let simulations = whole_number("simulations", &self.simulations)?;
        let (batch_size, exploration) =
            (whole_number("batch_size", &self.batch_size)?, self.exploration);
        if !(1..=MOST_SIMULATIONS).contains(&simulations) {
            Err(value_error(format!("simulations must be from 1 to {MOST_SIMULATIONS}")))
        } else if batch_size == 0 {
            Err(value_error("batch_size must be at least 1"))
        } else if !(exploration >= 0.0 && exploration.is_finite()) {
            Err(value_error("exploration must be 0 or more"))
        } else {
            Ok(Puct { simulations, exploration, batch_size })
        }
    }
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GameArguments<'py> {
    games: Argument<'py>,
    noise: f32,
    sampled_plies: Option<Argument<'py>>,
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    seed: Argument<'py>,
}

/// Asks `network`, which has been wrapped to return two checked arrays of float32.
fn evaluate(network: &Py<PyAny>, positions: &[Position]) -> PyResult<Evaluation> {
    Python::attach(|py| {
        let size = positions[0].size();
        let games = positions.iter().map(|position| Game::from_position(position, Color::Red));
        let planes = planes::batch(py, size, games)?;
        let reply = network.bind(py).call1((planes,))?;
        let (logits, values): (PyReadonlyArray2<f32>, PyReadonlyArray1<f32>) = reply.extract()?;
        let logits = logits.as_array().iter().copied().collect();
        Ok(Evaluation { logits, values: values.as_array().to_vec() })
    })
}

/// The fields of a `connect4.SelfPlay`.
#[pyfunction]
pub fn self_play<'py>(
    network: Py<PyAny>,
    puct: PuctArguments<'py>,
    arguments: GameArguments<'py>,
) -> PyResult<Bound<'py, PyDict>> {
    let GameArguments { games, noise, sampled_plies, size, connect, seed } = arguments;
    let (py, size) = (seed.py(), arguments::size(size.as_ref(), connect.as_ref())?);
    let (games, usual) =
        (whole_number("games", &games)?, SelfPlay::new(size, whole_number("seed", &seed)?));
    if !(0.0..=1.0).contains(&noise) {
        return Err(value_error("noise must be from 0 to 1"));
    }
    let sampled_plies =
        optional("sampled_plies", &sampled_plies, whole_number)?.unwrap_or(usual.sampled_plies);
    let self_play = SelfPlay { puct: puct.parse()?, noise, sampled_plies, ..usual };
    let records =
        py.detach(|| self_play.play(games, &mut |it: &[Position]| evaluate(&network, it)))?;

    let turns = records
        .iter()
        .flat_map(|it| (0..it.values.len()).map(|ply| (it.game.rewound(ply), it.game.outcome())));
    let (positions, outcomes): (Vec<_>, Vec<_>) = turns.unzip();
    let value = |(game, outcome): (&Game, _)| match outcome {
        Some(Outcome::Win(winner)) if winner == game.to_move() => 1.0,
        Some(Outcome::Win(_)) => -1.0,
        _ => 0.0_f32,
    };
    let (len, width, fields) = (positions.len(), size.width(), PyDict::new(py));
    let legal = positions.iter().flat_map(|game| size.columns().map(|it| game.can_play(it)));
    let policy = records.iter().flat_map(|it| it.policies.iter().copied());
    let search_values = records.iter().flat_map(|it| it.values.iter().copied());
    fields.set_item("planes", planes::batch(py, size, positions.iter())?)?;
    fields.set_item("legal_mask", memory::array(py, [len, width], legal)?)?;
    fields.set_item("policy", memory::array(py, [len, width], policy)?)?;
    fields
        .set_item("value", memory::array(py, [len], positions.iter().zip(outcomes).map(value))?)?;
    fields.set_item("search_value", memory::array(py, [len], search_values)?)?;
    fields.set_item("games", memory::list(py, records.into_iter().map(|it| PyGame(it.game)))?)?;
    Ok(fields)
}

/// The shares of the visits, and the values.
#[pyfunction]
pub fn search<'py>(
    network: Py<PyAny>,
    positions: &Argument<'py>,
    puct: PuctArguments<'py>,
) -> PyResult<(Argument<'py>, Argument<'py>)> {
    let (py, puct) = (positions.py(), puct.parse()?);
    let open = |game| {
        arguments::standard(game, "this search")?
            .position()
            .ok_or_else(|| value_error(MoveError::GameOver))
    };
    let positions = read::batch(positions, read::for_scores(), open)?;
    let Ok(size) = positions.iter().map(Position::size).all_equal_value() else {
        return Err(value_error("a search needs one or more boards of one size"));
    };
    let found =
        py.detach(|| puct.search(&positions, &mut |it: &[Position]| evaluate(&network, it)))?;
    let shares = memory::array(py, [positions.len(), size.width()], found.logits)?;
    Ok((shares, memory::array(py, [positions.len()], found.values)?))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(self_play, module)?)?;
    module.add_function(wrap_pyfunction!(search, module)?)
}
