//! The one-line grid: `7/7/7/7/2ry3/2yrr2 y`.

use connect4_board::{Cell, Color};

use super::{ParseGridError, board, side_behind, size, symbol_error, usual_width};
use crate::Game;

pub(super) fn read(text: &str, to_move: Option<Color>) -> Result<Game, ParseGridError> {
    let (rows, stated) = match text.split_once(|c: char| c == ':' || c.is_whitespace()) {
        Some((rows, side)) => (rows, Some(color(side.trim()).ok_or(ParseGridError::Side)?)),
        None => (text, None),
    };
    let mut discs = Vec::new();
    let rows = rows.rsplit('/').enumerate().map(|(row, text)| read_row(text, row, &mut discs));
    let lengths = rows.collect::<Result<Vec<_>, _>>()?;
    let width = usual_width(lengths.iter().copied()).ok_or(ParseGridError::NoGrid)?;
    if let Some(row) = lengths.iter().position(|&cells| cells != width) {
        return Err(ParseGridError::RaggedRow { row: row + 1, cells: lengths[row], width });
    }
    let board = board(size(width, lengths.len())?, discs.into_iter())?;
    if let Some(stated) = stated.filter(|stated| to_move == Some(stated.opponent())) {
        return Err(ParseGridError::OtherSideToMove(stated));
    }
    let to_move = stated.or(to_move).or(side_behind(&board)).unwrap_or(Color::Red);
    Ok(Game::from_board(board, to_move)?)
}

/// Adds the discs of one row to `discs` and returns its length.
fn read_row(
    mut text: &str,
    row: usize,
    discs: &mut Vec<(Cell, Color)>,
) -> Result<usize, ParseGridError> {
    let mut column = 0usize;
    while let Some(first) = text.chars().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (symbol, rest) = text.split_at(digits.max(first.len_utf8()));
        let cell = Cell::at(column, row);
        let cells = match (color(symbol), symbol.parse::<u8>()) {
            (Some(color), _) => {
                discs.push((cell, color));
                1
            }
            (_, Ok(empty)) if first != '0' => empty.into(),
            _ if symbol == "." => 1,
            _ => return Err(symbol_error(cell, symbol)),
        };
        (column, text) = (column.saturating_add(cells), rest);
    }
    Ok(column)
}

fn color(symbol: &str) -> Option<Color> {
    match symbol {
        "x" | "X" => Some(Color::Red),
        "o" | "O" => Some(Color::Yellow),
        _ => symbol.parse().ok(),
    }
}
