//! What the readers make of one position.

use connect4_ai::Score;
use connect4_rules::Game;

use crate::words::printable;

/// One position of the input, or the reason why it was refused.
#[derive(Clone, Debug)]
pub struct Record {
    /// The line on which it begins, or the number of its argument, counted from 1.
    pub line: u64,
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

/// How to name the place of an entry.
#[derive(Clone, Copy)]
pub enum Place {
    Line,
    Argument { number: u64, one_line: bool },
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

    pub fn into_record(self, place: Place) -> Record {
        let placed = |text: String| {
            let text = printable(&text).replace('\n', "\\n");
            match place {
                Place::Line => format!("line {}: {text}", self.line),
                Place::Argument { number, one_line: true } => format!("argument {number}: {text}"),
                Place::Argument { number, .. } => {
                    format!("argument {number}, line {}: {text}", self.line)
                }
            }
        };
        let line = if let Place::Argument { number, .. } = place { number } else { self.line };
        match self.read {
            Ok(Reading { game, score, notice, unnamed }) => {
                let position = if unnamed { String::new() } else { game.to_string() };
                Record { line, game: Ok(game), position, score, notice: notice.map(placed) }
            }
            Err(cause) => {
                let game = Err(Refusal(placed(cause)));
                Record { line, game, position: String::new(), score: None, notice: None }
            }
        }
    }
}

/// The start of a user's text, in backticks, for a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let more = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{}{more}`", text.chars().take(LONGEST).collect::<String>())
}
