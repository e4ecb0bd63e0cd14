//! Why a position is refused.

use std::fmt::Display;

use connect4_rules::text::{excerpt, printable};

use crate::Remedy;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ErrorKind {
    /// The source failed, or is not text. Nothing follows this error.
    Source,
    /// The text is in no known form, or holds no position.
    Syntax,
    /// A move is unreadable or illegal.
    Moves,
    /// The cells are not the state of a game.
    Board,
    /// The size or the length of a line is impossible or incomplete, or does not fit the position.
    Size,
    /// Two readings are legal and differ, or the input contradicts itself.
    Ambiguous,
    /// There are several positions where one is asked for.
    Several,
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
    /// It is 0 until the error has a place.
    line: u64,
}

impl Error {
    /// What went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> u64 {
        self.line.max(1)
    }

    /// Options, any one of which may make the input readable. Those of an ambiguous input are in
    /// the order of the readings that the message shows.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    pub(crate) fn new(kind: ErrorKind, cause: impl Display) -> Error {
        Error { kind, cause: one_safe_line(cause), remedies: Vec::new(), line: 0 }
    }

    pub(crate) fn syntax(cause: impl Display) -> Error {
        Error::new(ErrorKind::Syntax, cause)
    }

    pub(crate) fn moves(cause: impl Display) -> Error {
        Error::new(ErrorKind::Moves, cause)
    }

    pub(crate) fn board(cause: impl Display) -> Error {
        Error::new(ErrorKind::Board, cause)
    }

    pub(crate) fn size(cause: impl Display) -> Error {
        Error::new(ErrorKind::Size, cause)
    }

    pub(crate) fn conflict(cause: impl Display) -> Error {
        Error::new(ErrorKind::Ambiguous, cause)
    }

    /// Refuses an input that has several `readings`, each with the option that chooses it.
    pub(crate) fn ambiguous(readings: impl IntoIterator<Item = (impl Display, Remedy)>) -> Error {
        let (texts, remedies): (Vec<_>, Vec<_>) =
            readings.into_iter().map(|(text, remedy)| (text.to_string(), remedy)).unzip();
        let cause = format!("this is ambiguous: it may be {}", texts.join(", or "));
        Error::new(ErrorKind::Ambiguous, cause).with(remedies)
    }

    pub(crate) fn with(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Error {
        for remedy in remedies {
            if !self.remedies.contains(&remedy) {
                self.remedies.push(remedy);
            }
        }
        self
    }

    /// Says which part of a record is meant, as in `item 3`.
    pub(crate) fn within(self, part: impl Display) -> Error {
        Error { cause: one_safe_line(format_args!("{part}: {}", self.cause)), ..self }
    }

    /// Puts the error on `line`, unless it has a more exact place already.
    pub(crate) fn at(self, line: u64) -> Error {
        Error { line: if self.line == 0 { line } else { self.line }, ..self }
    }
}

pub fn one_safe_line(message: impl Display) -> String {
    printable(&message.to_string()).replace('\n', "\\n")
}

/// The start of a user's text, in backticks.
pub fn quote(text: &str) -> String {
    format!("`{}`", excerpt(text.trim(), 40))
}
