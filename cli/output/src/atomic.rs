//! Writing a file whole or not at all. It is written beside its place and then renamed, so a crash
//! leaves either the old bytes or the new.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};

use crate::{Lock, disk, paths};

/// Creates or replaces the file of `lock`, which passes to the new file. Once this returns, the
/// file survives a power cut.
pub fn replace(lock: &mut Lock, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = Draft::begin(lock)?;
    draft.file().write_all(bytes)?;
    draft.install(lock)
}

/// Fails now if [`replace`] is bound to.
pub fn check(lock: &Lock) -> anyhow::Result<()> {
    Draft::begin(lock).map(drop)
}

/// Where the next contents of `path` are written. The name is fixed, so that the next run finds
/// what a killed one left. Links are followed, so that a link stays a link.
pub fn draft_path(path: &Path) -> io::Result<PathBuf> {
    Ok(paths::resolve(path)?.with_added_extension("connect4-draft"))
}

/// The next contents of a locked file. Dropping it removes them, and leaves the file as it was.
#[derive(Debug)]
pub struct Draft {
    file: File,
    /// `None` once the draft is to stay.
    path: Option<PathBuf>,
}

impl Draft {
    /// An empty draft, with the permissions of the file that it will replace.
    pub fn begin(lock: &Lock) -> anyhow::Result<Draft> {
        let permissions = match fs::metadata(lock.path()) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => {
                let found = found?;
                ensure!(found.is_file(), "it is not an ordinary file");
                ensure!(!found.permissions().readonly(), "it is read-only");
                Some(found.permissions())
            }
        };
        let path = draft_path(lock.path())?;
        let _ = fs::remove_file(&path);
        let file = File::options().read(true).write(true).create_new(true).open(&path)?;
        let draft = Draft { file, path: Some(path) };
        // A network drive may have no permissions to set.
        if let Some(Err(error)) = permissions.map(|old| draft.file.set_permissions(old))
            && !(disk::is_unsupported(&error) || error.kind() == ErrorKind::PermissionDenied)
        {
            return Err(error.into());
        }
        Ok(draft)
    }

    /// The file to write.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Leaves the draft on the disk, for [`install`] to put in place later.
    pub fn keep(mut self) {
        self.path = None;
    }

    /// Puts the draft in the place of the file of `lock`.
    pub fn install(mut self, lock: &mut Lock) -> anyhow::Result<()> {
        disk::sync(&self.file)?;
        self.path = None;
        install(&self.file, lock)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = self.path.as_ref().map(fs::remove_file);
    }
}

/// Puts a draft that is synced, and open as `file`, in the place of the file of `lock`. If that
/// fails the draft stays, as it may have taken hours.
pub fn install(file: &File, lock: &mut Lock) -> anyhow::Result<()> {
    let (from, to) = (draft_path(lock.path())?, paths::resolve(lock.path())?);
    // A plain rename works on every file system, and the lock keeps other runs from this path.
    lock.move_to(file, || disk::rename(&from, &to)).with_context(|| {
        format!("the new contents are in {}, which cannot be renamed", from.display())
    })?;
    Ok(paths::sync_folder_of(&to)?)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
        replace(&mut Lock::acquire(path)?, bytes)
    }

    #[test]
    fn the_check_and_the_write_agree_and_a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for (link, target) in [("dangling", "target"), ("astray", "no/target"), ("loop", "loop")] {
            symlink(target, path(link)).unwrap();
        }
        for (name, works) in
            [("dangling", true), ("astray", false), ("loop", false), ("new/", false)]
        {
            assert_eq!(check(&Lock::acquire(&path(name)).unwrap()).is_ok(), works, "{name}");
            assert_eq!(write(&path(name), b"new").is_ok(), works, "{name}");
        }
        assert!(path("dangling").is_symlink());
        assert_eq!(fs::read(path("target")).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }

    #[test]
    fn the_lock_holds_before_the_file_exists_and_after_each_replacement() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let mut lock = Lock::acquire(&path).unwrap();
        for bytes in [b"one", b"two"] {
            assert!(write(&path, b"intruder").unwrap_err().to_string().contains("another run"));
            replace(&mut lock, bytes).unwrap();
        }
        assert!(Lock::acquire(&path).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
