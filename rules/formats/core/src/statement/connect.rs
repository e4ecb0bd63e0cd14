//! The length of a winning line, as the input and the caller state it.

use connect4_rules::Size;

use super::{Claim, Statement, Weight};
use crate::{
    error::{Error, ErrorKind, Note, NoteKind},
    options::Remedy,
};

const USUAL: usize = Size::STANDARD.connect();

/// The length of a winning line for one position.
#[derive(Clone, Debug, Default)]
pub struct LineLength {
    /// The length, unless nothing gives one.
    pub given: Option<usize>,
    /// What to say if a statement was doubtful.
    pub note: Option<Note>,
    /// The words of the input that give the length, if it is not the caller's.
    source: Option<String>,
}

impl LineLength {
    /// Weighs `statements` against each other and against the caller's length, `option`.
    pub fn of(statements: &[Statement], option: Option<usize>) -> Result<LineLength, Error> {
        let claims = statements.iter().filter_map(|statement| match statement.claim {
            // "Connect Four" is the name of the game at any length.
            Claim::GameName(USUAL) => None,
            Claim::GameName(length) | Claim::LineLength(length) => Some((length, statement)),
            _ => None,
        });
        let Some((length, Statement { weight, source, .. })) =
            claims.clone().max_by_key(|(_, statement)| statement.weight)
        else {
            return Ok(LineLength { given: option, ..LineLength::default() });
        };
        let is_hint = *weight == Weight::Hint;
        let note = |text, other| Note::new(NoteKind::LineLength, text).with(Remedy::Connect(other));
        if let Some(option) = option.filter(|&option| option != length) {
            let text = format!("lines of {option} are asked for, but the input says {source}");
            if !is_hint {
                return Err(Error::new(ErrorKind::LineLength, text));
            }
            return Ok(LineLength {
                given: Some(option),
                note: Some(note(text, length)),
                source: None,
            });
        }
        let mut rivals = claims.filter(|(_, other)| other.weight == *weight && option.is_none());
        if let Some((_, rival)) = rivals.find(|&(other, _)| other != length) {
            let cause = format!("{} and {source} contradict each other", rival.source);
            return Err(Error::new(ErrorKind::LineLength, cause));
        }
        let note = (is_hint && option.is_none() && length != USUAL).then(|| {
            let text =
                format!("lines of {length} are taken from {source}, but they may be of {USUAL}");
            note(text, USUAL)
        });
        Ok(LineLength { given: Some(length), note, source: Some(source.clone()) })
    }

    /// A board of the width and height of `size`, with this length of line.
    pub fn on(&self, size: Size) -> Result<Size, Error> {
        size.with_connect(self.given.unwrap_or(USUAL)).map_err(|error| {
            let cause = match &self.source {
                Some(source) => format!("{source}: {error}"),
                None => error.to_string(),
            };
            Error::new(ErrorKind::LineLength, cause)
        })
    }

    /// Refuses a position of `size` that was read with another length.
    pub fn check(&self, size: Size) -> Result<(), Error> {
        let Some(length) = self.given.filter(|&length| length != size.connect()) else {
            return Ok(());
        };
        let read = format!("this position has lines of {}", size.connect());
        Err(match &self.source {
            Some(source) => Error::new(
                ErrorKind::LineLength,
                format!("{read}, but the input also says {source}"),
            )
            .with(Remedy::Connect(length)),
            None => Error::new(
                ErrorKind::LineLength,
                format!("{read}, but lines of {length} are asked for"),
            ),
        })
    }
}
