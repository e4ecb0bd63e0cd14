use std::cmp::Reverse;

use connect4_rules::{Color, Position, longest_alignment};

use crate::{Choice, Limits, Strategy, StrategyError};

/// Plays the column that makes its longest alignment, and so always takes a win. It never looks
/// at the reply. Of equal columns it takes the one nearest the centre, then the left one.
///
/// ```
/// # use connect4_strategies::{Greedy, Limits, Position, Size, Strategy};
/// let position = Position::from_moves(Size::STANDARD, "121212")?;
/// assert_eq!(Greedy.choose(&position, &Limits::none())?.column().number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Greedy;

impl Strategy for Greedy {
    fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        let board = position.to_board(Color::Red);
        let alignments = position.size().columns_from_center().filter_map(|column| {
            let mut board = board;
            let cell = board.drop_disc(column, Color::Red).ok()?;
            Some((column, longest_alignment(&board, cell)))
        });
        // Of equal keys, `min_by_key` keeps the first and `max_by_key` the last.
        let longest = alignments.min_by_key(|&(_, length)| Reverse(length));
        longest.map(|(column, _)| Choice::new(column)).ok_or(StrategyError::GameOver)
    }
}
