//! The file that keeps a player's progress. Entries are only appended, so two runs can share it.

use std::{
    env,
    fs::{self, File},
    io::{self, Read, Write},
    path::PathBuf,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, ensure};
use connect4_session::progress::{Deed, Entry, HEADER, Progress};
use connect4_tui::is_at_terminal;
use encoding_rs_io::DecodeReaderBytes;

/// About a million entries.
const MAX_BYTES: u64 = 64 << 20;

#[derive(Debug, clap::Args)]
pub struct ProgressOption {
    /// Keep your ratings and your progress in this file [default: at a terminal, connect4/progress.txt in
    /// your data folder]
    #[arg(long, value_name = "FILE")]
    progress: Option<PathBuf>,
    /// Keep no progress
    #[arg(long, conflicts_with = "progress")]
    no_progress: bool,
}

impl ProgressOption {
    /// The file, if there is to be one. What a script plays is not the player's doing.
    pub fn for_playing(&self) -> anyhow::Result<Option<ProgressFile>> {
        if self.progress.is_some() || is_at_terminal() { self.for_reading() } else { Ok(None) }
    }

    pub fn for_reading(&self) -> anyhow::Result<Option<ProgressFile>> {
        let folder = || {
            env::var_os("CONNECT4_DATA")
                .map(PathBuf::from)
                .or(dirs::data_dir().map(|it| it.join("connect4")))
        };
        let path = self.progress.clone().or_else(|| Some(folder()?.join("progress.txt")));
        path.filter(|_| !self.no_progress).map(ProgressFile::open).transpose()
    }
}

#[derive(Debug)]
pub struct ProgressFile {
    path: PathBuf,
    /// What it held when it was opened, and the deeds that it has been given.
    pub progress: Progress,
    /// How many of a sitting's deeds it has been given.
    kept: usize,
}

impl ProgressFile {
    fn open(path: PathBuf) -> anyhow::Result<ProgressFile> {
        let read = || -> anyhow::Result<Progress> {
            let mut text = String::new();
            if path.try_exists()? {
                // Opening a named pipe would wait for ever.
                ensure!(path.is_file(), "it is not an ordinary file");
                ensure!(fs::metadata(&path)?.len() <= MAX_BYTES, "it is larger than 64 MB");
                DecodeReaderBytes::new(File::open(&path)?).read_to_string(&mut text)?;
            }
            Ok(text.parse()?)
        };
        let progress = read().with_context(|| {
            format!(
                "cannot read the progress in {} (--no-progress leaves it alone)",
                path.display()
            )
        })?;
        Ok(ProgressFile { path, progress, kept: 0 })
    }

    /// Appends those of a sitting's `deeds` that it has not been given yet.
    pub fn keep(&mut self, deeds: &[Deed]) -> anyhow::Result<()> {
        let entry = |deed: &Deed| Entry { time: now(), deed: deed.clone() };
        let entries = Vec::from_iter(deeds[self.kept..].iter().map(entry));
        if !entries.is_empty() {
            self.append(&entries)?;
            self.progress = Progress::new([self.progress.entries(), &entries].concat());
            self.kept = deeds.len();
        }
        Ok(())
    }

    pub fn append(&self, entries: &[Entry]) -> anyhow::Result<()> {
        let append = || -> anyhow::Result<()> {
            self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
            let mut file = File::options().create(true).read(true).append(true).open(&self.path)?;
            let mut old = Vec::new();
            file.read_to_end(&mut old)?;
            ensure!(!old.contains(&0), "it is not in UTF-8");
            let start = match old.last() {
                None => format!("{HEADER}\n"),
                Some(b'\n') => String::new(),
                Some(_) => "\n".to_owned(),
            };
            let text = entries.iter().fold(start, |text, entry| format!("{text}{entry}\n"));
            // A torn line would keep the whole file from being read.
            file.write_all(text.as_bytes())
                .or_else(|error: io::Error| file.set_len(old.len() as u64).and(Err(error)))?;
            Ok(())
        };
        if entries.is_empty() {
            return Ok(());
        }
        append().with_context(|| format!("cannot keep the progress in {}", self.path.display()))
    }
}

/// The seconds since 1970.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_secs())
}
