//! The lines of an input, with any line ending, in bounded memory, and with a bounded look ahead.

use std::{borrow::Cow, collections::VecDeque, fmt::Display, io::ErrorKind, mem};

use super::source::Source;
use crate::{metadata, plain::plain, record::Wait, vocabulary::Key};

/// The most bytes in a line, or in a record of several lines.
pub const MAX_RECORD_BYTES: usize = 1 << 20;

/// Reading stops in a line that is refused and still goes on after so many bytes.
const MAX_SKIPPED_BYTES: usize = 256 << 20;
const MAX_LINES_AHEAD: usize = 1000;

/// When the next line of an input comes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pace {
    /// It is there already, as in a file.
    #[default]
    Stored,
    /// It may come only after this one has been answered, as from another program.
    Piped,
    /// It comes when a person has typed it.
    Typed,
}

/// A line without its ending, or one piece of a line that is longer than [`MAX_RECORD_BYTES`].
#[derive(Clone, Debug)]
pub struct TextLine {
    pub number: u64,
    /// The text in [plain] characters.
    pub text: String,
    /// The text as it was written, if that differs.
    original: Option<String>,
    /// Whether another piece of this line follows.
    pub is_cut: bool,
}

impl TextLine {
    pub fn new(number: u64, raw: String, is_cut: bool) -> TextLine {
        let (text, original) = match plain(&raw) {
            Cow::Borrowed(_) => (raw, None),
            Cow::Owned(text) => (text, Some(raw)),
        };
        TextLine { number, text, original, is_cut }
    }

    /// The text as it was written, for the parsers of tables and values.
    pub fn raw(&self) -> &str {
        self.original.as_deref().unwrap_or(&self.text)
    }

    /// The key and the value of a line such as `Moves: 44533`.
    pub fn label(&self) -> Option<(Key, &str)> {
        metadata::labelled(&self.text)
    }

    pub fn is_tag(&self) -> bool {
        metadata::tag(&self.text).is_some()
    }

    pub fn is_blank(&self) -> bool {
        !self.is_cut && self.text.trim().is_empty()
    }

    pub fn is_comment(&self) -> bool {
        let text = self.text.trim_start();
        text.starts_with('#') && !text.starts_with("#(")
            || text.starts_with("//")
            || text.starts_with("Caption: ")
    }
}

