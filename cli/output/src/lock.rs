//! The lock that keeps a second writer away from a file.
//!
//! The lock is on the file itself, so it holds under every name of the file and a killed run leaves
//! nothing behind. Until the file exists, a hidden placeholder beside it is locked instead.
//!
//! On an SMB share a lock is mandatory: every other descriptor of the file is refused, even in this
//! process. So a locked file is read and written only through [`Lock::open`].

use std::{
    ffi::OsString,
    fs::{self, File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Seek},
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

    /// The file, to read and write from its start. It shares its place in the file with any that
    /// an earlier call gave. `options` say whether a missing file is created.
    pub fn open(&mut self, options: &mut OpenOptions) -> io::Result<File> {
        if let Some(file) = self.held() {
            return file;
        }
        let file = options.read(true).write(true).open(&self.path)?;
        self.move_to(&file, || io::Result::Ok(()))?;
        Ok(file)
    }

    /// As [`Lock::open`], for a file that exists and is only read.
    pub fn read(&self) -> io::Result<File> {
        self.held().unwrap_or_else(|| File::open(&self.path))
    }

    fn held(&self) -> Option<io::Result<File>> {
        let file = self.file.as_ref().filter(|file| is_at(file, &self.path))?;
        Some(file.try_clone().and_then(|mut file| file.rewind().map(|()| file)))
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
        let mut options = File::options();
        let opened = options.read(true).write(true).create(create).truncate(false).open(path);
        let Ok(file) = opened else { return Ok(None) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(TryLockError::WouldBlock),
            // This is how a file server says that another machine has the lock.
            Err(TryLockError::Error(error)) if error.kind() == ErrorKind::PermissionDenied => {
                return Err(TryLockError::WouldBlock);
            }
            _ => {}
        }
        // The last holder may have removed or replaced the file since it was opened here.
        if is_at(&file, path) {
            return Ok(Some(file));
        }
    }
}

fn is_at(file: &File, path: &Path) -> bool {
    match (file.try_clone().and_then(Handle::from_file), Handle::from_path(path)) {
        (Ok(opened), Ok(current)) => opened == current,
        _ => path.exists(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    /// Only the descriptor that has the lock can take it again.
    #[test]
    fn the_file_is_read_and_written_through_the_descriptor_that_has_the_lock() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores");
        for text in ["new", "old"] {
            let mut lock = Lock::acquire(&path).unwrap();
            let mut written = lock.open(File::options().create(true)).unwrap();
            written.write_all(text.as_bytes()).unwrap();
            let (mut read, mut found) = (lock.read().unwrap(), String::new());
            read.read_to_string(&mut found).unwrap();
            assert_eq!(found, text);
            assert!(written.try_lock().is_ok() && read.try_lock().is_ok());
            assert!(File::open(&path).unwrap().try_lock().is_err());
        }
    }
}
