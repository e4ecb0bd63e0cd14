//! Boards as the numbers of arrays. Their rows run from the top, as a board is printed.

use connect4_rules::{Cell, Color, Game};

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

/// The discs of the side to move, and then the opponent's.
pub fn planes(game: &Game) -> impl Iterator<Item = f32> {
    let plane = move |side| discs(game).map(move |disc| f32::from(disc == Some(side)));
    plane(game.to_move()).chain(plane(game.to_move().opponent()))
}
