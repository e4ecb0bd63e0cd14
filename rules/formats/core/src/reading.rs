//! A position that was read.

use connect4_rules::{Game, Size};

use crate::{
    error::{Error, Note},
    options::CellOrder,
};

/// One position of an input, or why it was refused.
pub(crate) type Read = Result<Reading, Error>;

/// One position of an input, with what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(crate) game: Game,
    pub(crate) line: u64,
    pub(crate) score: Option<i8>,
    pub(crate) notes: Vec<Note>,
    pub(crate) is_blank: bool,
    /// The order of the cells, if this board is legal in that order and not in the other.
    pub(crate) proven_order: Option<CellOrder>,
}

impl Reading {
    pub(crate) const fn new(game: Game) -> Reading {
        Reading {
            game,
            line: 0,
            score: None,
            notes: Vec::new(),
            is_blank: false,
            proven_order: None,
        }
    }

    pub(crate) fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Reading {
        self.notes.extend(notes);
        self
    }

    /// Adds the score in `field`, if it can be one.
    pub(crate) fn scored(self, field: &str) -> Reading {
        Reading { score: parse_score(field, self.game.size()), ..self }
    }

    /// The game, which may have ended. A board comes with moves that reach it, though they may not
    /// be the ones that were played. If none are found, the game is [set up](Game::is_set_up).
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The same game as [`game`](Reading::game).
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The line on which the position begins, from 1.
    pub fn line(&self) -> u64 {
        self.line.max(1)
    }

    /// The exact score that the input gives the position, as in `44533 2`. It is not checked.
    pub const fn score(&self) -> Option<i8> {
        self.score
    }

    /// What the user should be told. A doubt is noted once in an input, where it first arises.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Whether this is the empty board that [`Format::Pons`](crate::Format::Pons) writes as nothing.
    pub const fn is_blank(&self) -> bool {
        self.is_blank
    }
}

/// The score that `field` gives a position on a board of `size`, if it can be one.
pub(crate) fn parse_score(field: &str, size: Size) -> Option<i8> {
    let highest = size.area().div_ceil(2);
    field.parse::<i8>().ok().filter(|score| usize::from(score.unsigned_abs()) <= highest)
}

/// Puts a position or its refusal on `line`, unless it has a place already.
pub(crate) fn at(read: Read, line: u64) -> Read {
    match read {
        Ok(reading) if reading.line == 0 => Ok(Reading { line, ..reading }),
        Ok(reading) => Ok(reading),
        Err(error) => Err(error.at(line)),
    }
}
