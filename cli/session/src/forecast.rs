//! What one column leads to, as a player is shown it.

use connect4_ai::{Analysis, Verdict};
use connect4_rules::Column;

/// What is proved about playing one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// Win, draw or loss, for the side that plays the column.
    pub verdict: Verdict,
    /// How many more discs the winner drops, if there is a winner and the number is proved.
    pub moves_to_win: Option<usize>,
    /// Whether no other column can be better.
    pub is_best: bool,
}

impl Forecast {
    /// The forecast for `column`, or `None` if it is full or its verdict is not proved.
    pub fn of(analysis: &Analysis, column: Column) -> Option<Forecast> {
        let solution = analysis.get(column)?;
        let (verdict, is_best) = (solution.verdict()?, analysis.is_best(column));
        let moves_to_win = solution.score().and_then(|it| it.moves_to_win(analysis.position()));
        Some(Forecast { verdict, moves_to_win, is_best })
    }
}
