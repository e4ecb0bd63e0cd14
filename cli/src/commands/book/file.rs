//! Reading and writing book files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use connect4_ai::{Book, BookError};

use crate::exit::UsageError;

/// Enough to tell a book from anything else.
const PREFIX_BYTES: u64 = 64;

/// The book in a file, checked.
pub fn load(path: &Path) -> anyhow::Result<Book> {
    let read = || -> anyhow::Result<Book> {
        let (mut file, mut bytes) = (File::open(path)?, Vec::new());
        (&mut file).take(PREFIX_BYTES).read_to_end(&mut bytes)?;
        // A wrong file may be huge or endless.
        if !matches!(Book::from_bytes(bytes.clone()), Err(BookError::NotABook)) {
            file.read_to_end(&mut bytes)?;
        }
        Ok(Book::from_bytes(bytes)?)
    };
    read().with_context(|| format!("cannot use the book {}", path.display()))
}

pub fn load_or_standard(path: Option<&Path>) -> anyhow::Result<Book> {
    path.map_or_else(|| Ok(Book::standard()), load)
}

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
            return Err(self.exists());
        }
        self.temporary().map(drop).with_context(|| format!("cannot create {name}"))
    }

    pub fn save(&self, book: &Book) -> anyhow::Result<()> {
        let path = &self.output;
        if path.exists() && !self.force {
            let is_saved = load(path).is_ok_and(|found| found.as_bytes() == book.as_bytes());
            return if is_saved { Ok(()) } else { Err(self.exists()) };
        }
        let write = || -> io::Result<()> {
            let mut file = self.temporary()?;
            file.as_file_mut().write_all(book.as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    fn exists(&self) -> anyhow::Error {
        anyhow::anyhow!("{} already exists: pass --force to overwrite it", self.output.display())
    }

    fn temporary(&self) -> io::Result<tempfile::NamedTempFile> {
        let folder = self.output.parent().unwrap_or(Path::new("."));
        // Opened like any other file, so that it has the usual permissions and not private ones.
        tempfile::Builder::new().make_in(folder, |path| File::create_new(path))
    }
}
