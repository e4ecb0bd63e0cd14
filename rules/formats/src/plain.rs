//! From bytes to UTF-8, and from the characters of word processors to plain ones.

use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

/// The most that is read at once.
pub const CHUNK: usize = 64 * 1024;

/// How files begin that are not text we can read, and what to do about them.
const FOREIGN: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "it is a zip archive or a spreadsheet: unpack it, or save it as CSV"),
    (b"\xd0\xcf\x11\xe0", "it is a spreadsheet or a document: save it as CSV or text"),
    (b"\x1f\x8b", "it is compressed: unpack it first"),
    (b"\x93NUMPY", "it is a binary numpy file: print the array, or save it with savetxt"),
    (b"\xff\xfe\0\0", "it is UTF-32: save it as UTF-8"),
    (b"\0\0\xfe\xff", "it is UTF-32: save it as UTF-8"),
];

/// `source` as UTF-8. The encoding is told from what has arrived: a program that has written a
/// line of two bytes and waits for the answer will send no third.
pub fn decode(mut source: impl Read + Send + 'static) -> io::Result<Box<dyn Read + Send>> {
    let (mut head, mut length) = (vec![0; CHUNK], 0);
    while let [] | [0xfe | 0xff] = head[..length] {
        match source.read(&mut head[length..]) {
            Ok(0) => return Ok(Box::new(Cursor::new(head[..length].to_vec()))),
            Ok(more) => length += more,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    head.truncate(length);
    if let Some((_, cause)) = FOREIGN.iter().find(|(magic, _)| head.starts_with(magic)) {
        return Err(io::Error::new(ErrorKind::InvalidData, *cause));
    }
    // Without its mark, UTF-16 shows by a zero in every other byte.
    let zeros_at = |place: usize| {
        let mut units = head.chunks_exact(2).take(8);
        length >= 4 && units.all(|unit| unit[place] == 0 && unit[1 - place] != 0)
    };
    match (zeros_at(1), zeros_at(0)) {
        (true, _) => head = [b"\xff\xfe", &head[..]].concat(),
        (_, true) => head = [b"\xfe\xff", &head[..]].concat(),
        _ => {}
    }
    let is_utf16 = matches!(head[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let bytes = Cursor::new(head).chain(source);
    Ok(if is_utf16 { Box::new(DecodeReaderBytes::new(bytes)) } else { Box::new(bytes) })
}

/// A line as text, without terminal colours and invisible marks, and with typographic spaces,
/// quotes, signs and digits made plain. Bytes that are not UTF-8 become U+FFFD.
pub fn plain_text(bytes: Vec<u8>) -> String {
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\t')) {
        return text;
    }
    let plain = |c: char| match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\x1a' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xff01 + u32::from('!')),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '−' => Some('-'),
        _ if c != '\t' && c.is_whitespace() => Some(' '),
        _ => Some(c),
    };
    let mut pieces = text.split("\x1b[");
    let mut uncolored = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m') {
            Some(rest) => uncolored += rest,
            None => uncolored.extend(["\x1b[", piece]),
        }
    }
    uncolored.chars().filter_map(plain).collect()
}
