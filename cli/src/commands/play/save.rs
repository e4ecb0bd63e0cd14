//! Saved games on disk. A file is replaced whole or not at all, and unasked only if it holds
//! what this game last read from it or wrote to it.

use std::{
    env,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use connect4_formats::SavedGame;
use connect4_rules::Color;

use super::{players::Players, timeline::Timeline};
use crate::output::atomic;

const DEFAULT_NAME: &str = "game.c4";
/// The longest game takes some 300 bytes.
const MAX_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    OwnSaveOnly,
    Anything,
}

#[derive(Debug, thiserror::Error)]
#[error("{} already exists and is not this game's save", .0.display())]
pub struct Occupied(PathBuf);

/// A file that holds the current game, and its text when it was last seen.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    text: String,
}

/// The game in a file, and its players if it names any.
pub fn load(path: &Path) -> anyhow::Result<(Timeline, Option<Players>, SaveFile)> {
    let context = || format!("cannot load {}", path.display());
    let text = read(path).with_context(context)?;
    let saved: SavedGame = text.parse().with_context(context)?;
    let player = |color| {
        let spec = saved.player(color).map(str::parse).transpose();
        spec.map_err(anyhow::Error::msg::<String>).with_context(context)
    };
    let (red, yellow) = (player(Color::Red)?, player(Color::Yellow)?);
    let mut timeline = Timeline::new(saved.game().clone());
    timeline.go_to(saved.shown());
    let players = (red.is_some() || yellow.is_some()).then(|| Players::seat(red, yellow, None));
    Ok((timeline, players, SaveFile { path: path.to_owned(), text }))
}

/// The path that a user typed, where no shell was there to expand `~/`.
pub fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}

/// Remembers which files are the current game's.
#[derive(Debug, Default)]
pub struct Saver {
    /// The latest is last.
    own: Vec<SaveFile>,
    /// The name that `--save` gave.
    autosave_name: Option<PathBuf>,
    /// Where `--save` keeps the current game.
    autosave_path: Option<PathBuf>,
}

impl Saver {
    pub fn new(autosave_name: Option<PathBuf>, loaded: Option<SaveFile>) -> Saver {
        let own = loaded.into_iter().collect();
        Saver { own, autosave_path: autosave_name.clone(), autosave_name }
    }

    /// Turns to another game, which may have come from a file.
    pub fn turn_to(&mut self, loaded: Option<SaveFile>) {
        *self = Saver::new(self.autosave_name.take(), loaded);
    }

    /// The file that the game was last in, or a name that is free.
    pub fn name_to_save(&self) -> PathBuf {
        let latest = self.own.last().map(|file| file.path.clone());
        latest.unwrap_or_else(|| free_name(Path::new(DEFAULT_NAME)))
    }

    /// The file that the game was last in, or the name that a first save gets.
    pub fn name_to_load(&self) -> &Path {
        self.own.last().map_or(Path::new(DEFAULT_NAME), |file| &file.path)
    }

    pub fn save(&mut self, path: &Path, text: String, overwrite: Overwrite) -> anyhow::Result<()> {
        self.write(path, &text, overwrite)?;
        self.own.retain(|file| !same_file(&file.path, path));
        self.own.push(SaveFile { path: path.to_owned(), text });
        Ok(())
    }

    /// Saves under the `--save` name, if there is one. Should that hold something else, such as
    /// the game before, it takes a numbered name beside it, and returns that.
    pub fn autosave(&mut self, text: String) -> anyhow::Result<Option<&Path>> {
        let (Some(name), Some(path)) = (self.autosave_name.clone(), self.autosave_path.clone())
        else {
            return Ok(None);
        };
        if self.own_text(&path) == Some(&text) {
            return Ok(None);
        }
        match self.save(&path, text.clone(), Overwrite::OwnSaveOnly) {
            Err(error) if error.is::<Occupied>() => {
                let path = free_name(&name);
                self.save(&path, text, Overwrite::OwnSaveOnly)?;
                Ok(Some(self.autosave_path.insert(path)))
            }
            result => result.map(|()| None),
        }
    }

    fn write(&self, path: &Path, text: &str, overwrite: Overwrite) -> anyhow::Result<()> {
        let holds_data = fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0);
        if holds_data && overwrite == Overwrite::OwnSaveOnly && self.own_text(path).is_none() {
            return Err(Occupied(path.to_owned()).into());
        }
        atomic::write(path, text.as_bytes())
            .with_context(|| format!("cannot save to {}", path.display()))
    }

    /// What `path` holds, if that is still what this game last saw there.
    fn own_text(&self, path: &Path) -> Option<&str> {
        let known = self.own.iter().find(|file| same_file(&file.path, path))?;
        (read(path).ok()? == known.text).then_some(&known.text)
    }
}

fn read(path: &Path) -> anyhow::Result<String> {
    // Opening a named pipe or a terminal would wait for ever.
    ensure!(fs::metadata(path)?.is_file(), "it is not an ordinary file");
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is too large to be a saved game");
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

/// `name`, or the first of `name-2`, `name-3` and so on that does not exist.
fn free_name(name: &Path) -> PathBuf {
    let mut path = name.to_owned();
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        let mut numbered = name.file_stem().unwrap_or_default().to_owned();
        numbered.push(format!("-{number}"));
        path = name
            .with_file_name(numbered)
            .with_added_extension(name.extension().unwrap_or_default());
    }
    path
}
