#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod address;
pub mod match_games;
mod saved_game;

pub use saved_game::{SavedGame, SavedGameError};
