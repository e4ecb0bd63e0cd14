use std::{path::PathBuf, slice};

use anyhow::Context;

use super::options::NewBookOptions;
use crate::book_file;

/// Write a book again with its full plies in a few bits for each position
///
/// The book is proved first, unless --trust is given.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  connect4 book compress 6x5.book --output 6x5-small.book")]
pub struct Args {
    /// The book to compress
    file: PathBuf,
    #[command(flatten)]
    new_book: NewBookOptions,
}

pub fn run(Args { file, new_book }: Args) -> anyhow::Result<()> {
    let book = book_file::load(&file)?;
    let mut destination = new_book.reserve(slice::from_ref(&file), false)?;
    new_book.admit(&book, &file, &new_book.solver_for(book.size())?)?;
    destination.save(&book.compressed().context("the book is unsound")?)
}
