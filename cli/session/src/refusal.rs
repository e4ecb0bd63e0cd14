//! Why a request changed nothing.

use connect4_formats::SavedGame;
use connect4_rules::MoveError;

use crate::phrases::sentence;

/// Why a request was refused. It displays as a whole sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The move is against the rules.
    #[error("{}", sentence(.0))]
    IllegalMove(MoveError),
    /// The board shows the start of the game.
    #[error("There is no move to take back.")]
    NothingToUndo,
    /// The board shows the last move of its line.
    #[error("There is no move to put back.")]
    NothingToRedo,
    /// The line on the board has no moves.
    #[error("There is no move to review yet.")]
    NothingToReview,
    /// The review is not at a mistake.
    #[error("Only a mistake has a line to step through.")]
    NoLine,
    /// The computer is thinking about this move.
    #[error("It is the computer's turn.")]
    ComputersTurn,
    /// A human is to move, or the game is over.
    #[error("It is not the computer's turn.")]
    NotComputersTurn,
    /// The line on the board did not branch from another.
    #[error("There is no branch to leave.")]
    NoBranch,
    /// The game has no variation of this number.
    #[error("There is no variation {0}.")]
    NoSuchVariation(usize),
    /// The line on the board is the main line.
    #[error("This is the main line already.")]
    AlreadyMainLine,
    /// The move would begin one more variation than a saved game can hold.
    #[error("A game keeps at most {} variations: start a new game.", SavedGame::MAX_VARIATIONS)]
    TooManyVariations,
}
