//! The lines of an input, with any line ending, in bounded memory, and a bounded look ahead.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, ErrorKind, Read},
    mem,
};

use super::encoding::{CHUNK, plain_text};

/// The most bytes in a line, or in a record of several lines.
pub const LONGEST_RECORD: usize = 1 << 20;

/// The bytes of a refused line that are passed over before it is taken to be endless.
const LONGEST_SKIP: usize = 256 << 20;

const MOST_LINES_AHEAD: usize = 1000;

/// When the next line comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// It is there already.
    Stored,
    /// Perhaps only after this one has been answered.
    Piped,
    /// When a person has typed it.
    Typed,
}

/// Whether a look ahead may wait for a line that has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Yes,
    No,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub number: u64,
    /// Without its line ending. Empty if the line is too long.
    pub text: String,
    pub too_long: bool,
}

impl Line {
    pub fn is_blank(&self) -> bool {
        !self.too_long && self.text.trim().is_empty()
    }

    pub fn is_comment(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }
}

pub struct Lines {
    source: BufReader<Box<dyn Read + Send>>,
    pace: Pace,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    count: u64,
    /// A carriage return ends its line at once, and a line feed after it is passed over later.
    after_return: bool,
    /// Whether the rest of a line that is too long has yet to be passed over.
    in_long_line: bool,
    ended: bool,
    failure: Option<io::Error>,
}

impl Lines {
    pub fn new(source: Box<dyn Read + Send>, pace: Pace) -> Lines {
        Lines {
            source: BufReader::with_capacity(CHUNK, source),
            pace,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            count: 0,
            after_return: false,
            in_long_line: false,
            ended: false,
            failure: None,
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// Whether to wait for lines that would only settle a doubt. A person is told of it at once.
    pub fn patience(&self) -> Wait {
        if self.pace == Pace::Typed { Wait::No } else { Wait::Yes }
    }

    /// The line `index` places ahead, unless that is past the end or too far.
    pub fn peek(&mut self, index: usize, wait: Wait) -> Option<&Line> {
        while self.ahead.len() <= index {
            let full = self.ahead.len() >= MOST_LINES_AHEAD || self.bytes_ahead > LONGEST_RECORD;
            // A line that is too long is refused before its end is looked for.
            let blocked = self.in_long_line && !self.ahead.is_empty();
            if self.ended || full || blocked || wait == Wait::No && !self.next_has_arrived() {
                return None;
            }
            match self.read_line() {
                Ok(Some(line)) => {
                    self.bytes_ahead += line.text.len();
                    self.ahead.push_back(line);
                }
                Ok(None) => self.ended = true,
                Err(error) => (self.ended, self.failure) = (true, Some(error)),
            }
        }
        self.ahead.get(index)
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.peek(0, Wait::Yes)?;
        self.ahead.pop_front().inspect(|line| self.bytes_ahead -= line.text.len())
    }

    pub fn pop_if(&mut self, wait: Wait, wanted: impl FnOnce(&Line) -> bool) -> Option<Line> {
        self.peek(0, wait).is_some_and(wanted).then(|| self.pop())?
    }

    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            self.pop();
        }
    }

    pub fn unread(&mut self, line: Line) {
        self.bytes_ahead += line.text.len();
        self.ahead.push_front(line);
    }

    /// Ends the lines here, since the rest cannot be understood.
    pub fn fail(&mut self, cause: io::Error) {
        self.ahead.clear();
        (self.bytes_ahead, self.ended, self.failure) = (0, true, Some(cause));
    }

    /// Why the lines ended early, if they did.
    pub fn take_failure(&mut self) -> Option<io::Error> {
        self.failure.take()
    }

    fn next_has_arrived(&self) -> bool {
        let buffer = self.source.buffer();
        let buffer = buffer.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(buffer);
        // A last line may lack its ending, and a writer that waits has sent whole lines.
        self.pace == Pace::Stored || !buffer.is_empty()
    }

    fn read_line(&mut self) -> io::Result<Option<Line>> {
        if mem::take(&mut self.in_long_line) && !self.read_until_ending(LONGEST_SKIP, |_| {})? {
            let cause = format!("line {} has no end: this is not text", self.count);
            return Err(io::Error::new(ErrorKind::InvalidData, cause));
        }
        let mut bytes = Vec::new();
        if !self.ended {
            let keep = |piece: &[u8]| bytes.extend_from_slice(piece);
            self.in_long_line = !self.read_until_ending(LONGEST_RECORD, keep)?;
        }
        if self.ended && bytes.is_empty() {
            return Ok(None);
        }
        self.count += 1;
        let text = if self.in_long_line { String::new() } else { plain_text(bytes) };
        Ok(Some(Line { number: self.count, text, too_long: self.in_long_line }))
    }

    /// Hands the rest of the line to `take`. Returns whether it ended within `limit` bytes.
    fn read_until_ending(
        &mut self,
        mut limit: usize,
        mut take: impl FnMut(&[u8]),
    ) -> io::Result<bool> {
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if buffer.is_empty() {
                self.ended = true;
                return Ok(true);
            }
            if mem::take(&mut self.after_return) && buffer[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let ending = find_ending(buffer);
            let length = ending.unwrap_or(buffer.len());
            let Some(left) = limit.checked_sub(length) else { return Ok(false) };
            take(&buffer[..length]);
            self.after_return = ending.is_some_and(|at| buffer[at] == b'\r');
            self.source.consume(length + usize::from(ending.is_some()));
            if ending.is_some() {
                return Ok(true);
            }
            limit = left;
        }
    }
}

/// `contains` searches a word at a time, which matters for a line of megabytes.
fn find_ending(bytes: &[u8]) -> Option<usize> {
    const BLOCK: usize = 256;
    let is_ending = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let block = bytes.chunks(BLOCK).position(|b| b.contains(&b'\n') || b.contains(&b'\r'))?;
    Some(block * BLOCK + bytes[block * BLOCK..].iter().position(is_ending)?)
}
