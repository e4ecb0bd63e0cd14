//! A puzzle for programs. `docs/learn.md` describes the fields.

use connect4_coach::puzzle::Puzzle;
use serde::Serialize;

use crate::{ColumnNumber, words::side};

/// One puzzle, with columns counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PuzzleAnswer<const BASE: usize> {
    /// The game up to the puzzle, in its notation.
    pub position: String,
    /// The one right move.
    pub column: ColumnNumber<BASE>,
    /// The kind of reason why it is right.
    pub theme: &'static str,
    /// `easy`, `medium` or `hard`.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Difficulty"))]
    pub difficulty: &'static str,
    /// The rating at which a player finds the move about half of the time.
    pub rating: u16,
    /// The size of the board, such as `7x6`.
    pub size: String,
    /// The side that solves it: `red` or `yellow`.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
    pub to_move: &'static str,
    /// What the right move keeps: `win` or `draw`.
    #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Verdict"))]
    pub outcome: String,
    /// The exact score of the position.
    pub score: i8,
    /// Why the move is right, for people.
    pub explanation: String,
    /// The blunder that was played here, if the puzzle is from a given game.
    pub played: Option<ColumnNumber<BASE>>,
}

impl<const BASE: usize> PuzzleAnswer<BASE> {
    /// The answer for `puzzle`.
    pub fn new(puzzle: &Puzzle) -> PuzzleAnswer<BASE> {
        let game = puzzle.game();
        PuzzleAnswer {
            position: game.to_string(),
            column: ColumnNumber(puzzle.column()),
            theme: puzzle.theme().name(),
            difficulty: puzzle.difficulty().name(),
            rating: puzzle.rating(),
            size: game.size().to_string(),
            to_move: side(game.to_move()),
            outcome: puzzle.score().verdict().to_string(),
            score: puzzle.score().value(),
            explanation: puzzle.explanation().text().to_string(),
            played: puzzle.played().map(ColumnNumber),
        }
    }
}
