//! Where answers go: standard output, or a file that is never overwritten unasked, and then
//! only by a whole one.

use std::{
    fmt::{self, Display},
    fs::{self, File},
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anyhow::{Context, anyhow};
use same_file::Handle;

use crate::{Lock, atomic::Draft, paths, whole_lines::WholeLines};

const BUFFER_BYTES: usize = 64 << 10;

/// An output that no other run is writing, and that no existing file stands in the way of.
#[derive(Debug)]
pub struct Reserved {
    /// `None` for standard output.
    lock: Option<Lock>,
    overwrites: bool,
}

impl Reserved {
    /// Standard output, which needs no lock.
    pub fn stdout() -> Reserved {
        Reserved { lock: None, overwrites: false }
    }

    /// A file may exist at `path` already only with `force`.
    pub fn file(path: &Path, force: bool) -> anyhow::Result<Reserved> {
        let lock = Lock::acquire(path)?;
        let overwrites = force || is_stream(path);
        if !overwrites && path.symlink_metadata().is_ok() {
            return Err(already_exists(path));
        }
        if !path.exists() {
            paths::resolve(path).with_context(|| format!("cannot create {}", path.display()))?;
        }
        Ok(Reserved { lock: Some(lock), overwrites })
    }

    /// Creates the file. One that holds data stays as it is until [`Output::close`].
    pub fn open(self) -> anyhow::Result<Output> {
        let Some(mut lock) = self.lock else { return Ok(Output::stdout()) };
        let name = lock.path().display().to_string();
        let open = || -> anyhow::Result<Output> {
            let (file, draft) = if is_stream(lock.path()) {
                (File::create(lock.path())?, None)
            } else if self.overwrites && holds_data(lock.path()) {
                let draft = Draft::begin(&lock)?;
                (draft.file().try_clone()?, Some(draft))
            } else {
                (lock.open(File::options().create(true).create_new(!self.overwrites))?, None)
            };
            Ok(Output { draft, lock: Some(lock), ..Output::file(file, name.as_ref()) })
        };
        open().with_context(|| format!("cannot create {name}"))
    }
}

/// The error for a run with no answer to put in the place of the file `name`.
pub fn nothing_to_write(name: impl Display) -> anyhow::Error {
    anyhow!("there is no answer to write, so {name} is left as it was")
}

/// Whether `path` is a regular file with something in it to lose.
pub fn holds_data(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// The error for a file that stands in the way of an output.
pub fn already_exists(path: &Path) -> anyhow::Error {
    anyhow!("{} already exists: pass --force to overwrite it", path.display())
}

/// Whether `path` is a device or a named pipe, which holds nothing that could be overwritten.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// A buffered writer whose errors name the file. Close it at the end: dropping it loses errors, and
/// replaces no file.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    is_terminal: bool,
    /// What is being written, if it is to replace the file of the lock.
    draft: Option<Draft>,
    /// It comes last, so that it is released after the last write.
    lock: Option<Lock>,
}

impl Output {
    /// Writes to standard output.
    pub fn stdout() -> Output {
        let name = "standard output";
        let file = Handle::stdout().and_then(|handle| handle.as_file().try_clone());
        match file.ok().filter(|file| file.metadata().is_ok_and(|found| found.is_file())) {
            Some(file) => Output::file(file, name.as_ref()),
            None => Output::new(io::stdout().is_terminal(), io::stdout(), name.to_owned()),
        }
    }

    /// Writes to `file`, which is open at `path`. If a write fails, it keeps its whole lines.
    pub fn file(file: File, path: &Path) -> Output {
        Output::new(file.is_terminal(), WholeLines::new(file), path.display().to_string())
    }

    fn new(is_terminal: bool, stream: impl Write + Send + 'static, name: String) -> Output {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(stream) as _);
        Output { writer, name, is_terminal, draft: None, lock: None }
    }

    /// Writes the last line, and closes.
    pub fn finish(mut self, line: impl Display) -> anyhow::Result<()> {
        writeln!(self, "{line}")?;
        self.close()
    }

    /// Ends an output that is whole. It replaces the old file now, unless it is empty.
    pub fn close(mut self) -> anyhow::Result<()> {
        self.flush()?;
        let (Some(draft), Some(lock)) = (self.draft.take(), &mut self.lock) else { return Ok(()) };
        if draft.file().metadata()?.len() == 0 {
            return Err(nothing_to_write(&self.name));
        }
        draft.install(lock).with_context(|| format!("cannot replace {}", self.name))
    }

    /// Ends an output that has no answer in it, and so replaces no file.
    pub fn close_unanswered(self) -> anyhow::Result<()> {
        if self.draft.is_some() { Err(nothing_to_write(&self.name)) } else { self.close() }
    }

    /// Whether a person is reading.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("cannot write to {}: {error}", self.name))
    }
}

impl fmt::Debug for Output {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Output").field("name", &self.name).finish_non_exhaustive()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.named(error))
    }
}
