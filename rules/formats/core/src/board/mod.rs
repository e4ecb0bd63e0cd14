//! From the cells of a board to a game: what the symbols mean, which way the cells run, and whose
//! turn it is.

pub mod cells;
mod legends;
pub mod numbers;
pub mod picture;
pub mod planes;
pub mod side;

use connect4_rules::{GameSetupError, ParseGridError, SetupError};

use crate::{
    error::{Error, ErrorKind},
    options::Remedy,
};

/// The library's refusal of a board, with advice.
pub fn refusal(error: &ParseGridError) -> Error {
    let advice = match error {
        ParseGridError::Ragged { .. } | ParseGridError::RaggedRow { .. } => {
            "; give every row as many cells"
        }
        ParseGridError::Symbol { .. } => "; use one symbol for each, such as x, o and a dot",
        ParseGridError::Board(SetupError::Floating(_)) => "; move it down, or fill the gap",
        ParseGridError::Game(GameSetupError::Counts { .. }) => {
            "; the sides take turns, so they differ by one at most"
        }
        ParseGridError::Game(GameSetupError::TwoWinners) => "; a game ends at the first four",
        ParseGridError::Game(GameSetupError::TwoWinnersOn(_)) => "; a game ends at the first",
        ParseGridError::Game(
            GameSetupError::PlayedOn(_) | GameSetupError::PlayedAfterWinOn(..),
        ) => "; take that move back",
        ParseGridError::Game(GameSetupError::WrongTurn(_)) => ", so the other side is",
        _ => "",
    };
    let refusal = Error::new(ErrorKind::Board, format!("{error}{advice}"));
    match *error {
        ParseGridError::Game(GameSetupError::WrongTurn(side)) => {
            refusal.with(Remedy::ToMove(side.opponent()))
        }
        ParseGridError::OtherSideToMove(side) => refusal.with(Remedy::ToMove(side)),
        _ => refusal,
    }
}
