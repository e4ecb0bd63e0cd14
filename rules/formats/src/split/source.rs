//! Where the text of an input comes from.

use std::io::{self, Read};

use encoding_rs::{Decoder, UTF_8};

/// The most bytes that are read at once.
const CHUNK: usize = 64 << 10;

/// An input, piece by piece. A program that reads only [`Text`] does not contain the decoder, whose
/// tables are over 100 KB.
pub trait Source: Send {
    /// Appends the next piece to `text`, and returns whether the input has ended.
    fn append_to(&mut self, text: &mut String) -> io::Result<bool>;
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub struct Bytes<R> {
    reader: R,
    decoder: Decoder,
    buffer: Vec<u8>,
}

impl<R> Bytes<R> {
    pub fn new(reader: R) -> Bytes<R> {
        Bytes { reader, decoder: UTF_8.new_decoder(), buffer: vec![0; CHUNK] }
    }
}

impl<R: Read + Send> Source for Bytes<R> {
    /// Decodes the bytes that have arrived. It never waits for more than one, since a program may
    /// send a line of two bytes and then wait for the answer.
    fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let count = self.reader.read(&mut self.buffer)?;
        text.reserve(self.decoder.max_utf8_buffer_length(count).expect("a chunk is small"));
        let _ = self.decoder.decode_to_string(&self.buffer[..count], text, count == 0);
        Ok(count == 0)
    }
}

/// Text in memory, without its byte-order mark.
pub struct Text<T> {
    text: T,
    consumed: usize,
}

impl<T: AsRef<str>> Text<T> {
    pub fn new(text: T) -> Text<T> {
        const MARK: &str = "\u{feff}";
        Text { consumed: if text.as_ref().starts_with(MARK) { MARK.len() } else { 0 }, text }
    }
}

impl<T: AsRef<str> + Send> Source for Text<T> {
    fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let rest = &self.text.as_ref()[self.consumed..];
        let piece = &rest[..rest.floor_char_boundary(CHUNK)];
        text.push_str(piece);
        self.consumed += piece.len();
        Ok(piece.is_empty())
    }
}
