//! Where a path leads, and making a change to its folder durable.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::{self, Path, PathBuf},
};

use crate::disk;

/// The absolute path, free of links, of the file that writing to `path` would fill. Unlike
/// `fs::canonicalize`, it also works for a file that does not exist yet.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        // A loop of links is one of these errors, so the recursion below ends.
        resolved => return resolved,
    }
    let no_folder = || io::Error::new(ErrorKind::NotFound, "there is no such folder");
    let names_folder = path.to_string_lossy().ends_with(path::is_separator);
    let path = path::absolute(path)?;
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
        return Err(no_folder());
    };
    match fs::read_link(&path) {
        Ok(target) => resolve(&folder.join(target)),
        Err(_) => Ok(fs::canonicalize(folder).map_err(|_| no_folder())?.join(name)),
    }
}

/// Puts the folder's entry for `path` on the disk, which syncing the file alone does not do.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    let path = resolve(path)?;
    // Some systems cannot open a folder.
    let Some(Ok(folder)) = path.parent().map(File::open) else { return Ok(()) };
    disk::sync(&folder)
}
