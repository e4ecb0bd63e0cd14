//! Takes the text of a value from the lines of an input.
//!
//! A line is asked for only while a bracket is open, so a program may send one value and wait.

use super::lines::{Lines, MAX_RECORD_BYTES, TextLine};
use crate::{
    error::{Error, ErrorKind},
    plain::plain_char,
    value::frame::{OPENERS, Scanner, start, unclosed},
};

pub fn too_long() -> Error {
    let cause =
        "the value is longer than the limit of 1 MB; write one position a line, as JSON Lines";
    Error::new(ErrorKind::Limit, cause)
}

/// The text of a value that begins on some line.
#[derive(Debug)]
pub enum Frame {
    /// All of it, and the rest of its last line.
    Whole { text: String, rest: TextLine },
    /// Its first megabyte, in which a list opens at the offset `items` and is still open.
    LongList { text: String, items: usize, is_cut: bool },
}

/// Takes the value that begins on `first`, and that may go on in `lines`.
pub fn take(first: &TextLine, lines: &mut Lines) -> Result<Frame, Error> {
    let mut text = from_opener(first).to_owned();
    let is_one_of_many = first.text.starts_with('{') && first.text.trim_end().len() > 1;
    let (mut scanner, mut scanned) = (Scanner::default(), 0);
    let (mut number, mut is_cut) = (first.number, first.is_cut);
    loop {
        for (at, c) in text[scanned..].char_indices() {
            scanner.take(c, scanned + at)?;
            if scanner.open.is_empty() {
                let rest = text.split_off(scanned + at + c.len_utf8());
                return Ok(Frame::Whole { text, rest: TextLine::new(number, rest, is_cut) });
            }
        }
        scanned = text.len();
        if is_cut && scanned > MAX_RECORD_BYTES / 2 || scanned > MAX_RECORD_BYTES {
            let list = scanner.open.iter().take(2).find(|(opener, _)| *opener == '[');
            return list
                .map(|&(_, items)| Frame::LongList { text, items, is_cut })
                .ok_or_else(too_long);
        } else if scanner.is_in_string() && !is_cut {
            return Err(unclosed());
        }
        let goes_on =
            |next: &TextLine| is_cut || !is_next_record(&text, &next.text, is_one_of_many);
        let next = lines.pop_if(goes_on).ok_or_else(unclosed)?;
        text.extend([if is_cut { "" } else { "\n" }, next.raw()]);
        (number, is_cut) = (next.number, next.is_cut);
    }
}

/// The line as it was written, from the bracket that [`start`] finds in its plain text.
fn from_opener(line: &TextLine) -> &str {
    let skipped = line.text[..start(&line.text).unwrap_or(0)].matches(OPENERS).count();
    let raw = line.raw();
    let is_opener = |&(at, c): &(usize, char)| {
        plain_char(c).is_some_and(|c| OPENERS.contains(&c)) && !raw[..at].ends_with('\x1b')
    };
    raw.char_indices().filter(is_opener).nth(skipped).map_or(raw, |(at, _)| &raw[at..])
}

/// Whether `next` is a record of its own, which a value that breaks off must not swallow.
fn is_next_record(value: &str, next: &str, is_one_of_many: bool) -> bool {
    let value = value.trim_end();
    if next.starts_with('{') {
        let in_list = value.ends_with(['[', '{']) || value.ends_with("},");
        return is_one_of_many && !in_list;
    }
    let is_one_word =
        next.starts_with(char::is_alphanumeric) && !next.contains([' ', '\t', ',', '(', ']', '}']);
    is_one_word && !value.ends_with(['[', '{', '(', ',', ';', ':'])
}
