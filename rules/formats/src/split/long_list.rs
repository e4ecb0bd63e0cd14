//! The items of a list that is too long to hold, one at a time.

use super::{
    lines::{Lines, MAX_RECORD_BYTES, TextLine},
    value_text,
};
use crate::{
    error::Error,
    metadata::Metadata,
    value::frame::{self, Scanner},
};

#[derive(Debug)]
pub struct LongList {
    /// The number of items that have been handed out.
    pub count: u64,
    /// The bracket of the object or the call that holds the list.
    pub wrapper: Option<char>,
    /// What the captions and the fields before the list say.
    pub statements: Metadata,
    /// Text of the list, of which the first `at` bytes have been handed out.
    text: String,
    at: usize,
    /// The number of the line at `at`.
    line: u64,
    /// Whether `text` ends in the middle of a line.
    is_cut: bool,
}

#[derive(Debug)]
pub enum Next {
    /// The text of an item, and its line.
    Item(String, u64),
    /// The list has ended, and this is the rest of its last line.
    End(TextLine),
}

impl LongList {
    /// `text` begins on `line`, and the list's first item follows the offset `at`.
    pub fn new(text: String, at: usize, line: u64, is_cut: bool, statements: Metadata) -> LongList {
        let line = line + text[..at].matches('\n').count() as u64;
        let wrapper = text.chars().next().filter(|_| at > 1);
        LongList { count: 0, wrapper, statements, text, at, line, is_cut }
    }

    pub fn next(&mut self, lines: &mut Lines) -> Result<Next, Error> {
        let (mut scanner, mut scanned) = (Scanner::default(), 0);
        // The offset from `self.at` at which the item begins, and its line.
        let mut start = None;
        loop {
            for (at, c) in self.text[self.at + scanned..].char_indices() {
                let (at, depth) = (scanned + at, scanner.open.len());
                let plain = scanner.take(c, at).map_err(|error| error.at(self.line))?;
                let end = match plain {
                    Some(',' | ']') if depth == 0 => Some(at),
                    Some(']' | '}' | ')') if depth == 1 => Some(at + c.len_utf8()),
                    _ => None,
                };
                if let (Some((start, line)), Some(end)) = (start, end) {
                    let item = self.text[self.at + start..self.at + end].to_owned();
                    self.at += end;
                    self.count += 1;
                    return Ok(Next::Item(item, line));
                } else if start.is_none() && plain == Some(']') {
                    let rest = self.text.split_off(self.at + at + c.len_utf8());
                    return Ok(Next::End(TextLine::new(self.line, rest, self.is_cut)));
                } else if !matches!(plain, Some(',' | ' ' | '\t' | '\n') | None) {
                    start.get_or_insert((at, self.line));
                }
                self.line += u64::from(c == '\n');
            }
            self.text.drain(..std::mem::take(&mut self.at));
            scanned = self.text.len();
            if scanned > MAX_RECORD_BYTES {
                return Err(value_text::too_long().at(self.line));
            }
            let next = lines.pop().ok_or_else(|| frame::unclosed().at(self.line))?;
            self.text.extend([if self.is_cut { "" } else { "\n" }, next.raw()]);
            self.is_cut = next.is_cut;
        }
    }
}
