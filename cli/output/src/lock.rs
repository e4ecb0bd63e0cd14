//! The lock that keeps a second writer away from a file.
//!
//! The lock is on the file itself, so it holds under every name of the file and a killed run leaves
//! nothing behind. Until the file exists, a hidden placeholder beside it is locked instead.

use std::{
    ffi::OsString,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use same_file::Handle;

use crate::{is_stream, paths};

/// Elsewhere a lock also shuts out readers, so the placeholder serves throughout.
const LOCKS_THE_FILE_ITSELF: bool = cfg!(unix);

/// Another process holds the lock.
#[derive(Debug, thiserror::Error)]
#[error("another run is writing {}: wait for it to end, or name another file", .0.display())]
pub struct Busy(PathBuf);

/// The sole right to write one path, until it is dropped or the process ends.
#[derive(Debug)]
pub struct Lock {
    path: PathBuf,
    file: Option<File>,
    placeholder: Option<Placeholder>,
}

#[derive(Debug)]
struct Placeholder {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Neither creates nor changes the file. If it cannot be locked at all, as on a file system
    /// without locks, it is used all the same.
    pub fn acquire(path: &Path) -> Result<Lock, Busy> {
        let mut lock = Lock { path: path.to_owned(), file: None, placeholder: None };
        let busy = |_| Busy(path.to_owned());
        if is_stream(path) {
            return Ok(lock);
        }
        if !(LOCKS_THE_FILE_ITSELF && path.exists())
            && let Some(path) = placeholder_path(path)
        {
            let file = open_locked(&path, true).map_err(busy)?;
            lock.placeholder = file.map(|file| Placeholder { path, _file: file });
        }
        // This comes second, as another run may just have created the file and left its placeholder.
        if LOCKS_THE_FILE_ITSELF {
            lock.file = open_locked(path, false).map_err(busy)?;
        }
        Ok(lock)
    }

    /// The path, as it was given.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Locks `file`, and then calls `install` to put it at the path. No moment is left unlocked.
    pub(crate) fn move_to<E>(
        &mut self,
        file: &File,
        install: impl FnOnce() -> Result<(), E>,
    ) -> Result<(), E> {
        let copy =
            file.try_clone().ok().filter(|file| LOCKS_THE_FILE_ITSELF && file.try_lock().is_ok());
        install()?;
        if copy.is_some() {
            (self.file, self.placeholder) = (copy, None);
        }
        Ok(())
    }

    /// Opens the file with `open`, which may create it.
    pub fn open(&mut self, open: impl FnOnce(&Path) -> io::Result<File>) -> io::Result<File> {
        let file = open(&self.path)?;
        if self.placeholder.is_some() {
            self.move_to(&file, || io::Result::Ok(()))?;
        }
        Ok(file)
    }
}

impl Drop for Placeholder {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

fn placeholder_path(path: &Path) -> Option<PathBuf> {
    let path = paths::resolve(path).ok()?;
    let name = OsString::from_iter([".".as_ref(), path.file_name()?, ".connect4-lock".as_ref()]);
    Some(path.with_file_name(name))
}

/// The locked file at `path`, or `None` if there is none that can be opened.
fn open_locked(path: &Path, create: bool) -> Result<Option<File>, TryLockError> {
    loop {
        let opened = File::options().write(true).create(create).truncate(false).open(path);
        let Ok(file) = opened else { return Ok(None) };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(TryLockError::WouldBlock);
        }
        // The last holder may have removed or replaced the file since it was opened here.
        let is_stale = match (file.try_clone().and_then(Handle::from_file), Handle::from_path(path))
        {
            (Ok(locked), Ok(current)) => locked != current,
            _ => !path.exists(),
        };
        if !is_stale {
            return Ok(Some(file));
        }
    }
}
