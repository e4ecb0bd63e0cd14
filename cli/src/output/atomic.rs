//! Writing a file whole or not at all: it is written beside its place and then renamed, so a
//! crash leaves the old bytes or the new.

use std::{
    fs::{self, File, Permissions},
    io::{ErrorKind, Write},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, ensure};
use tempfile::NamedTempFile;

/// Creates or replaces the file at `path`.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let Draft { mut file, path, replaced } = Draft::begin(path)?;
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    match replaced {
        Some(permissions) => {
            file.as_file().set_permissions(permissions)?;
            file.persist(&path)
        }
        None => file.persist_noclobber(&path),
    }
    .map_err(|failure| failure.error)?;
    Ok(())
}

/// Fails now if [`write()`] is bound to.
pub fn check(path: &Path) -> anyhow::Result<()> {
    Draft::begin(path).map(drop)
}

struct Draft {
    file: NamedTempFile,
    path: PathBuf,
    /// The permissions of the file that is there.
    replaced: Option<Permissions>,
}

impl Draft {
    fn begin(path: &Path) -> anyhow::Result<Draft> {
        let (path, replaced) = match fs::metadata(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => (path::absolute(path)?, None),
            found => {
                let found = found?;
                ensure!(found.is_file(), "it is not an ordinary file");
                ensure!(!found.permissions().readonly(), "it is read-only");
                // A link stays a link.
                (fs::canonicalize(path)?, Some(found.permissions()))
            }
        };
        let folder =
            path.parent().filter(|folder| folder.is_dir()).context("there is no such folder")?;
        // Made by hand, the file gets the usual permissions and not a temporary file's private ones.
        let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        Ok(Draft { file, path, replaced })
    }
}
