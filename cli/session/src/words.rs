//! Positions and results in words.

use connect4_messages::{Message, message};
use std::fmt::Display;

use connect4_ai::{Score, Solvable};
pub use connect4_rules::text::{count, excerpt, printable, side};
use connect4_rules::{Color, Game, Move, Outcome, Rules};

/// "Yellow wins in 18 moves", for a `position` in which `to_move` has `score`.
pub fn forecast(score: Score, position: &impl Solvable, to_move: Color) -> Message {
    let side = if score > Score::DRAW { to_move } else { to_move.opponent() };
    match score.moves_to_win(position) {
        Some(moves) => message!("wins-in", side, moves),
        None => message!("draw-with-best-play"),
    }
}

/// "column 4", or "the pop in column 4".
pub fn move_name(chosen: Move) -> Message {
    message!("move-name", does = chosen.kind(), column = chosen.column())
}

/// The same at the start of a sentence.
pub fn move_title(chosen: Move) -> Message {
    message!("move-title", does = chosen.kind(), column = chosen.column())
}

/// "PopOut".
pub fn rules(rules: Rules) -> Message {
    message!("rules-name", rules = rules.name())
}

/// "Red has won", or "The game is a draw".
pub fn ending(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Win(side) => message!("has-won", side),
        Outcome::Draw => message!("drawn"),
    }
}

/// `red`, `yellow` or `draw`, as JSON names a result.
pub fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(winner) => side(winner),
        Outcome::Draw => "draw",
    }
}

/// "Yellow to move", or how the game ended.
pub fn state(game: &Game) -> Message {
    game.outcome().map_or_else(|| message!("to-move", side = game.to_move()), ending)
}

/// A `clause` such as "Red has won", as a sentence.
pub fn full_stop(clause: Message) -> Message {
    message!("full-stop", clause)
}

/// The text of a library's error, with its causes, as a sentence. It is always English.
pub fn sentence(error: impl Display) -> String {
    let mut text = printable(&format!("{error:#}"));
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// `text` in lines of at most `width` characters, which begin with `first` and then with `rest`.
pub fn wrap(text: impl Display, width: usize, first: &str, rest: &str) -> Vec<String> {
    let options = textwrap::Options::new(width).initial_indent(first).subsequent_indent(rest);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&text.to_string(), options).into_iter().map(String::from).collect()
}
