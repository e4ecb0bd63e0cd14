//! The bytes of a book, as `docs/book-format.md` specifies them.

mod coded;
mod huffman;
mod index;
mod layout;
mod ribbon;
mod section;

pub use index::{canonical, from_discs};
pub use layout::{Layout, blank, deeper_entry_bytes};
pub use section::{decode_score, encode_score};
