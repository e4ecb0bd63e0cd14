//! The fields of a row, which `csv-core` parses.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::lines::{Lines, TextLine, Wait};

/// The most lines over which a quoted field may run.
const MAX_ROW_LINES: usize = 100;

#[derive(Debug)]
pub struct Splitter(Box<Reader>);

impl Splitter {
    pub fn new(separator: u8) -> Splitter {
        Splitter(Box::new(ReaderBuilder::new().delimiter(separator).build()))
    }

    /// The trimmed fields of the row that begins on `first`, or `None` if a quote is left open.
    ///
    /// A quoted line break takes the row on through `lines`, from the line at `next`. The number
    /// of those lines is returned too, and they are left in place.
    pub fn row(
        &mut self,
        first: &TextLine,
        lines: &mut Lines,
        next: usize,
        wait: Wait,
    ) -> Option<(Vec<String>, usize)> {
        self.0.reset();
        let (mut fields, mut field) = (Vec::new(), Vec::new());
        let mut text = format!("{}\n", first.raw());
        for taken in 0..MAX_ROW_LINES {
            let (mut input, mut output) = (text.as_bytes(), vec![0; text.len()]);
            while !input.is_empty() {
                // People type a space after the separator, also before a quote.
                while let (true, [b' ', rest @ ..]) = (field.is_empty(), input) {
                    input = rest;
                }
                let (result, read, written) = self.0.read_field(input, &mut output);
                field.extend_from_slice(&output[..written]);
                input = &input[read..];
                if let ReadFieldResult::Field { record_end } = result {
                    fields.push(String::from_utf8_lossy(&field).trim().to_owned());
                    field.clear();
                    if record_end {
                        return Some((fields, taken));
                    }
                }
            }
            text = format!("{}\n", lines.peek(next + taken, wait)?.raw());
        }
        None
    }
}
