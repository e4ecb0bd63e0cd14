#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod coded;
mod format;
mod huffman;
mod index;
mod ribbon;
mod section;

pub use format::{FormatError, Layout, MAX_BYTES, VERSION, blank, deeper_entry_bytes};
pub use index::{canonical, from_discs};
pub use section::{decode_score, encode_score};

/// The file of the built-in 7x6 book.
pub fn standard() -> &'static [u8] {
    include_bytes!("../7x6.book")
}
