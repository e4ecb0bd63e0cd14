//! Reading the lists and objects that a program holds in memory, with no text in between.

use connect4_formats_core::{context::Context, error::NoteKind, structured, value::Value};

use crate::{
    Error, Options, Reading,
    reader::{checked, remember},
};

/// Reads values that are one position each. As in one input of a [`Reader`](crate::Reader), a doubt
/// is noted once, and an order of cells that one board proves holds for those after it.
#[derive(Clone, Debug)]
pub struct ValueReader {
    context: Context,
    noted: Vec<NoteKind>,
}

impl ValueReader {
    /// A reader that has read nothing yet.
    pub fn new(options: Options) -> ValueReader {
        ValueReader { context: Context::new(options.0), noted: Vec::new() }
    }

    /// Reads the one position in `value`.
    pub fn read(&mut self, value: &Value) -> Result<Reading, Error> {
        let mut read = checked(structured::one(value, &self.context), self.context.options);
        if let Ok(reading) = &mut read {
            remember(reading, &mut self.noted, &mut self.context);
        }
        Reading::new(read)
    }

    /// Whether `value` is a collection of several positions, some of which can be read.
    pub fn holds_many(&self, value: &Value) -> bool {
        let reads = structured::all(value, &self.context);
        reads.len() > 1 && reads.iter().any(Result::is_ok)
    }
}
