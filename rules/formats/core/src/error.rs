//! Why an input is refused, and what was assumed about one that is read.

use std::{fmt, io};

use connect4_rules::text;

use crate::options::Remedy;

/// The kind of an [`Error`].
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
    /// The game is played to a line of another length.
    LineLength,
    /// There are several readings, and none is the likeliest.
    Ambiguous,
    /// The input is past a limit of length or depth.
    Limit,
}

/// Why a position was refused.
///
/// It displays as its cause, which is safe to print on a terminal. The place and the remedies are
/// left for the front end to word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Error {
    kind: ErrorKind,
    cause: String,
    remedies: Vec<Remedy>,
    line: u64,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Error {
        Error { kind, cause: one_safe_line(cause), remedies: Vec::new(), line: 0 }
    }

    pub(crate) fn syntax(cause: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Syntax, cause)
    }

    pub(crate) fn of_source(cause: &io::Error) -> Error {
        Error::new(ErrorKind::Source, cause)
    }

    pub(crate) fn with(mut self, remedy: Remedy) -> Error {
        self.remedies.push(remedy);
        self
    }

    /// Says which part of a record is meant, as in `item 3`.
    pub(crate) fn within(self, part: impl fmt::Display) -> Error {
        Error { cause: one_safe_line(format_args!("{part}: {}", self.cause)), ..self }
    }

    /// Puts the error on `line`, unless it has a more exact place already.
    pub(crate) fn at(self, line: u64) -> Error {
        Error { line: if self.line == 0 { line } else { self.line }, ..self }
    }

    /// What went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> u64 {
        self.line.max(1)
    }

    /// Options, any one of which may make the input readable.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }
}

/// What a [`Note`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoteKind {
    /// The side to move was assumed.
    Turn,
    /// The size was assumed.
    Size,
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

/// Something that the user should be told, although the position was read.
///
/// It displays as a sentence that is safe to print on a terminal, without the remedies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    kind: NoteKind,
    text: String,
    remedies: Vec<Remedy>,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, text: impl fmt::Display) -> Note {
        Note { kind, text: one_safe_line(text), remedies: Vec::new() }
    }

    pub(crate) fn with(mut self, remedy: Remedy) -> Note {
        self.remedies.push(remedy);
        self
    }

    /// What the note is about.
    pub const fn kind(&self) -> NoteKind {
        self.kind
    }

    /// Options, each of which settles the doubt one way.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn one_safe_line(message: impl fmt::Display) -> String {
    text::printable(&message.to_string()).replace('\n', "\\n")
}

/// The start of a user's text, in backticks.
pub(crate) fn quote(text: &str) -> String {
    format!("`{}`", text::excerpt(text.trim(), 40))
}
