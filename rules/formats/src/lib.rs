#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod lines;
pub mod match_games;
mod options;
mod outcome;
mod reader;
mod saved_game;
mod source;
mod stream;
mod table;
mod value_reader;

pub use connect4_formats_core::{
    error::{ErrorKind, NoteKind},
    options::{CellOrder, Format, Remedy},
};
pub use lines::Pace;
pub use options::Options;
pub use outcome::{Error, Note, Reading};
pub use reader::{Reader, read, read_array};
pub use saved_game::{SavedGame, SavedGameError};

/// What the Python and npm packages share with this crate. It is no part of the public API.
#[doc(hidden)]
pub mod internal {
    pub use connect4_formats_core::value::Value;

    use crate::{CellOrder, Format};
    pub use crate::{reader::text_reader, value_reader::ValueReader};

    /// Each format, by the name that an argument gives it.
    pub const FORMATS: [(&str, Format); 7] = [
        ("moves", Format::Moves),
        ("scored", Format::Scored),
        ("columns", Format::Columns),
        ("grid", Format::Grid),
        ("json", Format::Json),
        ("csv", Format::Csv),
        ("pons", Format::Pons),
    ];

    /// Each order of an array's cells, by its name.
    pub const CELL_ORDERS: [(&str, CellOrder); 2] =
        [("rows", CellOrder::Rows), ("columns", CellOrder::Columns)];
}
