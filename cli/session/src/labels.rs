//! What a diagram can say on its discs, over its columns and under its board.

use std::iter::from_fn;

use connect4_ai::{Analysis, Score};
use connect4_rules::{Cell, Column, Game, Position, Size};

use crate::words;

/// What the discs do not show: the length of a line unless it is four, and whose turn it is if that
/// is wanted. "Connect 5. Red to move".
pub fn caption(game: &Game, with_state: bool) -> String {
    let connect = game.size().connect();
    let rule = (connect != Size::STANDARD.connect()).then(|| format!("Connect {connect}"));
    let parts: Vec<_> = rule.into_iter().chain(with_state.then(|| words::state(game))).collect();
    parts.join(". ")
}

/// The cell of each move, with its number.
pub fn move_numbers(game: &Game) -> impl Iterator<Item = (Cell, usize)> {
    let mut game = game.clone();
    from_fn(move || {
        let numbered = (game.last_move()?, game.board().disc_count());
        game.undo().and(Some(numbered))
    })
}

/// For each legal move, its score and under that its meaning: `+2`, `win in 18`.
pub fn scores(analysis: &Analysis, position: &Position) -> impl Iterator<Item = (Column, String)> {
    let exact = |score: Score| match score.moves_to_win(position) {
        Some(moves) => format!("{:+}\n{} in {moves}", score.value(), score.verdict()),
        None => "0\ndraw".to_owned(),
    };
    analysis.iter().map(move |(column, solution)| {
        let label = match (solution.score(), solution.verdict()) {
            (Some(score), _) => exact(score),
            (None, Some(verdict)) => format!("?\n{verdict}"),
            (None, None) => "?\nunknown".to_owned(),
        };
        (column, label)
    })
}
