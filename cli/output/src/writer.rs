//! Where answers go: standard output, or a file that is never overwritten unasked.

use std::{
    fmt::{self, Display},
    fs::{self, File},
    io::{self, BufWriter, IsTerminal, Write},
    path::Path,
};

use anyhow::{Context, anyhow};

use crate::{Lock, paths, whole_lines::WholeLines};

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
        Reserved::with_lock(Lock::acquire(path)?, force)
    }

    /// As [`Reserved::file`], for a file that is locked already.
    pub fn with_lock(lock: Lock, force: bool) -> anyhow::Result<Reserved> {
        let path = lock.path();
        let overwrites = force || is_stream(path);
        if !overwrites && path.symlink_metadata().is_ok() {
            return Err(already_exists(path));
        }
        if !path.exists() {
            paths::resolve(path).with_context(|| format!("cannot create {}", path.display()))?;
        }
        Ok(Reserved { lock: Some(lock), overwrites })
    }

    /// Creates the file, or empties it.
    pub fn open(self) -> anyhow::Result<Output> {
        let Some(mut lock) = self.lock else { return Ok(Output::stdout()) };
        let create = |path: &Path| {
            if self.overwrites { File::create(path) } else { File::create_new(path) }
        };
        let file = lock.open(create);
        let file = file.with_context(|| format!("cannot create {}", lock.path().display()))?;
        Ok(Output::file(file, lock))
    }
}

/// The error for a file that stands in the way of an output.
pub fn already_exists(path: &Path) -> anyhow::Error {
    anyhow!("{} already exists: pass --force to overwrite it", path.display())
}

/// Whether `path` is a device or a named pipe, which holds nothing that could be overwritten.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// A buffered writer whose errors name the file. Flush it at the end: dropping it loses errors.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    is_terminal: bool,
    /// It comes after the writer, so that it is released after the last write.
    _lock: Option<Lock>,
}

impl Output {
    /// Writes to standard output.
    pub fn stdout() -> Output {
        Output::new(io::stdout().is_terminal(), io::stdout(), "standard output".to_owned())
    }

    /// Writes to `file`, which is that of `lock`. If a write fails, it keeps its whole lines.
    pub fn file(file: File, lock: Lock) -> Output {
        let name = lock.path().display().to_string();
        let output = Output::new(file.is_terminal(), WholeLines::new(file), name);
        Output { _lock: Some(lock), ..output }
    }

    fn new(is_terminal: bool, stream: impl Write + Send + 'static, name: String) -> Output {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(stream) as _);
        Output { writer, name, is_terminal, _lock: None }
    }

    /// Writes the last line, and flushes.
    pub fn finish(mut self, line: impl Display) -> io::Result<()> {
        writeln!(self, "{line}")?;
        self.flush()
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
