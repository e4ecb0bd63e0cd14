//! What the line dialogue and the full screen both say.

use std::fmt::Display;

use connect4_ai::Choice;
use connect4_rules::Game;

use crate::words;

pub const NOTHING_TO_UNDO: &str = "There is no move to take back.";
pub const NOTHING_TO_REDO: &str = "There is no move to put back.";
pub const NOTHING_TO_REVIEW: &str = "There is no move to review yet.";
pub const NO_BRANCH: &str = "There is no branch to leave.";

/// An error's text, with its causes, as a sentence.
pub fn sentence(error: impl Display) -> String {
    let mut text = words::printable(&format!("{error:#}"));
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

pub fn no_such_column(name: impl Display, width: usize) -> String {
    format!("There is no column {name}: the columns are 1 to {width}.")
}

pub fn hint(game: &Game, choice: Option<Choice>) -> String {
    let (Some(choice), Some(position)) = (choice, game.position()) else {
        return "There is no move to suggest.".to_owned();
    };
    let outlook = match choice.score() {
        Some(score) => words::forecast(score, &position, game.to_move()),
        None => "It looks best, but is not proved".to_owned(),
    };
    format!("Try column {}. {outlook}.", choice.column())
}
