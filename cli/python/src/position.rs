//! What a call takes as a position. Every call that takes one, or many, asks here.

use connect4_formats::Options;
use connect4_rules::Game;
use pyo3::{prelude::*, types::PyString};

use crate::{
    error::{in_row, type_error, value_error},
    game::PyGame,
};

/// The game that `position` stands for.
pub fn game(position: &Bound<'_, PyAny>) -> PyResult<Game> {
    if let Ok(game) = position.cast::<PyGame>() {
        return Ok(game.try_borrow()?.0.clone());
    }
    let Ok(text) = position.cast::<PyString>() else {
        return Err(type_error("a position", "a Game or a str", position));
    };
    let reading = connect4_formats::read(text.to_str()?, Options::default());
    Ok(reading.map_err(value_error)?.game().clone())
}

/// The games of a batch, in order. A refusal names its row.
pub fn games(positions: &Bound<'_, PyAny>) -> PyResult<Vec<Game>> {
    let py = positions.py();
    if positions.is_instance_of::<PyString>() {
        return Err(type_error("a batch", "a sequence of positions", positions));
    }
    let row_game = |(row, position): (usize, PyResult<Bound<'_, PyAny>>)| {
        py.check_signals()?;
        game(&position?).map_err(|error| in_row(py, row, error))
    };
    positions.try_iter()?.enumerate().map(row_game).collect()
}
