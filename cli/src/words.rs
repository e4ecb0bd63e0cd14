//! Results in words, and users' text made fit to echo.

use connect4_ai::Score;
use connect4_rules::{Color, Game, Outcome, Position};

/// "Yellow wins in 18 moves", for a `position` in which `to_move` has `score`.
pub fn forecast(score: Score, position: &Position, to_move: Color) -> String {
    let winner = if score > Score::DRAW { to_move } else { to_move.opponent() };
    match score.moves_to_win(position) {
        Some(moves) => format!("{winner} wins in {}", count(moves, "move")),
        None => "A draw with best play".to_owned(),
    }
}

/// "Red has won", or "The game is a draw".
pub fn ending(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => format!("{winner} has won"),
        Outcome::Draw => "The game is a draw".to_owned(),
    }
}

/// "Yellow to move", or how the game ended.
pub fn state(game: &Game) -> String {
    game.outcome().map_or_else(|| format!("{} to move", game.to_move()), ending)
}

/// "red", as files and flags name a side.
pub fn side(color: Color) -> String {
    color.to_string().to_lowercase()
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A user's text with everything escaped that could steer a terminal. Line feeds stay.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c != '\n' && (c.is_control() || reorders(c)) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The start of a user's text, short enough to quote.
pub fn excerpt(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
