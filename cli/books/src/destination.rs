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
    output::{Files, Lock, already_exists, atomic},
};

#[derive(Debug, clap::Args)]
pub struct DestinationOptions {
    /// The book file to write
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Overwrite the output file if it exists
    #[arg(long)]
    force: bool,
}

/// The file of a new book, which no other run may write. The book appears whole or not at all.
pub struct Destination {
    lock: Lock,
    force: bool,
}

impl DestinationOptions {
    /// Fails now, and not after hours of work, if [`Destination::save`] is bound to. `others` are
    /// the command's other files.
    ///
    /// A run that `is_resumed` may find its own book there, if it was killed just after it saved.
    pub fn reserve(&self, others: Files, is_resumed: bool) -> anyhow::Result<Destination> {
        let (path, name) = (&self.output, self.output.display());
        if path == Path::new("-") || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            bail!(UsageError(format!("{name} is not a regular file: name one for the book")));
        }
        others.writes([path]).check_apart()?;
        let lock = Lock::acquire(path)?;
        if path.exists() && !self.force && !(is_resumed && load(path).is_ok()) {
            return Err(already_exists(path));
        }
        atomic::check(path).with_context(|| format!("cannot create {name}"))?;
        Ok(Destination { lock, force: self.force })
    }
}

impl Destination {
    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    pub fn save(&mut self, book: &Book) -> anyhow::Result<()> {
        let path = self.path();
        if path.exists() && !self.force {
            let is_saved = load(path).is_ok_and(|found| found.as_bytes() == book.as_bytes());
            return if is_saved { Ok(()) } else { Err(already_exists(path)) };
        }
        atomic::replace(&mut self.lock, book.as_bytes())
            .with_context(|| format!("cannot write {}", self.path().display()))
    }
}
