//! A position that was read.

use connect4_rules::{Game, Size};

use crate::{
    error::{Error, Note},
    options::CellOrder,
};

/// One position of an input, or why it was refused.
pub type Read = Result<Reading, Error>;

/// One position of an input, with what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub game: Game,
    /// It is 0 until the reading has a place.
    pub line: u64,
    pub score: Option<i8>,
    pub notes: Vec<Note>,
    pub is_blank: bool,
    /// The order of the cells, if this board is legal in that order and not in the other.
    pub proven_order: Option<CellOrder>,
}

impl Reading {
    pub const fn new(game: Game) -> Reading {
        Reading {
            game,
            line: 0,
            score: None,
            notes: Vec::new(),
            is_blank: false,
            proven_order: None,
        }
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Reading {
        self.notes.extend(notes);
        self
    }

    /// Adds the score in `field`, if it can be one.
    pub fn scored(self, field: &str) -> Reading {
        Reading { score: parse_score(field, self.game.size()), ..self }
    }
}

/// The score that `field` gives a position on a board of `size`, if it can be one.
pub fn parse_score(field: &str, size: Size) -> Option<i8> {
    let highest = size.area().div_ceil(2);
    field.parse::<i8>().ok().filter(|score| usize::from(score.unsigned_abs()) <= highest)
}

/// Puts a position or its refusal on `line`, unless it has a place already.
pub fn at(read: Read, line: u64) -> Read {
    match read {
        Ok(reading) if reading.line == 0 => Ok(Reading { line, ..reading }),
        Ok(reading) => Ok(reading),
        Err(error) => Err(error.at(line)),
    }
}
