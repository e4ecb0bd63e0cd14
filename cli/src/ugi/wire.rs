//! What both ends of the protocol agree on: lines, moves and positions.

use std::io::{self, BufRead, Read};

use connect4_rules::{Color, Column, Game, Size};
use itertools::Itertools;

/// Hundreds of times the longest line that the protocol needs.
pub const MAX_LINE_BYTES: usize = 64 << 10;
/// Wider boards name their columns by letter.
const MAX_DIGIT_WIDTH: usize = 9;

pub enum Line {
    Text(String),
    /// The first [`MAX_LINE_BYTES`] have been read, and the rest has not.
    TooLong,
}

/// The next line, trimmed, or `None` at the end.
pub fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let count = reader.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
    Ok(match count {
        0 => None,
        MAX_LINE_BYTES if !bytes.ends_with(b"\n") => Some(Line::TooLong),
        _ => Some(Line::Text(String::from_utf8_lossy(&bytes).trim().to_owned())),
    })
}

pub fn write_move(size: Size, column: Column) -> String {
    if size.width() <= MAX_DIGIT_WIDTH {
        column.to_string()
    } else {
        char::from(b'a' + column.index() as u8).to_string()
    }
}

/// A column's number or letter. It may lie outside the board.
pub fn read_move(word: &str) -> Option<Column> {
    match word.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Column::new(usize::from(letter.to_ascii_lowercase() - b'a')))
        }
        _ => word.parse::<usize>().ok()?.checked_sub(1).map(Column::new),
    }
}

/// The `position` command for `game`. Red is player 1, so the starter is sent as red.
pub fn write_position(game: &Game) -> String {
    let mut start = game.clone();
    while start.undo().is_some() {}
    let origin = match start.position().filter(|_| game.is_set_up()) {
        None => "startpos".to_owned(),
        Some(position) => {
            let to_move = Color::ALL[position.move_count() % 2];
            let set_up = Game::from_board(position.to_board(to_move), to_move).unwrap_or(start);
            format!("fen {}", set_up.to_string().replace(':', " "))
        }
    };
    let moves = game.moves().iter().map(|&column| write_move(game.size(), column)).join(" ");
    if moves.is_empty() { format!("position {origin}") } else { format!("position {origin} moves {moves}") }
}

/// The start of another program's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 120;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
