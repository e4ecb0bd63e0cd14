//! What the readers make of one position.

use std::fmt;

use connect4_ai::Score;
use connect4_rules::Game;

use crate::words::{self, printable};

/// One position of the input, or the reason why it was refused.
#[derive(Clone, Debug)]
pub struct Record {
    pub place: Place,
    /// The game, which may have ended. It is [set up](Game::is_set_up) if no move order is known.
    pub game: Result<Game, Refusal>,
    /// The position as the first field of an answer: `44533`, `start` or a one-line grid. It is
    /// empty for a refusal, and for the empty line of `--from pons`.
    pub position: String,
    /// The score that a scored line gives it.
    pub score: Option<Score>,
    /// Something to tell the user through `exit::warn`, although the position is answered.
    pub notice: Option<String>,
}

/// Why a position was refused: the place, the cause and, where there is one, the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

/// A position, or the cause and the mend of its refusal.
pub type Read = Result<Reading, String>;

#[derive(Clone, Debug)]
pub struct Reading {
    pub game: Game,
    pub score: Option<Score>,
    pub notice: Option<String>,
    /// Whether the answer begins with nothing in place of `start`.
    pub unnamed: bool,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Reading {
        Reading { game, score: None, notice: None, unnamed: false }
    }
}

/// What was read at one line of an input.
#[derive(Debug)]
pub struct Entry {
    pub line: u64,
    pub read: Read,
}

/// Where a position begins. It displays as `line 3` or `argument 2`, both counted from 1.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Line(u64),
    /// The `line` is named only in an argument that has several.
    Argument {
        number: u64,
        line: Option<u64>,
    },
}

impl Place {
    /// The number of the line, or of the argument.
    pub fn number(self) -> u64 {
        let (Place::Line(number) | Place::Argument { number, .. }) = self;
        number
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(line) => write!(f, "line {line}"),
            Place::Argument { number, line: None } => write!(f, "argument {number}"),
            Place::Argument { number, line: Some(line) } => {
                write!(f, "argument {number}, line {line}")
            }
        }
    }
}

impl Entry {
    pub fn refused(line: u64, cause: impl Into<String>) -> Entry {
        Entry { line, read: Err(cause.into()) }
    }

    /// Refused, unless it has a score.
    pub fn scored(self) -> Entry {
        match self.read {
            Ok(Reading { score: None, .. }) => Entry::refused(
                self.line,
                "there is no exact score: write the moves, a space and one score, as in `44533 2`",
            ),
            _ => self,
        }
    }

    /// `place` is given the entry's line.
    pub fn into_record(self, place: impl FnOnce(u64) -> Place) -> Record {
        let place = place(self.line);
        let placed = |text: String| format!("{place}: {}", printable(&text).replace('\n', "\\n"));
        match self.read {
            Ok(Reading { game, score, notice, unnamed }) => {
                let position = if unnamed { String::new() } else { game.to_string() };
                Record { place, game: Ok(game), position, score, notice: notice.map(placed) }
            }
            Err(cause) => {
                let game = Err(Refusal(placed(cause)));
                Record { place, game, position: String::new(), score: None, notice: None }
            }
        }
    }
}

/// The start of a user's text, in backticks, for a message.
pub fn excerpt(text: &str) -> String {
    format!("`{}`", words::excerpt(text, 40))
}
