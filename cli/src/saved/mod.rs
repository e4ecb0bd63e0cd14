//! The files of games that `play` and `match` save, and that every command reads.

mod game;
pub mod match_games;

pub use game::SavedGame;
