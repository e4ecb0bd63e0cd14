//! From the characters of word processors and terminals to plain ones.
//!
//! This is for text that has no syntax of its own, and for fields and strings once they are
//! parsed. In a table or in JSON, a curly quote or a full-width comma is data.

use std::borrow::Cow;

/// `text` without terminal colours and invisible marks, and with plain spaces, quotes, signs and
/// digits.
pub fn plain(mut text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n')) {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    while let Some(c) = text.chars().next() {
        if let Some(rest) = after_color_code(text) {
            text = rest;
        } else {
            plain.extend(plain_char(c));
            text = &text[c.len_utf8()..];
        }
    }
    Cow::Owned(plain)
}

/// The plain form of `c`, or `None` if it is invisible.
pub fn plain_char(c: char) -> Option<char> {
    match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\x1a' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xff01 + u32::from('!')),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' => Some('-'),
        '\t' | '\n' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// What follows the terminal colour code that begins `text`, if one does.
pub fn after_color_code(text: &str) -> Option<&str> {
    let code = text.strip_prefix("\x1b[")?;
    code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
}

/// Whether `text` is one or more ASCII digits.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The value of `2`, `2.` or `2.0e+00`, if it is whole and a float holds it exactly.
pub fn whole_number(text: &str) -> Option<i64> {
    let number = text.parse::<f64>().ok()?;
    (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
}

/// The value of each run of digits in `text`.
pub fn numbers_in(text: &str) -> Vec<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
