//! One position of the input, with its place and its messages.

use std::fmt;

use connect4_ai::Score;
use connect4_formats::{Error, Note, Reading};
use connect4_rules::Game;

use super::flags::with_remedies;

/// One position of the input, or the reason why it was refused.
#[derive(Clone, Debug)]
pub struct Record {
    pub place: Place,
    /// The game, which may have ended. It is [set up](Game::is_set_up) if no move order is known.
    /// A refusal gives the place, the cause and, where there is one, the fix.
    pub game: Result<Game, String>,
    /// The position as the first field of an answer: `44533`, `start` or a one-line grid. It is
    /// empty for a refusal, and for the empty line of `--from pons`.
    pub position: String,
    /// The score that a scored line gives it.
    pub score: Option<Score>,
    /// Something to tell the user through `exit::warn`, although the position is answered.
    pub notice: Option<String>,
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

impl Record {
    /// `place` is given the line of the position.
    pub(super) fn new(read: Result<Reading, Error>, place: impl FnOnce(u64) -> Place) -> Record {
        let reading = match read {
            Ok(reading) => reading,
            Err(error) => {
                let cause = with_remedies(&error, error.remedies());
                return Record::refused(place(error.line()), &cause);
            }
        };
        let place = place(reading.line());
        let note = |note: &Note| format!("{place}: {}", with_remedies(note, note.remedies()));
        Record {
            place,
            position: reading.notation(),
            score: reading.score().map(Score::new),
            notice: reading.notes().iter().map(note).reduce(|notes, next| notes + "\n" + &next),
            game: Ok(reading.into_game()),
        }
    }

    pub(super) fn refused(place: Place, cause: &str) -> Record {
        let game = Err(format!("{place}: {cause}"));
        Record { place, game, position: String::new(), score: None, notice: None }
    }

    pub(super) fn refused_unless_standard(self, what: &'static str) -> Record {
        match self.game.as_ref().map(|game| game.rules().require_standard(what)) {
            Ok(Err(error)) => Record::refused(self.place, &error.to_string()),
            _ => self,
        }
    }

    pub(super) fn refused_unless_scored(self) -> Record {
        if self.game.is_err() || self.score.is_some() {
            return self;
        }
        let cause =
            "there is no exact score: write the moves, a space and one score, as in `44533 2`";
        Record::refused(self.place, cause)
    }
}
