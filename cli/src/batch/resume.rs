//! An output file that a killed run can continue.
//!
//! The answers are their own journal: each is a whole line, and begins with its position. Beside
//! them, a note says what the lines cannot: the settings, and which file was read. It is written
//! before the first answer and removed after the last, so no moment is a bad one to be killed.

use std::{
    fs::{self, File, TryLockError},
    io::{BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use super::{Entries, Entry, Question, Survey};
use crate::{
    exit::{Status, warn},
    output::{self, Output, progress},
    words::count,
};

const FORMAT: &str = "connect4 partial run";
const VERSION: u64 = 1;
/// Far above the length of any answer or note.
const MAX_LINE_BYTES: u64 = 64 << 10;
const MEND: &str = "pass --force in place of --resume to start again";

/// Recognises the lines of an earlier run.
pub trait Answers {
    /// The flags that decide the bytes of the answers, as a user would write them.
    fn settings(&self) -> String;

    /// `None` if `line` is not an answer to `question`; else whether that was found in full.
    fn recognise(&self, question: &Question, line: &str) -> Option<Status>;
}

pub struct Run {
    path: PathBuf,
    note_path: PathBuf,
    /// Locked for as long as the run lasts.
    note: File,
    /// What an earlier run left in the note.
    earlier: Option<Value>,
    current: Value,
}

impl Run {
    /// Claims the output file `path`. With `force`, whatever is in the note's place may go.
    pub fn claim(
        path: &Path,
        settings: String,
        input: Option<Survey>,
        force: bool,
    ) -> anyhow::Result<Run> {
        ensure!(!path.is_dir(), "{} is a folder: name a file to write", path.display());
        let note_path = path.with_added_extension("resume");
        let mut options = File::options();
        let note = (options.read(true).write(true).create(true).truncate(false).open(&note_path))
            .with_context(|| format!("cannot create {}", path.display()))?;
        // A file system without locks gives another error, and is used all the same.
        if let Err(TryLockError::WouldBlock) = note.try_lock() {
            bail!("another run is writing {}", path.display());
        }
        let earlier = if force { None } else { read_note(&note, &note_path)? };
        let input = input.map(|input| json!({ "bytes": input.bytes, "crc32": input.crc32 }));
        let current =
            json!({ "format": FORMAT, "version": VERSION, "settings": settings, "input": input });
        Ok(Run { path: path.to_owned(), note_path, note, earlier, current })
    }

    /// Begins with an empty file.
    pub fn start(&mut self, force: bool) -> anyhow::Result<Output> {
        if self.earlier.is_some() && self.path.exists() {
            let name = self.path.display();
            bail!(
                "{name} holds an unfinished run: pass --resume to continue it, or --force to overwrite it"
            );
        }
        let file = output::create(&self.path, force)?;
        self.earlier = None;
        self.write_note().with_context(|| format!("cannot write {}", self.note_path.display()))?;
        Ok(Output::file(file, &self.path))
    }

    fn write_note(&mut self) -> std::io::Result<()> {
        self.note.set_len(0)?;
        self.note.rewind()?;
        self.note.write_all(format!("{}\n", self.current).as_bytes())?;
        self.note.sync_all()
    }

    /// Takes from `entries` those that the file answers, and opens it for the rest. The status is
    /// that of the entries taken. The file is not changed unless they all match.
    pub fn resume(
        &mut self,
        entries: &mut Entries,
        answers: &impl Answers,
    ) -> anyhow::Result<(Output, Status)> {
        let Ok(metadata) = fs::metadata(&self.path) else {
            return Ok((self.start(false)?, Status::Complete));
        };
        if self.earlier.is_none() && metadata.len() == 0 {
            return Ok((self.start(true)?, Status::Complete));
        }
        let cannot = format!("cannot resume {}", self.path.display());
        self.check_note().context(cannot.clone())?;
        let mut file =
            File::options().read(true).write(true).open(&self.path).context(cannot.clone())?;
        let mut kept = Kept { lines: 0, bytes: 0, status: Status::Complete };
        kept.read(&file, entries, answers).context(cannot.clone())?;
        if self.earlier.is_none() {
            let is_whole = kept.bytes == metadata.len() && kept.next_line(entries)?.is_none();
            ensure!(is_whole, "{cannot}: it is not from an unfinished run on this input; {MEND}");
            warn(format_args!("{} already answers this input", self.path.display()));
        } else {
            file.set_len(kept.bytes).context(cannot.clone())?;
            let kept = count(kept.lines, "line");
            warn(format_args!("resuming {} after {kept}", self.path.display()));
        }
        file.seek(SeekFrom::End(0)).context(cannot)?;
        Ok((Output::file(file, &self.path), kept.status))
    }

    fn check_note(&self) -> anyhow::Result<()> {
        let Some(earlier) = &self.earlier else { return Ok(()) };
        let settings = earlier["settings"].as_str().unwrap_or_default();
        ensure!(self.current["settings"] == settings, "it was begun as `{settings}`; {MEND}");
        let (then, now) = (&earlier["input"], &self.current["input"]);
        ensure!(
            then.is_null() || now.is_null() || then == now,
            "it was begun on other input; {MEND}"
        );
        Ok(())
    }

    /// Makes sure that the answers are on the disk, and removes the note.
    pub fn finish(self) -> anyhow::Result<()> {
        let synced = File::options().write(true).open(&self.path).and_then(|file| file.sync_all());
        synced.with_context(|| format!("cannot write to {}", self.path.display()))?;
        fs::remove_file(&self.note_path)
            .with_context(|| format!("cannot remove {}", self.note_path.display()))
    }

    /// Ends a run that failed with `error`. One that wrote nothing leaves nothing behind.
    pub fn abandon(self, error: anyhow::Error) -> anyhow::Error {
        if fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() == 0) {
            let _ = fs::remove_file(&self.path).and_then(|()| fs::remove_file(&self.note_path));
            return error;
        }
        let name = self.path.display();
        anyhow::anyhow!("{error:#}; the answers so far are in {name}, and --resume continues them")
    }
}

impl Drop for Run {
    /// Claiming creates the note, to lock it. If it was never filled in, it must not stay.
    fn drop(&mut self) {
        if self.note.metadata().is_ok_and(|metadata| metadata.len() == 0) {
            let _ = fs::remove_file(&self.note_path);
        }
    }
}

fn read_note(file: &File, path: &Path) -> anyhow::Result<Option<Value>> {
    let (mut bytes, name) = (Vec::new(), path.display());
    let read = file.take(MAX_LINE_BYTES).read_to_end(&mut bytes);
    if read.with_context(|| format!("cannot read {name}"))? == 0 {
        return Ok(None);
    }
    let note: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    ensure!(note["format"] == FORMAT, "{name} is not the note of a run: move it, or pass --force");
    let version = &note["version"];
    ensure!(version == VERSION, "{name} has version {version}, which needs a newer connect4");
    Ok(Some(note))
}

/// The part of an earlier run's file that stands.
struct Kept {
    lines: usize,
    bytes: u64,
    status: Status,
}

impl Kept {
    fn read(
        &mut self,
        file: &File,
        entries: &mut Entries,
        answers: &impl Answers,
    ) -> anyhow::Result<()> {
        let _progress = progress::spinner("checking the answers so far");
        let (mut reader, mut line) = (BufReader::new(file), Vec::new());
        loop {
            line.clear();
            reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            // A kill can tear the last line, and a power cut can leave zeros for the last blocks.
            if !line.ends_with(b"\n") || line.contains(&0) {
                return Ok(());
            }
            let (text, number) = (String::from_utf8_lossy(&line), self.lines + 1);
            let status = match self.next_line(entries)? {
                Some(Entry::Ask(question)) => answers.recognise(&question, &text),
                Some(Entry::Ready(reply)) => (reply.text == text).then_some(Status::Complete),
                None => bail!("it is longer than the input, so it is for other input; {MEND}"),
            };
            match status {
                Some(Status::Complete) => {}
                Some(Status::Incomplete) => {
                    warn(format_args!("line {number} of the output was not solved in time"));
                    self.status = Status::Incomplete;
                }
                None => bail!("its line {number} is for other input or settings; {MEND}"),
            }
            self.lines += 1;
            self.bytes += line.len() as u64;
        }
    }

    /// The next entry that has a line in the output. Refusals are reported again on the way.
    fn next_line(&mut self, entries: &mut Entries) -> anyhow::Result<Option<Entry>> {
        for entry in entries {
            let entry = entry?;
            if let Entry::Ready(reply) = &entry {
                reply.messages.iter().for_each(warn);
                if reply.failed {
                    self.status = Status::Incomplete;
                }
                if reply.text.is_empty() {
                    continue;
                }
            }
            return Ok(Some(entry));
        }
        Ok(None)
    }
}
