//! Reading a book from its file.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::Context;
use connect4_ai::{Book, BookError};

/// This many bytes are enough to tell a book from anything else.
const PREFIX_BYTES: u64 = 64;

/// Reads a book, and checks its structure and checksum.
pub fn load(path: &Path) -> anyhow::Result<Book> {
    read(File::open(path)).with_context(|| format!("cannot use the book {}", path.display()))
}

pub fn read(opened: io::Result<File>) -> anyhow::Result<Book> {
    let (mut file, mut bytes) = (opened?, Vec::new());
    (&mut file).take(PREFIX_BYTES).read_to_end(&mut bytes)?;
    // A file that is no book may be huge or endless, so the rest of it is not read.
    if !matches!(Book::from_bytes(bytes.clone()), Err(BookError::NotABook)) {
        file.read_to_end(&mut bytes)?;
    }
    Ok(Book::from_bytes(bytes)?)
}

/// The book at `path`, or else the built-in one.
pub fn load_or_standard(path: Option<&Path>) -> anyhow::Result<Book> {
    path.map_or_else(|| Ok(Book::standard()), load)
}
