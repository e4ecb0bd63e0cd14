//! What a diagram can say on its discs and over its columns.

use std::iter::from_fn;

use connect4_ai::{Analysis, Score};
use connect4_rules::{Cell, Column, Game, Position};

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
