//! A position that was read.

use std::fmt;

use connect4_rules::{Color, Game};

use crate::{Remedy, error::one_safe_line};

/// One position of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(crate) game: Game,
    pub(crate) line: u64,
    pub(crate) score: Option<i8>,
    pub(crate) notes: Vec<Note>,
    pub(crate) spelling: Spelling,
    /// Whether only convention says that red began, which the reader notes once.
    pub(crate) is_turn_assumed: bool,
}

/// How much of its notation an answer gives a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Sized,
    /// The input was moves that did not state their size.
    Short,
    /// The input was the empty line of Pons's protocol.
    Blank,
}

impl Reading {
    pub(crate) const fn new(game: Game) -> Reading {
        let spelling = Spelling::Sized;
        Reading { game, line: 1, score: None, notes: Vec::new(), spelling, is_turn_assumed: false }
    }

    /// The game, which may have ended. A board comes with moves that reach it, though they may not
    /// be the ones that were played. If none are found or wanted, the game is
    /// [set up](Game::is_set_up).
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The same game as [`game`](Reading::game).
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The position as the first field of an answer. It carries its size and its rules unless it is moves that
    /// came without them, which read back under the same options. Moves name no colours.
    pub fn notation(&self) -> String {
        match self.spelling {
            Spelling::Blank => String::new(),
            Spelling::Sized if !self.game.is_set_up() => {
                self.game.clone().begun_by(Color::Red).to_string()
            }
            Spelling::Sized => self.game.to_string(),
            Spelling::Short => self.game.short_notation(),
        }
    }

    /// The line on which the position begins, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// The exact score that the input gives the position, as in `44533 2`. It is not checked.
    pub const fn score(&self) -> Option<i8> {
        self.score
    }

    /// What the user should be told.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NoteKind {
    /// The counts are equal, and nothing says who began. This is noted once in an input.
    Turn,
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
    remedy: Option<Remedy>,
}

impl Note {
    pub(crate) fn new(kind: NoteKind, text: &str, remedy: Option<Remedy>) -> Note {
        Note { kind, text: one_safe_line(text), remedy }
    }

    /// What the note is about.
    pub const fn kind(&self) -> NoteKind {
        self.kind
    }

    /// Options that give another reading.
    pub const fn remedies(&self) -> &[Remedy] {
        self.remedy.as_slice()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
