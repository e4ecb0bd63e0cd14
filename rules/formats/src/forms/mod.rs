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

use connect4_rules::{Rules, Size};

use crate::{
    Options,
    error::Result,
    metadata::{Claim, Metadata, Statement},
    record::{Found, Record},
    settle,
};

/// What the key of a value says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Anything,
    Board,
    Moves,
}

/// What the caller and the input say about a record.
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
        settle::size::of_moves(self).unwrap_or_default()
    }

    pub fn rules(&self) -> Rules {
        settle::rules::given(self).ok().flatten().unwrap_or_default()
    }

    /// The same for an earlier position of the game, where the caller's side to move does not hold.
    pub fn at_any_turn(&self) -> Context {
        Context { options: Options { to_move: None, ..self.options }, ..self.clone() }
    }

    pub fn stating(&self, claim: &Claim) -> Option<&Statement> {
        self.metadata.iter().find(|statement| statement.claim == *claim)
    }

    /// The first text that `pick` finds in a claim, and the words that state it.
    pub fn find<'a>(
        &'a self,
        pick: impl Fn(&'a Claim) -> Option<&'a String>,
    ) -> Option<(&'a str, &'a str)> {
        self.metadata.iter().find_map(|it| Some((pick(&it.claim)?.as_str(), it.source.as_str())))
    }

    pub fn one(&self, found: Result<Found>) -> Vec<Record> {
        vec![self.record(found)]
    }

    pub fn record(&self, found: Result<Found>) -> Record {
        Record::new(found, self.metadata.clone())
    }
}
