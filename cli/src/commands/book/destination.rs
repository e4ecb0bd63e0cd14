//! Writing a new book to its file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use connect4_ai::Book;

use crate::{
    book_file::load,
    exit::UsageError,
    output::{already_exists, atomic},
};

/// Where a new book goes. It appears whole or not at all.
#[derive(Debug, clap::Args)]
pub struct Destination {
    /// The book file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Overwrite the output file if it exists
    #[arg(long)]
    force: bool,
}

impl Destination {
    /// Fails now, and not after hours of work, if [`save`](Destination::save) is bound to.
    ///
    /// A run that is `resumed` may have been killed just after it saved.
    pub fn check(&self, resumed: bool) -> anyhow::Result<()> {
        let (path, name) = (&self.output, self.output.display());
        if path == Path::new("-") || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            bail!(UsageError(format!("{name} is not a regular file: name one for the book")));
        }
        if path.exists() && !self.force && !(resumed && load(path).is_ok()) {
            return Err(already_exists(path));
        }
        atomic::check(path).with_context(|| format!("cannot create {name}"))
    }

    pub fn save(&self, book: &Book) -> anyhow::Result<()> {
        let path = &self.output;
        if path.exists() && !self.force {
            let is_saved = load(path).is_ok_and(|found| found.as_bytes() == book.as_bytes());
            return if is_saved { Ok(()) } else { Err(already_exists(path)) };
        }
        atomic::write(path, book.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))
    }
}
