//! What was found in one record of an input, before its size, turn and first column are settled.

use std::fmt::Display;

use connect4_rules::Game;
use itertools::Itertools;

use crate::{
    error::{Error, Result},
    forms::{cells::Cells, log::Entry},
    metadata::Metadata,
};

#[derive(Clone, Debug)]
pub struct Record {
    pub line: u64,
    /// The record's number in its list, from 1.
    pub item: Option<u64>,
    pub found: Result<Found>,
    pub metadata: Metadata,
}

#[derive(Clone, Debug)]
pub enum Found {
    /// One of our own records, which leaves nothing open.
    Game(Game),
    /// A line of moves, which an answer may follow.
    Line(String),
    Moves(String, Base),
    OneLineGrid(String),
    Cells(Cells),
    /// A flat list of planes, read as one after the other and as interleaved.
    Planes(Box<[Found; 2]>),
    /// The boards that one game goes through.
    Episode(Vec<Cells>),
    /// A part of a log, which is joined to the others.
    Entry(Entry),
    /// An object without a position, which a log may have among its moves.
    Nothing(Error),
}

/// The number of the leftmost column, by the convention of a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    One,
    Zero,
    /// It is 1, unless a move of the input shows that it is 0.
    UsuallyOne,
    /// The form has no convention, so the moves of the input must show it.
    Open,
}

impl Record {
    pub const fn new(found: Result<Found>, metadata: Metadata) -> Record {
        Record { line: 1, item: None, found, metadata }
    }
}

/// Moves as a list in brackets, in which each item is one move.
pub fn listed(moves: impl IntoIterator<Item: Display>) -> String {
    format!("[{}]", moves.into_iter().join(", "))
}

/// Whether to wait for input that has not arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Yes,
    /// Wait for a program, but tell a person at once.
    UnlessTyped,
    No,
}

/// The records of an input, in order.
pub trait Records {
    /// The next record, or `None` at the end, or if it has not arrived and is not waited for.
    fn next(&mut self, wait: Wait) -> Option<Record>;

    /// Whether the `None` that was given last was the end.
    fn has_ended(&self) -> bool {
        true
    }

    /// Enough of the records to tell whether there is just one.
    fn take_two(mut self) -> Vec<Record>
    where
        Self: Sized,
    {
        std::iter::from_fn(|| self.next(Wait::Yes)).take(2).collect()
    }
}

impl<I: Iterator<Item = Record>> Records for I {
    fn next(&mut self, _: Wait) -> Option<Record> {
        Iterator::next(self)
    }
}
