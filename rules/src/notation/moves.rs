//! Move strings: digits from 1, or letters from `a`.

use std::fmt::{self, Write};

use connect4_board::{Column, DropError, Size};

use crate::{Game, MoveError, Position};

const START: &str = "start";

/// Why a move string was refused. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMovesError {
    /// A character names no column.
    #[error("move {number}: {found:?} is not a column")]
    NotAColumn {
        /// The move's number.
        number: usize,
        /// The character.
        found: char,
    },
    /// The column is out of range or full.
    #[error("move {number}: {cause}")]
    Illegal {
        /// The move's number.
        number: usize,
        /// What is wrong with it.
        cause: DropError,
    },
    /// The moves go on after the end of the game, or end a game that must go on.
    #[error("the game ended at move {number}")]
    Ended {
        /// The number of the move that ended it.
        number: usize,
    },
}

impl Game {
    /// The game that `moves` play from the empty board, red starting.
    ///
    /// # Errors
    /// If a move is unreadable or illegal.
    pub fn from_moves(size: Size, moves: &str) -> Result<Game, ParseMovesError> {
        let mut game = Game::new(size);
        game.play_moves(moves)?;
        Ok(game)
    }

    /// Plays a move string.
    ///
    /// # Errors
    /// If a move is unreadable or illegal. The game is then unchanged.
    pub fn play_moves(&mut self, moves: &str) -> Result<(), ParseMovesError> {
        if moves == START {
            return Ok(());
        }
        let mut game = self.clone();
        for (number, found) in (1..).zip(moves.chars()) {
            let index = match found {
                '1'..='9' => found as usize - '1' as usize,
                'a'..='z' => found as usize - 'a' as usize,
                _ => return Err(ParseMovesError::NotAColumn { number, found }),
            };
            game.play(Column::new(index)).map_err(|error| match error {
                MoveError::Drop(cause) => ParseMovesError::Illegal { number, cause },
                MoveError::GameOver => ParseMovesError::Ended { number: number - 1 },
            })?;
        }
        *self = game;
        Ok(())
    }
}

impl Position {
    /// The position that `moves` reach from the empty board.
    ///
    /// # Errors
    /// If a move is unreadable or illegal, or ends the game.
    pub fn from_moves(size: Size, moves: &str) -> Result<Position, ParseMovesError> {
        let game = Game::from_moves(size, moves)?;
        game.position().ok_or(ParseMovesError::Ended { number: game.moves().len() })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves().is_empty() {
            return f.write_str(START);
        }
        let first = if self.size().width() <= 9 { b'1' } else { b'a' };
        self.moves()
            .iter()
            .try_for_each(|column| f.write_char((first + column.index() as u8).into()))
    }
}
