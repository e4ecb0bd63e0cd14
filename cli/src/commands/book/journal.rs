//! The scores of an unfinished book, appended as they are found so that a killed run loses none.
//!
//! A line says only that a position has a score. That holds whatever the order, the ply, the
//! settings or the solver's version, so any run on the same size of board, with the same length of
//! line, can use all of it.
//!
//! The first line is `connect4 book journal 2 6x5`, with the version and the size. Each other line
//! has a position's key in hexadecimal, its score, the nodes that it took, and the CRC-32 of the
//! text before the last space in eight hexadecimal digits.

use std::{
    collections::HashMap,
    fs::{self, File},
    io::{Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, bail};
use connect4_ai::{Position, Score, Size};
use connect4_output::{Lock, Output, disk, exit::warn, paths};
use connect4_rules::text::count;

use super::workers::SolvedPosition;

const TITLE: &str = "connect4 book journal";
/// Version 1 differs only in that its size has no length of line.
const VERSION: u32 = 2;
/// A power cut loses at most this much work.
const SYNC_EVERY: Duration = Duration::from_secs(30);

pub struct Journal {
    file: File,
    /// Writes to the same file, and leaves no torn line on a full disk.
    lines: Output,
    lock: Lock,
    synced: Instant,
}

/// The score and the node count of each position that earlier runs solved, by its key.
pub struct Recalled(HashMap<u128, (Score, u64)>);

impl Journal {
    /// The journal of the book that will be written to `output`.
    pub fn path(output: &Path) -> PathBuf {
        output.with_added_extension("journal")
    }

    /// Opens or begins the journal of `output`, and keeps other runs out of it.
    pub fn open(output: &Path, size: Size) -> anyhow::Result<(Journal, Recalled)> {
        let path = &Journal::path(output);
        let cannot_use = || format!("cannot use the journal {}", path.display());
        let lock = Lock::acquire(path).ok().context("another connect4 is making this book");
        let mut lock = lock.with_context(cannot_use)?;
        let (file, recalled) = open(&mut lock, size).with_context(cannot_use)?;
        if !recalled.0.is_empty() {
            let solved = count(recalled.0.len(), "position");
            warn(format_args!("resuming from {}, with {solved} solved", path.display()));
        }
        let lines = Output::file(file.try_clone().with_context(cannot_use)?, path);
        Ok((Journal { file, lines, lock, synced: Instant::now() }, recalled))
    }

    pub fn append(&mut self, solved: &SolvedPosition) -> anyhow::Result<()> {
        let fields = format!("{:x} {} {}", solved.position.key(), solved.score, solved.nodes);
        let line = format!("{fields} {}\n", checksum(&fields));
        self.lines.write_all(line.as_bytes())?;
        self.lines.flush()?;
        if self.synced.elapsed() >= SYNC_EVERY {
            self.synced = Instant::now();
            disk::sync(&self.file)
                .with_context(|| format!("cannot write to {}", self.lock.path().display()))?;
        }
        Ok(())
    }

    /// Removes the journal, once the book is saved.
    pub fn remove(self) -> anyhow::Result<()> {
        drop((self.file, self.lines));
        fs::remove_file(self.lock.path()).with_context(|| {
            format!("the book is written, but {} remains", self.lock.path().display())
        })
    }
}

impl Recalled {
    pub fn get(&self, position: &Position) -> Option<SolvedPosition> {
        let &(score, nodes) = self.0.get(&position.key())?;
        Some(SolvedPosition { position: *position, score, nodes })
    }
}

fn open(lock: &mut Lock, size: Size) -> anyhow::Result<(File, Recalled)> {
    let mut file = lock.open(File::options().create(true))?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    let header = format!("{TITLE} {VERSION} {size}\n");
    if let Some(unwritten) = header.strip_prefix(&*text) {
        file.write_all(unwritten.as_bytes())?;
        paths::sync_folder_of(lock.path())?;
        return Ok((file, Recalled(HashMap::new())));
    }
    // Journals may be joined, but a key means another position on another board.
    let headers = text.lines().take(1).chain(text.lines().filter(|line| line.starts_with(TITLE)));
    if let Some(cause) = headers.filter_map(|line| check_header(line, size).err()).next() {
        bail!("{cause}: remove it, or choose another --output");
    }
    if !text.ends_with('\n') {
        file.write_all(b"\n")?;
    }
    // A torn, damaged or edited line is left out, and its position solved again.
    Ok((file, Recalled(text.lines().filter_map(read_line).collect())))
}

fn check_header(line: &str, size: Size) -> Result<(), String> {
    let mut fields = line.strip_prefix(TITLE).unwrap_or_default().split_whitespace();
    let version = fields.next().and_then(|version| version.parse::<u32>().ok());
    match (version, fields.next().and_then(|size| size.parse::<Size>().ok())) {
        (Some(version), _) if version > VERSION => {
            Err(format!("it has the newer version {version}"))
        }
        (Some(1..), Some(own)) if own == size => Ok(()),
        (Some(1..), Some(own)) => Err(format!("it has scores for a {own} book")),
        _ => Err("it is not a book journal".to_owned()),
    }
}

fn read_line(line: &str) -> Option<(u128, (Score, u64))> {
    let (fields, _) = line.rsplit_once(' ').filter(|&(fields, sum)| sum == checksum(fields))?;
    let mut fields = fields.split(' ');
    let key = u128::from_str_radix(fields.next()?, 16).ok()?;
    Some((key, (Score::new(fields.next()?.parse().ok()?), fields.next()?.parse().ok()?)))
}

fn checksum(fields: &str) -> String {
    format!("{:08x}", crc32fast::hash(fields.as_bytes()))
}
