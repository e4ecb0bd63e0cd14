//! The forms of one record. Each parser is a pure function that returns what it found.

pub mod array;
pub mod cells;
pub mod log;
pub mod object;
pub mod picture;
pub mod planes;
pub mod row;
pub mod sentence;
pub mod text;

use connect4_rules::Size;

use crate::{
    Options,
    error::Result,
    metadata::{Metadata, Statement},
    record::{Found, Record},
    settle,
};

/// What is known where a record stands.
#[derive(Clone, Debug, Default)]
pub struct Context {
    pub options: Options,
    pub metadata: Metadata,
    /// Whether the record is a value that a program passed to a call, and not text.
    pub is_live: bool,
    /// Whether the record is a row of a table.
    pub is_table: bool,
    /// Whether the record is a value that was written inside a string.
    pub is_quoted: bool,
}

impl Context {
    pub fn new(options: Options) -> Context {
        Context { options, ..Context::default() }
    }

    pub fn with(&self, more: impl IntoIterator<Item = Statement>) -> Context {
        let mut context = self.clone();
        context.metadata.extend(more);
        context
    }

    /// The size that a position has unless it shows its own.
    pub fn size(&self) -> Size {
        settle::size::of_moves(settle::Known { options: self.options, metadata: &self.metadata })
            .unwrap_or_default()
    }

    pub fn record(&self, found: Result<Found>) -> Record {
        Record::new(found, self.metadata.clone())
    }
}
