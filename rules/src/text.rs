//! Small helpers for the text of errors.

use connect4_board::Color;

/// "red" or "yellow", as files and flags name a side.
pub const fn side(color: Color) -> &'static str {
    match color {
        Color::Red => "red",
        Color::Yellow => "yellow",
    }
}

/// "1 move", "2 moves".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A user's text, with every character escaped that could control a terminal. Line feeds stay.
pub fn printable(text: &str) -> String {
    let is_bidi_control = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if c != '\n' && (c.is_control() || is_bidi_control(c)) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// The start of a user's text, short enough to quote.
pub fn excerpt(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The length of a winning line as a word, for sentences such as "makes five".
pub fn length_word(size: crate::Size) -> &'static str {
    ["three", "four", "five", "six", "seven", "eight"][size.connect() - 3]
}
