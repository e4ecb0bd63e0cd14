//! Syncing and renaming, in ways that also work on a network drive and beside a virus scanner.

use std::{
    fs::{self, File},
    io::{self, ErrorKind},
    path::Path,
    thread,
    time::Duration,
};

/// The pauses between tries at a rename double from 1 ms, to about four seconds in all.
const RENAME_PAUSES: u32 = 12;

/// Puts `file` on the disk, as far as its file system can.
pub fn sync(file: &File) -> io::Result<()> {
    // On macOS `sync_all` asks for more than an SMB share offers, but a plain sync may work.
    #[cfg(unix)]
    let plain = || Ok(rustix::fs::fsync(file)?);
    #[cfg(not(unix))]
    let plain = || Ok(());
    first_supported([&|| file.sync_all(), &plain])
}

/// The result of the first of `ways` that the file system offers. To offer none is no error.
fn first_supported(ways: [&dyn Fn() -> io::Result<()>; 2]) -> io::Result<()> {
    let mut results = ways.into_iter().map(|way| way());
    results.find(|result| !result.as_ref().is_err_and(is_unsupported)).unwrap_or(Ok(()))
}

pub(crate) fn is_unsupported(error: &io::Error) -> bool {
    // On macOS this number has no `ErrorKind`.
    #[cfg(unix)]
    if rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::NOTSUP) {
        return true;
    }
    matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
}

/// Renames a file. A virus scanner, here or on a file server, may hold it for a moment.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|| fs::rename(from, to), thread::sleep)
}

fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    mut pause: impl FnMut(Duration),
) -> io::Result<()> {
    for doublings in 0..RENAME_PAUSES {
        match attempt() {
            Err(error) if is_held(&error) => pause(Duration::from_millis(1 << doublings)),
            result => return result,
        }
    }
    attempt()
}

fn is_held(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
        || cfg!(windows) && matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sync_that_is_not_offered_is_no_error_but_one_that_fails_is() {
        #[cfg(unix)]
        let not_offered = || Err(rustix::io::Errno::NOTSUP.into());
        #[cfg(not(unix))]
        let not_offered = || Err(ErrorKind::Unsupported.into());
        let full = || Err(ErrorKind::StorageFull.into());
        assert!(first_supported([&not_offered, &not_offered]).is_ok());
        assert!(first_supported([&not_offered, &full]).is_err());
        assert!(first_supported([&full, &|| Ok(())]).is_err());
    }

    #[test]
    fn a_rename_is_tried_again_only_while_the_file_may_be_held() {
        for (kind, refusals, works, pauses) in [
            (ErrorKind::PermissionDenied, 3, true, 3),
            (ErrorKind::PermissionDenied, 100, false, RENAME_PAUSES),
            (ErrorKind::NotFound, 1, false, 0),
        ] {
            let (mut refusals, mut paused) = (0..refusals, 0);
            let attempt = || refusals.next().map_or(Ok(()), |_| Err(kind.into()));
            assert_eq!((retry(attempt, |_| paused += 1).is_ok(), paused), (works, pauses));
        }
    }
}
