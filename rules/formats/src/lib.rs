#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// An input goes one way through these modules. `split` cuts text into records, `forms` parses each
// and returns what it found, `join` puts the records of one game together, and `settle` decides the
// size, the turn and the first column.
mod error;
mod forms;
mod join;
mod metadata;
mod options;
mod plain;
mod reader;
mod reading;
mod record;
mod settle;
mod split;
mod value;
mod vocabulary;

pub use connect4_records::{Ending, SavedGame, SavedGameError, match_games};
pub use error::{Error, ErrorKind};
pub use options::{CellOrder, FirstRow, Format, Options, Remedy, with_remedies};
pub use reader::{NO_POSITION, Reader, read, read_array, read_value, read_values};
pub use reading::{Note, NoteKind, Reading};
pub use split::Pace;
pub use value::Value;
