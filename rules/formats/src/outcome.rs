//! What comes of reading a position: the position and its notes, or an error.

use std::fmt;

use connect4_formats_core::{
    error::{self, ErrorKind, NoteKind},
    options::Remedy,
    reading,
};
use connect4_rules::Game;

/// One position of an input, with what was assumed in reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    game: Game,
    line: u64,
    score: Option<i8>,
    notes: Vec<Note>,
    is_blank: bool,
}

impl Reading {
    pub(crate) fn new(read: reading::Read) -> Result<Reading, Error> {
        let reading::Reading { game, line, score, notes, is_blank, .. } = read.map_err(Error)?;
        Ok(Reading { game, line, score, notes: notes.into_iter().map(Note).collect(), is_blank })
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

/// Something that the user should be told, although the position was read.
///
/// It displays as a sentence that is safe to print on a terminal, without the remedies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note(error::Note);

impl Note {
    /// What the note is about.
    pub const fn kind(&self) -> NoteKind {
        self.0.kind
    }

    /// Options, each of which settles the doubt one way.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text)
    }
}

/// Why a position was refused.
///
/// It displays as its cause, which is safe to print on a terminal. The place and the remedies are
/// left for the front end to word.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.cause)]
pub struct Error(pub(crate) error::Error);

impl Error {
    /// What went wrong.
    pub const fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> u64 {
        self.0.line.max(1)
    }

    /// Options, any one of which may make the input readable.
    pub fn remedies(&self) -> &[Remedy] {
        &self.0.remedies
    }
}
