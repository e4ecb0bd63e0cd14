//! Writing a new book to its file.

use std::{fs, path::Path};

use anyhow::{Context, bail};
use connect4_ai::Book;
use connect4_output::{
    Files, Lock, already_exists, atomic,
    exit::{UsageError, warn},
};

use super::{file::read, info, journal::Journal};

/// The file of a new book, which no other run may write. The book appears whole or not at all.
#[derive(Debug)]
pub struct Destination {
    lock: Lock,
    force: bool,
}

impl Destination {
    /// Fails now, and not after hours of work, if [`Destination::save`] is bound to. `others` are
    /// the command's other files. A file may exist at `path` already only with `force`.
    pub fn reserve(path: &Path, force: bool, others: Files) -> anyhow::Result<Destination> {
        Destination::lock(path, force, others, false)
    }

    /// As [`Destination::reserve`], for a run that keeps a journal beside the book.
    pub fn reserve_with_journal(
        path: &Path,
        force: bool,
        others: Files,
    ) -> anyhow::Result<Destination> {
        let journal = Journal::path(path);
        Destination::lock(path, force, others.writes([&journal]), journal.exists())
    }

    /// A run that `is_resumed` may find its own book there, if it was killed just after it saved.
    fn lock(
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

    pub(super) fn path(&self) -> &Path {
        self.lock.path()
    }

    /// Writes `book`, and tells the user what it holds.
    pub fn save(&mut self, book: &Book) -> anyhow::Result<()> {
        self.write(book)?;
        warn(format_args!(
            "wrote {}: {}",
            self.path().display(),
            info::summary(book, &info::plies(book))
        ));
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
