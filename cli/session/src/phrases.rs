//! Single sentences about a game in progress, the same in every front end.

use std::fmt::Display;

use connect4_rules::{Color, Outcome, Size};

use crate::{
    Controller, LineChange, MAIN_LINE, PlayedMove, Session, Timeline, review::wording, words,
};

/// The answer to a request that needs a game in progress.
pub const GAME_OVER: &str = "The game is over.";
/// What is said until a hint arrives.
pub const WAITING_FOR_HINT: &str = "Looking for a good move.";
/// What follows the first stage of a hint.
pub const ASK_AGAIN: &str = "Ask for a hint again to see the column.";
/// The answer to a request for a hint in a game that has ended.
pub const NO_HINT: &str = "There is no move to suggest.";
/// What is said when the variations of a game that has none are asked for.
pub const NO_VARIATIONS: &str = "There are no variations: go back and play another move.";

/// What a newcomer is told before the first move.
pub fn goal(size: Size) -> String {
    let ways = match (size.connect() <= size.width(), size.connect() <= size.height()) {
        (true, true) => "across, up or slanting",
        (true, false) => "only across fits",
        (false, _) => "only up fits",
    };
    format!("Get {} in a row: {ways}.", words::length_word(size))
}

/// An error's text, with its causes, as a sentence.
pub fn sentence(error: impl Display) -> String {
    let mut text = words::printable(&format!("{error:#}"));
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// The answer to a column `name` that a board of this `width` does not have.
pub fn no_such_column(name: impl Display, width: usize) -> String {
    format!("There is no column {name}: the columns are 1 to {width}.")
}

/// The answer to the `number` of a move that the game does not have.
pub fn no_such_move(number: usize) -> String {
    format!("This game has no move {number}.")
}

/// The answer to the `number` of a move that has no reason to show.
pub fn no_mistake(number: usize) -> String {
    format!("No better move than move {number} was found.")
}

/// The size, the players and who starts.
pub fn introduction(session: &Session) -> String {
    let [red, yellow] = Color::ALL.map(|color| session.players().name(color));
    let (size, starter) = (session.game().size(), session.game().starter());
    let rule = match size.connect() {
        4 => String::new(),
        _ => format!(": {} in a row wins", words::length_word(size)),
    };
    format!("Connect Four, {size}{rule}. Red: {red}. Yellow: {yellow}. {starter} starts.")
}

/// What is happening, without a full stop: "Your move", "Level 4 is thinking", "Red has won".
pub fn headline(controller: &Controller) -> String {
    let session = controller.session();
    let (to_move, you) = (session.game().to_move(), session.players().you());
    match session.outcome() {
        Some(Outcome::Win(winner)) if you == Some(winner) => "You have won!".to_owned(),
        Some(outcome) => words::ending(outcome),
        None if controller.is_thinking() => {
            format!("{} is thinking", session.players().name(to_move))
        }
        None if you == Some(to_move) => "Your move".to_owned(),
        None => words::state(session.game()),
    }
}

/// "Red plays column 4 row 1."
pub fn played(played: &PlayedMove) -> String {
    format!("{} plays {}.", played.color, played.cell)
}

/// "After move 3 of 5.", followed by "This is variation 2." if the game has variations.
pub fn place(timeline: &Timeline) -> String {
    let place = format!("After move {} of {}.", timeline.ply(), timeline.line().moves().len());
    if !timeline.has_variations() {
        return place;
    }
    format!("{place} This is {}.", line_in_sentence(timeline.line_index()))
}

/// What another try at a move has come to, while the board shows one or waits for one.
pub fn retry(controller: &Controller) -> Option<String> {
    let game = controller.session().game();
    if controller.is_retrying() {
        let (side, number) = (game.to_move(), game.board().disc_count() + 1);
        return Some(format!("Move {number} again: try another column for {side}."));
    }
    let waiting = || controller.shows_try().then(|| "Checking the move.".to_owned());
    controller.retried().map(wording::verdict_on_try).or_else(waiting)
}

/// "Yellow wins in 6 moves.", once the analysis has proved the score of the position on the board.
pub fn forecast(controller: &Controller) -> Option<String> {
    let analysis = controller.analysis()?;
    let to_move = controller.session().game().to_move();
    Some(words::forecast(analysis.solution().score()?, analysis.position(), to_move) + ".")
}

/// "Main line" or "Variation 2".
pub fn line_name(index: usize) -> String {
    if index == MAIN_LINE { "Main line".to_owned() } else { format!("Variation {index}") }
}

/// "the main line" or "variation 2".
pub(crate) fn line_in_sentence(index: usize) -> String {
    if index == MAIN_LINE { "the main line".to_owned() } else { format!("variation {index}") }
}

/// Says which line a move has led into.
pub fn line_change(change: LineChange) -> String {
    match change {
        LineChange::Began(number) => format!("This begins variation {number}."),
        LineChange::Joined(index) => format!("This is {} again.", line_in_sentence(index)),
        LineChange::Replaced(number) => format!("The moves taken back are now variation {number}."),
    }
}

/// Says that a variation is now the main line, and which `number` the old main line has.
pub fn promoted(number: usize) -> String {
    format!("This is now the main line. The old one is variation {number}.")
}

/// Says that the game is in the file of this `name`.
pub fn saved(name: &str) -> String {
    format!("Saved as {}.", words::printable(name))
}

/// Says, without a full stop, why a save under this `name` needs the user's consent.
pub fn occupied(name: &str) -> String {
    format!("{} already exists and is not this game's save", words::printable(name))
}
