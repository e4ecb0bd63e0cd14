//! Positions and results in words.

use connect4_ai::Score;
pub use connect4_rules::text::{count, excerpt, length_word, printable, side};
use connect4_rules::{Color, Game, Outcome, Position};

/// "Yellow wins in 18 moves", for a `position` in which `to_move` has `score`.
pub fn forecast(score: Score, position: &Position, to_move: Color) -> String {
    let winner = if score > Score::DRAW { to_move } else { to_move.opponent() };
    match score.moves_to_win(position) {
        Some(moves) => format!("{winner} wins in {}", count(moves, "move")),
        None => "A draw with best play".to_owned(),
    }
}

/// "Red has won", or "The game is a draw".
pub fn ending(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => format!("{winner} has won"),
        Outcome::Draw => "The game is a draw".to_owned(),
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
pub fn state(game: &Game) -> String {
    game.outcome().map_or_else(|| format!("{} to move", game.to_move()), ending)
}

/// `text` in lines of at most `width` characters, which begin with `first` and then with `rest`.
pub fn wrap(text: &str, width: usize, first: &str, rest: &str) -> Vec<String> {
    let options = textwrap::Options::new(width).initial_indent(first).subsequent_indent(rest);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
