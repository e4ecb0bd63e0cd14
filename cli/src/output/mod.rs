//! Where answers go: standard output, or a file that is never overwritten unasked.

pub mod atomic;
pub mod picture;
pub mod progress;
mod whole_lines;

use std::{
    fmt::Display,
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow};
use whole_lines::WholeLines;

const BUFFER_BYTES: usize = 64 << 10;

#[derive(Clone, Debug, clap::Args)]
pub struct OutputOptions {
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Overwrite the output file if it exists
    #[arg(long, requires = "output")]
    pub force: bool,
}

impl OutputOptions {
    /// The file to write, or `None` for standard output, which `-` also names.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Fails now if [`open`](OutputOptions::open) will find a file in its way.
    pub fn check_free(&self) -> anyhow::Result<()> {
        let taken = self.path().filter(|path| path.exists() && !self.force && !is_stream(path));
        taken.map_or(Ok(()), |path| Err(already_exists(path)))
    }

    pub fn open(&self) -> anyhow::Result<Output> {
        self.path().map_or_else(|| Ok(Output::stdout()), |path| Output::create(path, self.force))
    }
}

/// An empty file at `path`, where one may exist already only with `force`.
pub fn create(path: &Path, force: bool) -> anyhow::Result<File> {
    match if force { File::create(path) } else { File::create_new(path) } {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(already_exists(path)),
        file => file.with_context(|| format!("cannot create {}", path.display())),
    }
}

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
}

impl Output {
    pub fn stdout() -> Output {
        Output::new(io::stdout().is_terminal(), io::stdout(), "standard output".to_owned())
    }

    pub fn create(path: &Path, force: bool) -> anyhow::Result<Output> {
        Ok(Output::file(create(path, force || is_stream(path))?, path))
    }

    /// If a write fails, the file keeps its whole lines.
    pub fn file(file: File, path: &Path) -> Output {
        Output::new(file.is_terminal(), WholeLines::new(file), path.display().to_string())
    }

    fn new(is_terminal: bool, stream: impl Write + Send + 'static, name: String) -> Output {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(stream) as _);
        Output { writer, name, is_terminal }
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

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| self.named(error))
    }
}
