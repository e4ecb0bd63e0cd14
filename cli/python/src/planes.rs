//! Boards as the numbers of arrays. Their rows run from the top, as a board is printed.

use std::borrow::Borrow;

use connect4_rules::{Cell, Color, Game, Size};
use numpy::{IntoPyArray, PyArrayMethods};
use pyo3::prelude::*;

use crate::memory;

fn discs(game: &Game) -> impl Iterator<Item = Option<Color>> {
    let (board, size) = (game.board(), game.size());
    let row = move |row| size.columns().map(move |column| board.get(Cell::new(column, row)));
    size.rows().rev().flat_map(row)
}

/// 1 for red, -1 for yellow and 0 for an empty cell.
pub fn cells(game: &Game) -> impl Iterator<Item = i8> {
    discs(game).map(|disc| match disc {
        Some(Color::Red) => 1,
        Some(Color::Yellow) => -1,
        None => 0,
    })
}

/// For each of `games`, the discs of the side to move and then the opponent's.
pub fn batch<'py>(
    py: Python<'py>,
    size: Size,
    games: impl ExactSizeIterator<Item = impl Borrow<Game>>,
) -> PyResult<Bound<'py, PyAny>> {
    let shape = [games.len(), 2, size.height(), size.width()];
    let mut numbers = memory::with_capacity(shape.iter().product())?;
    numbers.resize(shape.iter().product(), 0.0_f32);
    for (game, planes) in games.zip(numbers.chunks_mut(2 * size.area())) {
        let (board, mover) = (game.borrow().board(), game.borrow().to_move());
        for (side, plane) in
            [mover, mover.opponent()].into_iter().zip(planes.chunks_mut(size.area()))
        {
            for cell in board.discs(side) {
                plane[(size.height() - cell.row().number()) * size.width()
                    + cell.column().index()] = 1.0;
            }
        }
    }
    Ok(numbers.into_pyarray(py).reshape(shape)?.into_any())
}
