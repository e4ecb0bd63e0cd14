#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod address;
mod ending;
pub mod match_games;
mod saved_game;

pub use ending::Ending;
pub use saved_game::{SavedGame, SavedGameError};
