//! The lines that Pascal Pons's solver takes, for programs that were written to drive it.

use connect4_rules::{Column, ParseMovesError, format_column};

use crate::{
    context::Context,
    error::{Error, ErrorKind},
    moves,
    reading::{Read, Reading, parse_score},
};

/// A line is a move string, and an empty one is the empty board. A score may follow, as in that
/// solver's test files. Letters are invalid, except where the board is too wide for digits.
pub fn read(text: &str, context: &Context) -> Read {
    let size = context.size();
    let scored = text.trim_end().rsplit_once(' ');
    let moves = match scored.filter(|(_, score)| parse_score(score, size).is_some()) {
        Some((moves, _)) if !moves.ends_with(' ') => moves.trim(),
        _ => text.trim(),
    };
    let uses_letters = format_column(size, Column::new(0)).is_alphabetic();
    let is_move = |c: char| c.is_ascii_digit() || uses_letters && c.is_ascii_alphabetic();
    if let Some((number, found)) = (1..).zip(moves.chars()).find(|&(_, c)| !is_move(c))
        && moves != "start"
    {
        let error = ParseMovesError::NotAColumn { number, found };
        let cause = format!("{error}; this protocol takes one move string a line, such as 44533");
        return Err(Error::new(ErrorKind::Moves, cause));
    }
    Ok(Reading { is_blank: moves.is_empty(), ..moves::read(moves, context)? })
}
