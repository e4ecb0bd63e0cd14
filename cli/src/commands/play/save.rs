//! Saved games on disk. A file is replaced whole or not at all. Without the user's consent, it is
//! replaced only if it holds what this game last read from it or wrote to it.

use std::{
    env,
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use connect4_formats::SavedGame;
use connect4_output::{Files, Lock, atomic, holds_data};
use connect4_rules::Size;
use connect4_session::{Controller, Players, Session, Timeline};
use connect4_tui::{Host, Overwrite, SaveStatus};
use encoding_rs_io::DecodeReaderBytes;

use crate::{options::BookSize, progress_file::ProgressFile};

const DEFAULT_NAME: &str = "game.c4";
/// The longest game, with as many variations as it can have, takes some 140 KB.
const MAX_BYTES: u64 = 1 << 20;

/// Saves and loads the games of one session.
#[derive(Debug, Default)]
pub struct Saver {
    /// The file of `--book`, which no save may replace.
    book: Option<PathBuf>,
    book_size: BookSize,
    /// The files that hold a game of this session, with the latest last.
    own_files: Vec<OwnFile>,
    /// The name that `--save` gave.
    autosave_name: Option<PathBuf>,
    /// The numbered file that stands in for that name, and the round whose game it holds.
    numbered: Option<(PathBuf, usize)>,
    /// These keep other runs from the files that `--save` is writing.
    locks: Vec<Lock>,
    pub progress: Option<ProgressFile>,
}

#[derive(Debug)]
struct OwnFile {
    path: PathBuf,
    /// Its text when it was last read or written.
    text: String,
    /// The round whose game it holds.
    round: usize,
}

impl Saver {
    pub fn new(book: Option<PathBuf>, book_size: BookSize) -> Saver {
        Saver { book, book_size, ..Saver::default() }
    }

    /// Reads the first game of the session, and its players if it names any.
    pub fn load_first(&mut self, path: &Path) -> anyhow::Result<(Timeline, Option<Players>)> {
        let (saved, text) = self.read_game(path)?;
        let players = Players::of_saved(&saved).with_context(|| cannot_load(path))?;
        self.remember(path, text, 0);
        Ok((Timeline::from(&saved), players))
    }

    /// Saves to `path` now, and again at each `autosave`.
    pub fn start_autosave(
        &mut self,
        path: &Path,
        session: &Session,
        overwrite: Overwrite,
    ) -> anyhow::Result<SaveStatus> {
        self.locks.push(Lock::acquire(path)?);
        self.autosave_name = Some(path.to_owned());
        self.save_to(path, session, overwrite)
    }

    fn save_to(
        &mut self,
        path: &Path,
        session: &Session,
        overwrite: Overwrite,
    ) -> anyhow::Result<SaveStatus> {
        let held = self.locks.iter().position(|lock| is_same_file(lock.path(), path));
        // The file is locked before it is looked at, so that no other run can fill it in between.
        let mut brief_lock = held.is_none().then(|| Lock::acquire(path)).transpose()?;
        let is_own = |lock| self.own_text(path, session, lock).is_some();
        let is_foreign = holds_data(path) && !is_own(brief_lock.as_ref().or(self.lock_of(path)));
        if is_foreign && overwrite == Overwrite::OwnSaveOnly {
            return Ok(SaveStatus::Occupied);
        }
        let lock = held.map(|index| &mut self.locks[index]).or(brief_lock.as_mut());
        let text = session.to_saved().to_string();
        atomic::replace(lock.expect("one of the two locks is there"), text.as_bytes())
            .with_context(|| format!("cannot save to {}", path.display()))?;
        self.remember(path, text, session.round);
        Ok(SaveStatus::Saved)
    }

    fn remember(&mut self, path: &Path, text: String, round: usize) {
        self.own_files.retain(|file| file.round == round && !is_same_file(&file.path, path));
        self.own_files.push(OwnFile { path: path.to_owned(), text, round });
    }

    /// The files that hold the game on the board, with the latest last.
    fn files_of(&self, session: &Session) -> impl DoubleEndedIterator<Item = &OwnFile> {
        let round = session.round;
        self.own_files.iter().filter(move |file| file.round == round)
    }

    /// What `path` holds, if that is still what the game on the board last saw there.
    fn own_text(&self, path: &Path, session: &Session, lock: Option<&Lock>) -> Option<&str> {
        let known = self.files_of(session).find(|file| is_same_file(&file.path, path))?;
        (read_text(path, lock).ok()? == known.text).then_some(&known.text)
    }

    fn lock_of(&self, path: &Path) -> Option<&Lock> {
        self.locks.iter().find(|lock| is_same_file(lock.path(), path))
    }

    /// The game in a file, and the file's text.
    fn read_game(&self, path: &Path) -> anyhow::Result<(SavedGame, String)> {
        let text = read_text(path, self.lock_of(path)).with_context(|| cannot_load(path))?;
        Ok((text.parse().with_context(|| cannot_load(path))?, text))
    }

    fn latest_name(&self, session: &Session) -> Option<String> {
        Some(self.files_of(session).next_back()?.path.display().to_string())
    }
}

impl Host for Saver {
    fn check_size(&self, size: Size) -> anyhow::Result<()> {
        self.book_size.check(size)
    }

    /// The file that the game was last in, or else a name that is free.
    fn name_to_save(&self, session: &Session) -> String {
        let free = || free_name(Path::new(DEFAULT_NAME)).display().to_string();
        self.latest_name(session).unwrap_or_else(free)
    }

    /// The file that the game was last in, or else the name that a first save gets.
    fn name_to_load(&self, session: &Session) -> String {
        self.latest_name(session).unwrap_or_else(|| DEFAULT_NAME.to_owned())
    }

    fn save(
        &mut self,
        name: &str,
        session: &Session,
        overwrite: Overwrite,
    ) -> anyhow::Result<SaveStatus> {
        let path = typed_path(name);
        Files::default().reads_book(self.book.as_deref()).writes([&path]).check_apart()?;
        self.save_to(&path, session, overwrite)
    }

    fn load(&mut self, name: &str, controller: &mut Controller) -> anyhow::Result<()> {
        let path = typed_path(name);
        let (saved, text) = self.read_game(&path)?;
        self.check_size(saved.game().size())?;
        controller.load(&saved).with_context(|| cannot_load(&path))?;
        self.remember(&path, text, controller.session().round);
        Ok(())
    }

    fn autosave(&mut self, session: &Session) -> anyhow::Result<Option<String>> {
        let kept = self.progress.as_mut().map_or(Ok(()), |file| file.keep(&session.deeds));
        let notice = self.autosave_game(session)?;
        kept.map(|()| notice)
    }
}

impl Saver {
    /// Saves under the name that `--save` gave, if it gave one. If that file holds something else,
    /// such as the game before, the game goes to a numbered file beside it, and the notice says so.
    fn autosave_game(&mut self, session: &Session) -> anyhow::Result<Option<String>> {
        let Some(name) = self.autosave_name.clone() else { return Ok(None) };
        let path = match &self.numbered {
            Some((path, round)) if *round == session.round => path.clone(),
            _ => name.clone(),
        };
        // A later game that was only begun or looked at is not worth a file.
        let is_untouched = session.round > 0 && !session.is_changed;
        if is_untouched
            || self.own_text(&path, session, self.lock_of(&path))
                == Some(&session.to_saved().to_string())
            || self.save_to(&path, session, Overwrite::OwnSaveOnly)? == SaveStatus::Saved
        {
            return Ok(None);
        }
        let path = free_name(&name);
        // The first lock is that of `name`, and any other is of a file that is now complete.
        self.locks.truncate(1);
        self.locks.push(Lock::acquire(&path)?);
        let status = self.save_to(&path, session, Overwrite::OwnSaveOnly)?;
        ensure!(status == SaveStatus::Saved, "cannot save to {}: it is taken", path.display());
        let notice = format!("This game is saved as {}.", path.display());
        self.numbered = Some((path, session.round));
        Ok(Some(notice))
    }
}

/// The path that a user typed, where no shell was there to expand `~/`.
fn typed_path(text: &str) -> PathBuf {
    match (text.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    }
}

fn cannot_load(path: &Path) -> String {
    format!("cannot load {}", path.display())
}

/// Reads through `lock`, if this run has one on the file.
fn read_text(path: &Path, lock: Option<&Lock>) -> anyhow::Result<String> {
    // Opening a named pipe or a terminal would wait for ever.
    ensure!(fs::metadata(path)?.is_file(), "it is not an ordinary file");
    let mut bytes = Vec::new();
    let file = lock.map_or_else(|| File::open(path), Lock::read)?;
    DecodeReaderBytes::new(file).take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is too large to be a saved game");
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
        || fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|it| it == one))
}

/// `name`, or else the first of `name-2`, `name-3` and so on that does not exist.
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
