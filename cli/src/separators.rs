//! Naming the cause when a flag refuses a number such as `1,000`.

use clap::error::{ContextKind, Error, ErrorKind};

const SEPARATORS: [char; 8] = [',', '_', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];

/// `error`, or one that blames the thousands separator in its value. It serves every flag at once.
pub fn explain(error: Error) -> Error {
    let context = |kind| error.get(kind).map(ToString::to_string);
    if error.kind() == ErrorKind::ValueValidation
        && let Some(flag) = context(ContextKind::InvalidArg)
        && let Some(value) = context(ContextKind::InvalidValue)
        && let Some(plain) = without_separators(&value)
    {
        let message = format!(
            "invalid value '{value}' for '{flag}': write it without a thousands separator, as {plain}\n"
        );
        return Error::raw(ErrorKind::ValueValidation, message);
    }
    error
}

/// `None` unless `text` is a number in groups of three digits, perhaps with a unit.
fn without_separators(text: &str) -> Option<String> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic() || c == ' ');
    let unit = &text[number.len()..];
    // Before a unit, as in 1.500G, a point is more likely a decimal one.
    let is_separator = |c: char| SEPARATORS.contains(&c) || c == '.' && unit.is_empty();
    let groups: Vec<_> = number.split(is_separator).collect();
    let is_group = |group: &&str| !group.is_empty() && group.bytes().all(|c| c.is_ascii_digit());
    let is_grouped = matches!(groups[..], [_, .., last] if last.len() == 3);
    (is_grouped && groups.iter().all(is_group)).then(|| groups.concat() + unit)
}
