#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// No group of modules uses a later group.

// Text, and what comes of reading it.
mod error;
mod lines;
mod options;
mod plain;
mod reading;
mod value;
mod words;

// What an input says beside its positions.
mod context;
mod statement;

// One position, in each form.
mod board;
mod kaggle;
mod move_list;
mod moves;
mod pons;
mod structured;
mod table;
mod text;

// Our own files.
pub mod match_games;
mod saved_game;

// A whole input.
mod reader;
mod stream;

pub use error::{Error, ErrorKind, Note, NoteKind};
pub use lines::Pace;
pub use options::{CellOrder, Format, Options, Remedy};
pub use reader::{Reader, read, read_array};
pub use reading::Reading;
pub use saved_game::{SavedGame, SavedGameError};
