#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// No group of modules uses a later group.

// Text, and what comes of reading it.
mod options;
mod error;
mod reading;
mod plain;
mod words;
mod lines;
mod value;

// What an input says beside its positions.
mod statement;
mod context;

// One position, in each form.
mod board;
mod moves;
mod move_list;
mod text;
mod kaggle;
mod pons;
mod structured;
mod table;

// Our own files.
pub mod match_games;
mod saved_game;

// A whole input.
mod stream;
mod reader;

pub use error::{Error, ErrorKind, Note, NoteKind};
pub use lines::Pace;
pub use options::{CellOrder, Format, Options, Remedy};
pub use reader::{Reader, read, read_array};
pub use reading::Reading;
pub use saved_game::{SavedGame, SavedGameError};
