//! Writing a file whole or not at all. It is written beside its place and then renamed, so a crash
//! leaves either the old bytes or the new.

use std::{
    fs::{self, File, Permissions},
    io::{ErrorKind, Write},
    path::{Path, PathBuf},
};

use anyhow::ensure;
use tempfile::NamedTempFile;

use crate::{Lock, paths};

/// Creates or replaces the file of `lock`, which passes to the new file. Once this returns, the
/// file survives a power cut.
pub fn replace(lock: &mut Lock, bytes: &[u8]) -> anyhow::Result<()> {
    let Draft { file, path, permissions } = Draft::begin(lock.path())?;
    let (mut file, draft_path) = file.into_parts();
    file.write_all(bytes)?;
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.sync_all()?;
    // A plain rename works on every file system, and the lock keeps other runs from this path.
    lock.move_to(&file, || draft_path.persist(&path).map_err(|failure| failure.error))?;
    Ok(paths::sync_folder_of(&path)?)
}

/// Fails now if [`replace`] is bound to.
pub fn check(path: &Path) -> anyhow::Result<()> {
    Draft::begin(path).map(drop)
}

struct Draft {
    file: NamedTempFile,
    /// Where the draft will go. Links are followed, so that a link stays a link.
    path: PathBuf,
    /// Those of the file that it will replace.
    permissions: Option<Permissions>,
}

impl Draft {
    fn begin(path: &Path) -> anyhow::Result<Draft> {
        let permissions = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            found => {
                let found = found?;
                ensure!(found.is_file(), "it is not an ordinary file");
                ensure!(!found.permissions().readonly(), "it is read-only");
                Some(found.permissions())
            }
        };
        let path = paths::resolve(path)?;
        let folder = path.parent().unwrap_or(&path);
        // `File::create_new` gives the usual permissions, and not a temporary file's private ones.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        Ok(Draft { file, path, permissions })
    }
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
            assert_eq!(check(&path(name)).is_ok(), works, "{name}");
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
