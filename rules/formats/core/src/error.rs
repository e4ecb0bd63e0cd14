//! Why an input is refused, and what was assumed about one that is read.

use std::{fmt, io};

use connect4_rules::text;

use crate::options::Remedy;

/// The kind of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The source failed, or is not text that can be read. Nothing follows this error.
    Source,
    /// The text is in no known form, or holds no position.
    Syntax,
    /// A move is unreadable or illegal.
    Moves,
    /// The cells are not the state of a game.
    Board,
    /// The size is impossible or incomplete, or does not fit the position.
    Size,
    /// The length of a line is impossible, or is stated in two ways.
    LineLength,
    /// There are several readings, and none is the likeliest.
    Ambiguous,
    /// The input is past a limit of length or depth.
    Limit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub cause: String,
    pub remedies: Vec<Remedy>,
    /// It is 0 until the error has a place.
    pub line: u64,
}

impl Error {
    pub fn new(kind: ErrorKind, cause: impl fmt::Display) -> Error {
        Error { kind, cause: one_safe_line(cause), remedies: Vec::new(), line: 0 }
    }

    pub fn syntax(cause: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Syntax, cause)
    }

    pub fn of_source(cause: &io::Error) -> Error {
        Error::new(ErrorKind::Source, cause)
    }

    pub fn with(mut self, remedy: Remedy) -> Error {
        self.remedies.push(remedy);
        self
    }

    /// Says which part of a record is meant, as in `item 3`.
    pub fn within(self, part: impl fmt::Display) -> Error {
        Error { cause: one_safe_line(format_args!("{part}: {}", self.cause)), ..self }
    }

    /// Puts the error on `line`, unless it has a more exact place already.
    pub fn at(self, line: u64) -> Error {
        Error { line: if self.line == 0 { line } else { self.line }, ..self }
    }
}

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// The side to move was assumed.
    Turn,
    /// The size was assumed.
    Size,
    /// The length of a winning line was assumed.
    LineLength,
    /// The cells could be in rows or in columns.
    CellOrder,
    /// The input could be one game or many.
    OneGameOrMany,
    /// Columns could count from 0 or from 1.
    FirstColumn,
    /// The field that holds the position was guessed.
    Field,
    /// Something that the input says was not understood, or contradicts the board.
    Statement,
    /// No move order was found that reaches the board.
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
    pub remedies: Vec<Remedy>,
}

impl Note {
    pub fn new(kind: NoteKind, text: impl fmt::Display) -> Note {
        Note { kind, text: one_safe_line(text), remedies: Vec::new() }
    }

    pub fn with(mut self, remedy: Remedy) -> Note {
        self.remedies.push(remedy);
        self
    }
}

fn one_safe_line(message: impl fmt::Display) -> String {
    text::printable(&message.to_string()).replace('\n', "\\n")
}

/// The start of a user's text, in backticks.
pub fn quote(text: &str) -> String {
    format!("`{}`", text::excerpt(text.trim(), 40))
}
