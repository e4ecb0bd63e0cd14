//! Lines from a program or a person, in bounded memory.

use std::io::{self, BufRead, Read};

/// Hundreds of times the longest line that a protocol or a dialogue needs.
pub const MAX_LINE_BYTES: usize = 64 << 10;

pub enum Line {
    Text(String),
    /// The first [`MAX_LINE_BYTES`] have been read, and the rest has not.
    TooLong,
}

/// The next line, trimmed, or `None` at the end.
pub fn read_line(reader: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    let count = reader.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut bytes)?;
    Ok(match count {
        0 => None,
        MAX_LINE_BYTES if !bytes.ends_with(b"\n") => Some(Line::TooLong),
        _ => Some(Line::Text(
            String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned(),
        )),
    })
}
