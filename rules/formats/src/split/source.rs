//! Where the text of an input comes from.

use std::io::{self, Read};

use encoding_rs::UTF_8;

/// The most bytes that are read at once.
const CHUNK: usize = 64 << 10;

/// Appends the next piece of an input to a text, and returns whether the input has ended. A program
/// that reads only [`text`] does not contain the decoder, whose tables are over 100 KB.
pub type Source<'a> = Box<dyn FnMut(&mut String) -> io::Result<bool> + Send + 'a>;

/// UTF-8, or UTF-16 with a byte-order mark. It never waits for more than one byte, since a program
/// may send a line of two bytes and then wait for the answer.
pub fn bytes<'a>(mut reader: impl Read + Send + 'a) -> Source<'a> {
    let (mut decoder, mut buffer) = (UTF_8.new_decoder(), vec![0; CHUNK]);
    Box::new(move |text| {
        let count = reader.read(&mut buffer)?;
        text.reserve(decoder.max_utf8_buffer_length(count).expect("a chunk is small"));
        let _ = decoder.decode_to_string(&buffer[..count], text, count == 0);
        Ok(count == 0)
    })
}

/// Text in memory, without its byte-order mark.
pub fn text<'a>(whole: impl AsRef<str> + Send + 'a) -> Source<'a> {
    const MARK: &str = "\u{feff}";
    let mut consumed = if whole.as_ref().starts_with(MARK) { MARK.len() } else { 0 };
    Box::new(move |text| {
        let rest = &whole.as_ref()[consumed..];
        let piece = &rest[..rest.floor_char_boundary(CHUNK)];
        text.push_str(piece);
        consumed += piece.len();
        Ok(piece.is_empty())
    })
}
