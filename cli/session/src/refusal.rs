//! Why a request changed nothing.

use connect4_formats::SavedGame;
use connect4_messages::{Message, message};
use connect4_rules::{DropError, MoveError};

use crate::words::sentence;

/// Why a request was refused. It displays as its [message](Refusal::message).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
    /// The move is against the rules.
    IllegalMove(MoveError),
    /// The board shows the start of the game.
    NothingToUndo,
    /// The board shows the last move of its line.
    NothingToRedo,
    /// The line on the board has no moves.
    NothingToReview,
    /// The review is not at a mistake.
    NoLine,
    /// The computer is thinking about this move.
    ComputersTurn,
    /// A human is to move, or the game is over.
    NotComputersTurn,
    /// This is not the user's choice of colour under an opening rule.
    NoSwap,
    /// The line on the board did not branch from another.
    NoBranch,
    /// The game has no variation of this number.
    NoSuchVariation(usize),
    /// The line on the board is the main line.
    AlreadyMainLine,
    /// The move would begin one more variation than a saved game can hold.
    TooManyVariations,
}

impl Refusal {
    /// A sentence for the player.
    pub fn message(&self) -> Message {
        match *self {
            Refusal::IllegalMove(MoveError::GameOver) => message!("game-over"),
            Refusal::IllegalMove(MoveError::Drop(DropError::ColumnFull(column))) => {
                message!("column-full", column)
            }
            Refusal::IllegalMove(MoveError::NoOwnDisc(column)) => message!("no-own-disc", column),
            Refusal::IllegalMove(MoveError::NotFull) => message!("board-not-full"),
            Refusal::IllegalMove(ref error) => Message::verbatim(sentence(error)),
            Refusal::NothingToUndo => message!("nothing-to-undo"),
            Refusal::NothingToRedo => message!("nothing-to-redo"),
            Refusal::NothingToReview => message!("nothing-to-review"),
            Refusal::NoLine => message!("no-line"),
            Refusal::ComputersTurn => message!("computers-turn"),
            Refusal::NotComputersTurn => message!("not-computers-turn"),
            Refusal::NoSwap => message!("no-swap"),
            Refusal::NoBranch => message!("no-branch"),
            Refusal::NoSuchVariation(line) => message!("no-such-variation", line),
            Refusal::AlreadyMainLine => message!("already-main-line"),
            Refusal::TooManyVariations => {
                message!("too-many-variations", count = SavedGame::MAX_VARIATIONS)
            }
        }
    }
}