/// `line` without the `> ` with which mail and chats quote it.
fn without_quoting(mut line: &str) -> &str {
    while let Some(rest) = line.strip_prefix('>') {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

#[derive(Default)]
pub struct Lines<'a> {
    /// There is none once it has ended.
    source: Option<Source<'a>>,
    /// Decoded text, of which the first `consumed` bytes have become lines.
    decoded: String,
    consumed: usize,
    pub pace: Pace,
    ahead: VecDeque<TextLine>,
    bytes_ahead: usize,
    count: u64,
    /// A carriage return ends its line at once, and a line feed after it is skipped later.
    after_return: bool,
    in_long_line: bool,
    /// Whether to pass over the rest of a line that was cut, when the next is asked for.
    pub skips_long_line: bool,
    /// Why the lines ended early, if they did.
    pub failure: Option<String>,
}

impl<'a> Lines<'a> {
    pub fn new(source: Source<'a>) -> Lines<'a> {
        Lines { source: Some(source), ..Lines::default() }
    }

    fn may_wait(&self, wait: Wait) -> bool {
        wait == Wait::Yes || wait == Wait::UnlessTyped && self.pace != Pace::Typed
    }

    /// Whether more than blank lines have arrived, or may be waited for.
    pub fn is_worth_reading(&self, wait: Wait) -> bool {
        self.may_wait(wait)
            || self.pace == Pace::Stored
            || self.source.is_none()
            || self.ahead.iter().any(|line| !line.is_blank())
            || self.decoded[self.consumed..].contains(|c: char| !c.is_whitespace())
    }

    /// Whether no line follows those that have been looked at.
    pub fn has_ended(&self) -> bool {
        self.source.is_none() && self.consumed == self.decoded.len()
    }

    /// The line `index` places ahead, unless that is past the end or too far.
    pub fn peek(&mut self, index: usize, wait: Wait) -> Option<&TextLine> {
        while self.ahead.len() <= index {
            let is_full =
                self.ahead.len() >= MAX_LINES_AHEAD || self.bytes_ahead > MAX_RECORD_BYTES;
            // A line that is too long is dealt with before its end is looked for.
            let is_blocked = self.ahead.back().is_some_and(|last| last.is_cut);
            if is_full || is_blocked || !self.may_wait(wait) && !self.next_has_arrived() {
                return None;
            }
            let line = self.read_line()?;
            self.bytes_ahead += line.text.len();
            self.ahead.push_back(line);
        }
        self.ahead.get(index)
    }

    /// The line `index` places ahead, if it has come.
    pub fn arrived(&mut self, index: usize) -> Option<&TextLine> {
        self.peek(index, Wait::No)
    }

    pub fn pop(&mut self) -> Option<TextLine> {
        let Some(line) = self.ahead.pop_front() else { return self.read_line() };
        self.bytes_ahead -= line.text.len();
        Some(line)
    }

    pub fn pop_if(&mut self, wanted: impl FnOnce(&TextLine) -> bool) -> Option<TextLine> {
        self.peek(0, Wait::Yes).is_some_and(wanted).then(|| self.pop())?
    }

    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.pop();
        }
    }

    pub fn unread(&mut self, line: TextLine) {
        self.bytes_ahead += line.text.len();
        self.ahead.push_front(line);
    }

    /// Ends the lines here, since the rest cannot be understood.
    pub fn fail(&mut self, cause: impl Display) {
        *self = Lines { failure: Some(cause.to_string()), ..Lines::default() };
    }

    fn next_has_arrived(&self) -> bool {
        let rest = &self.decoded[self.consumed..];
        let rest = rest.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(rest);
        // A last line may lack its ending, and a writer that waits has sent whole lines.
        self.pace == Pace::Stored || !rest.is_empty()
    }

    fn read_line(&mut self) -> Option<TextLine> {
        let (skips, mut skipped) = (mem::take(&mut self.skips_long_line), 0);
        while skips && self.in_long_line {
            skipped += self.read_piece()?.text.len();
            if skipped > MAX_SKIPPED_BYTES {
                self.fail("a line does not end");
            }
        }
        self.read_piece()
    }

    fn read_piece(&mut self) -> Option<TextLine> {
        let mut searched = 0;
        let (length, ending) = loop {
            let has_more = self.consumed < self.decoded.len();
            if has_more && mem::take(&mut self.after_return) {
                self.consumed += usize::from(self.decoded.as_bytes()[self.consumed] == b'\n');
            }
            let rest = &self.decoded[self.consumed..];
            let window = &rest.as_bytes()[..rest.len().min(MAX_RECORD_BYTES + 1)];
            if let Some(at) = memchr::memchr2(b'\n', b'\r', &window[searched..]) {
                break (searched + at, Some(window[searched + at]));
            } else if rest.len() > MAX_RECORD_BYTES {
                break (rest.floor_char_boundary(MAX_RECORD_BYTES), None);
            } else if self.source.is_none() {
                // A line that the source failed to finish may be only the start of a position.
                if rest.is_empty() || self.failure.is_some() {
                    return None;
                }
                break (rest.len(), None);
            }
            searched = window.len();
            self.fill();
        };
        let text = &self.decoded[self.consumed..][..length];
        let text = if self.in_long_line { text } else { without_quoting(text) }.to_owned();
        self.consumed += length + usize::from(ending.is_some());
        self.after_return = ending == Some(b'\r');
        let is_cut = ending.is_none() && self.consumed < self.decoded.len();
        let is_continuation = mem::replace(&mut self.in_long_line, is_cut);
        self.count += u64::from(!is_continuation);
        Some(TextLine::new(self.count, text, is_cut))
    }

    fn fill(&mut self) {
        self.decoded.drain(..mem::take(&mut self.consumed));
        let Some(source) = &mut self.source else { return };
        match source(&mut self.decoded) {
            Ok(false) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            end => (self.source, self.failure) = (None, end.err().map(|error| error.to_string())),
        }
    }
}
