//! The lines that Pascal Pons's solver takes, for programs that were written to drive it.

use connect4_rules::{Column, ParseMovesError, format_column};

use super::{
    line_form,
    options::Settings,
    position,
    record::{Read, Reading},
};

/// A line is a move string, and an empty one is the empty board. A score may follow, as in that
/// solver's test files. Letters are invalid, except where the board is too wide for digits.
pub fn read(text: &str, settings: Settings) -> Read {
    let scored = text.trim_end().rsplit_once(' ');
    let scored = scored.filter(|(_, score)| line_form::score(score, settings.size()).is_some());
    let moves = match scored {
        Some((moves, _)) if !moves.ends_with(' ') => moves.trim(),
        _ => text.trim(),
    };
    let in_letters = format_column(settings.size(), Column::new(0)).is_alphabetic();
    let is_move = |c: char| c.is_ascii_digit() || in_letters && c.is_ascii_alphabetic();
    if let Some((number, found)) = (1..).zip(moves.chars()).find(|&(_, c)| !is_move(c))
        && moves != "start"
    {
        let error = ParseMovesError::NotAColumn { number, found };
        return Err(format!("{error}; --from pons takes one move string a line, such as 44533"));
    }
    Ok(Reading { unnamed: moves.is_empty(), ..position::moves(moves, settings)? })
}
