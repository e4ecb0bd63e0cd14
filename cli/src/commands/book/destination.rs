//! Writing a new book to its file.

use std::{fs, path::Path};

use anyhow::{Context, bail};
use connect4_ai::Book;
use connect4_output::{
    Files, Lock, already_exists, atomic,
    exit::{UsageError, warn},
};

use super::info;
use crate::book_file::read;

/// The file of a new book, which no other run may write. The book appears whole or not at all.
#[derive(Debug)]
pub struct Destination {
    lock: Lock,
    force: bool,
}

impl Destination {
    /// Fails now, and not after hours of work, if [`Destination::save`] is bound to. `others` are
    /// the command's other files. A file may exist at `path` already only with `force`, or if a
    /// run that `is_resumed` was killed just after it saved its book.
    pub fn reserve(
        path: &Path,
        force: bool,
        others: Files,
        is_resumed: bool,
    ) -> anyhow::Result<Destination> {
        let name = path.display();
        if path == Path::new("-") || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            bail!(UsageError(format!("{name} is not a regular file: name one for the book")));
        }
        others.writes([path]).check_apart()?;
        let lock = Lock::acquire(path)?;
        if path.exists() && !force && !(is_resumed && read(lock.read()).is_ok()) {
            return Err(already_exists(path));
        }
        atomic::check(&lock).with_context(|| format!("cannot create {name}"))?;
        Ok(Destination { lock, force })
    }

    pub fn path(&self) -> &Path {
        self.lock.path()
    }

    /// Writes `book`, and tells the user what it holds.
    pub fn save(&mut self, book: &Book) -> anyhow::Result<()> {
        self.write(book)?;
        let summary = info::summary(book, &info::plies(book));
        warn(format_args!("wrote {}: {summary}", self.path().display()));
        Ok(())
    }

    fn write(&mut self, book: &Book) -> anyhow::Result<()> {
        let path = self.path();
        if path.exists() && !self.force {
            let is_saved =
                read(self.lock.read()).is_ok_and(|found| found.as_bytes() == book.as_bytes());
            return if is_saved { Ok(()) } else { Err(already_exists(path)) };
        }
        atomic::replace(&mut self.lock, book.as_bytes())
            .with_context(|| format!("cannot write {}", self.path().display()))
    }
}
