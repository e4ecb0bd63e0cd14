//! The one-line grid: `7/7/7/7/2ry3/2yrr2 y`, with ` c5` after it for lines of five.

use connect4_board::{Cell, Color};

use super::{ParseGridError, board, side_behind, size, symbol_error, usual_width};
use crate::Game;

pub(super) fn read(
    text: &str,
    to_move: Option<Color>,
    connect: Option<usize>,
) -> Result<Game, ParseGridError> {
    let (text, own_connect) = split_connect(text);
    if let Some(own) = own_connect.filter(|&own| connect.is_some_and(|connect| connect != own)) {
        return Err(ParseGridError::OtherConnect(own));
    }
    let (rows, stated) = match text.split_once(is_separator) {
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
    let board = board(size(width, lengths.len(), own_connect.or(connect))?, discs.into_iter())?;
    if let Some(stated) = stated.filter(|stated| to_move == Some(stated.opponent())) {
        return Err(ParseGridError::OtherSideToMove(stated));
    }
    let to_move = stated.or(to_move).or(side_behind(&board)).unwrap_or(Color::Red);
    Ok(Game::from_board(board, to_move)?)
}

/// A one-line grid without the line length at its end, and that length if it has one.
pub fn split_connect(text: &str) -> (&str, Option<usize>) {
    let split = text.rsplit_once(is_separator).and_then(|(grid, last)| {
        Some((grid.trim_end(), Some(last.strip_prefix(['c', 'C'])?.parse().ok()?)))
    });
    split.unwrap_or((text, None))
}

fn is_separator(c: char) -> bool {
    c == ':' || c.is_whitespace()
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
