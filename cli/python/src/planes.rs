//! Boards as arrays. Their rows run from the top, as a board is printed.

use connect4_rules::{Cell, Color, Column, Game, Row, Size};
use numpy::ndarray::{Array2, Array3, Array4};

fn disc(game: &Game, row_from_top: usize, column: usize) -> Option<Color> {
    let row = Row::new(game.size().height() - 1 - row_from_top);
    game.board().get(Cell::new(Column::new(column), row))
}

/// `(height, width)`, with 1 for red, -1 for yellow and 0 for an empty cell.
pub fn cells(game: &Game) -> Array2<i8> {
    let shape = (game.size().height(), game.size().width());
    Array2::from_shape_fn(shape, |(row, column)| match disc(game, row, column) {
        Some(Color::Red) => 1,
        Some(Color::Yellow) => -1,
        None => 0,
    })
}

fn plane_cell(game: &Game, plane: usize, row: usize, column: usize) -> f32 {
    let side = [game.to_move(), game.to_move().opponent()][plane];
    f32::from(disc(game, row, column) == Some(side))
}

/// `(2, height, width)`: the discs of the side to move, and then the opponent's.
pub fn planes(game: &Game) -> Array3<f32> {
    let shape = (2, game.size().height(), game.size().width());
    Array3::from_shape_fn(shape, |(plane, row, column)| plane_cell(game, plane, row, column))
}

/// The [`planes`] of `games`, which are all of this `size`.
pub fn stacked_planes(games: &[&Game], size: Size) -> Array4<f32> {
    let shape = (games.len(), 2, size.height(), size.width());
    Array4::from_shape_fn(shape, |(index, plane, row, column)| {
        plane_cell(games[index], plane, row, column)
    })
}
