//! The bitboard diagrams.

use connect4_board::{Cells, Row};
use itertools::chain;

use crate::{
    Picture,
    grids::{Symbols, cells},
};

const SYMBOLS: Symbols = Symbols('x', 'o', '.');
const HEADINGS: [&str; 5] = ["board", "position", "mask", "key", "bottom"];

pub(crate) fn diagrams(picture: &Picture) -> Vec<String> {
    let (board, size) = (picture.board, picture.board.size());
    let (position, mask) = (board.discs(picture.to_move).bits(), board.occupied().bits());
    let bottom = Cells::bottom_row(size).bits();
    let bitboards = [position, mask, position + mask + bottom, bottom];

    let column_width = size.width().max(7) + 3;
    let pad = |text: &str| format!("{text:column_width$}");
    let symbol = |cell| {
        let symbol = SYMBOLS.of(board.get(cell));
        if picture.mark(cell).is_some() { symbol.to_ascii_uppercase() } else { symbol }
    };
    // Bitboards have one row more than the board: a full column carries into it.
    let rows = (0..=size.height()).rev().map(|row| {
        let cells = || cells(picture, Row::new(row));
        let discs: String = cells().filter(|&cell| size.contains(cell)).map(symbol).collect();
        let digits = bitboards.map(|bits| {
            let indices = cells().map(|cell| cell.column().index() * (size.height() + 1) + row);
            indices.map(|index| if bits >> index & 1 == 1 { '1' } else { '0' }).collect()
        });
        chain([discs], digits).map(|text| pad(&text)).collect()
    });

    let [mover, waiting] =
        [picture.to_move, picture.to_move.opponent()].map(|color| SYMBOLS.of(Some(color)));
    let legend = format!("{mover} is to move: {mover} = 1, {waiting} = 0");
    let numbers = format!("position {position} + mask {mask} = {}", position + mask);
    chain!([legend, HEADINGS.map(pad).concat()], rows, [numbers]).collect()
}
