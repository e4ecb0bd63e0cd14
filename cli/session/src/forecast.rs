//! What one column leads to, as a player is shown it.

use connect4_ai::{Analysis, Verdict};
use connect4_rules::Move;

/// What is proved about playing one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Win, draw or loss, for the side that plays the column.
    pub verdict: Verdict,
    /// How many more moves the winner makes, if there is a winner and the number is proved.
    pub moves_to_win: Option<usize>,
    /// Whether no other column can be better.
    pub is_best: bool,
}

impl Forecast {
    /// The forecast for a column or any move, or `None` if it is not legal or its verdict is not proved.
    pub fn of(analysis: &Analysis, chosen: impl Into<Move>) -> Option<Forecast> {
        let chosen = chosen.into();
        let solution = analysis.get(chosen)?;
        let (verdict, is_best) = (solution.verdict()?, analysis.is_best(chosen));
        let moves_to_win = solution.score().and_then(|it| it.moves_to_win(analysis.subject()));
        Some(Forecast { verdict, moves_to_win, is_best })
    }
}
