//! The note beside an unfinished output. It says what the answers cannot: the settings of the run,
//! and which file it read.
//!
//! It is `FILE.resume`, with one line of JSON:
//!
//! | Key | Value |
//! |---|---|
//! | `format`, `version` | `connect4 partial run` and 1. A newer version is refused |
//! | `settings` | `solve` or `analyze`; `--weak` and `--json` or `--csv`, if given; and `--size` |
//! | `input` | The `bytes` and `crc32` of the input if it is a regular file, and otherwise `null` |
//! | `reading` | The flags that say how to read the input. If it is absent, they are not compared |

use std::{
    fs::File,
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use connect4_output::paths;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::survey::Survey;

const FORMAT: &str = "connect4 partial run";
const VERSION: u64 = 1;
/// Far above the length of any note.
const MAX_BYTES: u64 = 64 << 10;

#[derive(Serialize, Deserialize)]
pub struct Note {
    format: String,
    version: u64,
    settings: String,
    /// `None` unless the input is a regular file.
    input: Option<Survey>,
    /// The flags that say how to read the input. The first release did not record them.
    reading: Option<String>,
}

impl Note {
    pub fn new(settings: String, reading: String, input: Option<Survey>) -> Note {
        let (format, reading) = (FORMAT.to_owned(), Some(reading));
        Note { format, version: VERSION, settings, input, reading }
    }

    /// The flags that decide the bytes of the output, as a user would write them.
    pub fn flags(&self) -> String {
        let reading = self.reading.as_deref().unwrap_or_default();
        format!("{} {reading}", self.settings).trim_end().to_owned()
    }

    /// Where the note of `output` is kept.
    pub fn path(output: &Path) -> PathBuf {
        output.with_added_extension("resume")
    }

    /// `None` if there is no note, or a run was killed before it could fill one in.
    pub fn read(path: &Path) -> anyhow::Result<Option<Note>> {
        let (mut bytes, name) = (Vec::new(), path.display());
        match File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes)) {
            Ok(0) => return Ok(None),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.with_context(|| format!("cannot read {name}"))?,
        };
        let not_a_note = || format!("{name} is not the note of a run: move it, or pass --force");
        let note: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        ensure!(note["format"] == FORMAT, not_a_note());
        let version = &note["version"];
        ensure!(version == VERSION, "{name} has version {version}, which needs a newer connect4");
        serde_json::from_value(note).ok().with_context(not_a_note).map(Some)
    }

    /// Returns once the note is on the disk.
    pub fn write(&self, path: &Path) -> anyhow::Result<()> {
        let write = || -> io::Result<()> {
            let mut file = File::create(path)?;
            file.write_all(format!("{}\n", serde_json::to_string(self)?).as_bytes())?;
            connect4_output::disk::sync(&file)?;
            paths::sync_folder_of(path)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Refuses to continue the run of the `earlier` note with other settings or another file.
    pub fn check_continues(&self, earlier: &Note) -> anyhow::Result<()> {
        let reads_alike = earlier.reading.is_none() || earlier.reading == self.reading;
        let is_alike = earlier.settings == self.settings && reads_alike;
        ensure!(is_alike, "it was begun as `{}`", earlier.flags());
        let [then, now] = [earlier, self].map(|note| note.input.map(|it| (it.bytes, it.crc32)));
        ensure!(then.is_none() || now.is_none() || then == now, "it was begun on other input");
        Ok(())
    }
}
