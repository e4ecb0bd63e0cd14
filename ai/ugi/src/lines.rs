//! Reads lines from a program or a person, in bounded memory.

use std::io::{self, BufRead, Read};

/// This is hundreds of times the longest line that a protocol or a dialogue needs.
pub const MAX_LINE_BYTES: usize = 64 << 10;

/// What [`read_line`] found.
#[derive(Debug)]
pub enum BoundedLine {
    /// The line, trimmed.
    Text(String),
    /// The line is over the limit. Its beginning has been read, and the rest has not.
    TooLong,
}

/// The next line, or `None` at the end of the input.
pub fn read_line(reader: &mut impl BufRead) -> io::Result<Option<BoundedLine>> {
    let mut bytes = Vec::new();
    let count = reader.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
    Ok(match count {
        0 => None,
        MAX_LINE_BYTES if !bytes.ends_with(b"\n") => Some(BoundedLine::TooLong),
        _ => {
            let text = String::from_utf8_lossy(&bytes);
            Some(BoundedLine::Text(text.trim_start_matches('\u{feff}').trim().to_owned()))
        }
    })
}
