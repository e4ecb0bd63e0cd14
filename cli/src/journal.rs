//! The results of a long run, appended as they are found so that a kill loses none.
//!
//! The first line has the kind, its version and the size of the board. Each other line has a result, a
//! space, and the result's CRC-32 in eight hexadecimal digits.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use connect4_ai::Size;
use connect4_output::{Lock, Output, disk, paths};

/// A power cut loses at most this much work.
const SYNC_EVERY: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug)]
pub struct Kind {
    /// What the run makes.
    pub name: &'static str,
    pub version: u32,
}

#[derive(Debug)]
pub struct Journal {
    file: File,
    /// Writes to the same file, and leaves no torn line on a full disk.
    lines: Output,
    lock: Lock,
    synced: Instant,
}

impl Journal {
    /// The journal of the file that will be written to `output`.
    pub fn path(output: &Path) -> PathBuf {
        output.with_added_extension("journal")
    }

    /// Opens or begins the journal of `output`, and keeps other runs out of it. Returns the results
    /// that it holds, each as `read` gives it.
    pub fn open<T>(
        kind: Kind,
        output: &Path,
        size: Size,
        read: impl Fn(&str) -> Option<T>,
    ) -> anyhow::Result<(Journal, Vec<T>)> {
        let path = &Journal::path(output);
        let cannot_use = || format!("cannot use the journal {}", path.display());
        let busy = || format!("another connect4 is making this {}", kind.name);
        let mut lock = Lock::acquire(path).ok().with_context(busy).with_context(cannot_use)?;
        let (file, text) = kind.open(&mut lock, size).with_context(cannot_use)?;
        // A torn, damaged or edited line is left out, and its work done again.
        let results = text.lines().filter_map(|line| line.rsplit_once(' '));
        let results = results.filter(|&(result, sum)| sum == checksum(result));
        let results = results.filter_map(|(result, _)| read(result)).collect();
        let lines = Output::file(file.try_clone().with_context(cannot_use)?, path);
        Ok((Journal { file, lines, lock, synced: Instant::now() }, results))
    }

    pub fn append(&mut self, result: &str) -> anyhow::Result<()> {
        self.lines.write_all(format!("{result} {}\n", checksum(result)).as_bytes())?;
        self.lines.flush()?;
        if self.synced.elapsed() >= SYNC_EVERY {
            self.synced = Instant::now();
            disk::sync(&self.file)
                .with_context(|| format!("cannot write to {}", self.lock.path().display()))?;
        }
        Ok(())
    }

    /// Removes the journal, once its work is saved.
    pub fn remove(self) -> anyhow::Result<()> {
        drop((self.file, self.lines));
        fs::remove_file(self.lock.path()).with_context(|| {
            format!("the work is saved, but {} remains", self.lock.path().display())
        })
    }
}

impl Kind {
    fn title(self) -> String {
        format!("connect4 {} journal", self.name)
    }

    fn open(self, lock: &mut Lock, size: Size) -> anyhow::Result<(File, String)> {
        let mut file = lock.open(File::options().create(true))?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let text = String::from_utf8_lossy(&bytes);
        let title = self.title();
        let header = format!("{title} {} {size}\n", self.version);
        if let Some(unwritten) = header.strip_prefix(&*text) {
            file.write_all(unwritten.as_bytes())?;
            paths::sync_folder_of(lock.path())?;
            return Ok((file, String::new()));
        }
        // Journals may be joined, but a key means another position on another board.
        let headers =
            text.lines().take(1).chain(text.lines().filter(|line| line.starts_with(&title)));
        if let Some(cause) = headers.filter_map(|line| self.check_header(line, size).err()).next() {
            bail!("{cause}: remove it, or choose another --output");
        }
        if !text.ends_with('\n') {
            file.write_all(b"\n")?;
        }
        Ok((file, text.into_owned()))
    }

    fn check_header(self, line: &str, size: Size) -> Result<(), String> {
        let mut fields = line.strip_prefix(&self.title()).unwrap_or_default().split_whitespace();
        let version = fields.next().and_then(|version| version.parse::<u32>().ok());
        match (version, fields.next().and_then(|size| size.parse::<Size>().ok())) {
            (Some(version), _) if version > self.version => {
                Err(format!("it has the newer version {version}"))
            }
            (Some(1..), Some(own)) if own == size => Ok(()),
            (Some(1..), Some(own)) => Err(format!("it is for a {own} {}", self.name)),
            _ => Err(format!("it is not a {} journal", self.name)),
        }
    }
}

fn checksum(fields: &str) -> String {
    format!("{:08x}", crc32fast::hash(fields.as_bytes()))
}
