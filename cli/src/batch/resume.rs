//! An output file that a later run can continue.
//!
//! The answers are their own journal: each is a whole line, and begins with its position. A
//! [`Note`] is written before the first answer and removed after the last, so a run may be killed
//! at any moment. A file without a note has answered all the input that it was given, which may
//! have been cut short, so it can be continued too.
//!
//! A run that replaces a file does all this in that file's draft.

use std::{
    fs::{self, File},
    io::{Seek, SeekFrom},
    path::Path,
};

use anyhow::{Context, anyhow, bail, ensure};
use connect4_ai::Solver;
use connect4_output::{
    Lock, Output, already_exists,
    atomic::{self, Draft},
    disk, holds_data, nothing_to_write,
};
use connect4_rules::text::count;

use super::{
    Items, checksums,
    kept::{EarlierAnswers, Kept, START_AGAIN, has_next},
    note::Note,
    printer::Tally,
};
use crate::exit::warn;

/// A run that writes a resumable file.
pub struct Run {
    file: File,
    lock: Lock,
    /// The lock of the output, if `file` is its draft.
    replaces: Option<Lock>,
    /// Whether the user has shown that a later run may continue this one.
    is_resumed: bool,
}

impl Run {
    /// Begins with an empty file.
    pub fn start(path: &Path, note: &Note, force: bool) -> anyhow::Result<Run> {
        let lock = lock(path)?;
        if !force && Note::read(&Note::path(path))?.is_some() && path.exists() {
            bail!(
                "{} holds an unfinished run: pass --resume to continue it, or --force to overwrite it",
                path.display()
            );
        }
        ensure!(force || path.symlink_metadata().is_err(), already_exists(path));
        Run::begin(lock, note)
    }

    fn begin(lock: Lock, note: &Note) -> anyhow::Result<Run> {
        let cannot_create = format!("cannot create {}", lock.path().display());
        let open = || -> anyhow::Result<Run> {
            let draft = atomic::draft_path(lock.path())?;
            // No later run is to take up a draft that this one has overtaken.
            remove_all(&draft);
            let (mut lock, replaces) = if holds_data(lock.path()) {
                Draft::begin(&lock)?.keep();
                (Lock::acquire(&draft)?, Some(lock))
            } else {
                (lock, None)
            };
            let file = lock.open(File::options().create(true))?;
            Ok(Run { file, lock, replaces, is_resumed: false })
        };
        let run = open().context(cannot_create)?;
        note.write(&Note::path(run.lock.path()))?;
        Ok(run)
    }

    /// Takes from `items` those that the file answers, and opens it for the rest. The tally is that
    /// of the items taken. The file is not changed unless they all match.
    pub fn resume(
        path: &Path,
        note: &Note,
        items: &mut Items,
        answers: &impl EarlierAnswers,
        solver: &Solver,
    ) -> anyhow::Result<(Run, Tally)> {
        let output = lock(path)?;
        let draft = atomic::draft_path(path).ok();
        let (mut lock, replaces) = match draft.filter(|at| at.exists() && Note::path(at).exists()) {
            Some(draft) => (Lock::acquire(&draft)?, Some(output)),
            None => (output, None),
        };
        let path = &lock.path().to_owned();
        let earlier = Note::read(&Note::path(path))?;
        if !path.exists() || !holds_data(path) && earlier.is_none() {
            let run = Run::begin(replaces.unwrap_or(lock), note)?;
            return Ok((Run { is_resumed: true, ..run }, Tally::default()));
        }

        let cannot_resume = || format!("cannot resume {}", path.display());
        if let Some(earlier) = &earlier {
            let refuse = |cause| anyhow!("{}: {cause:#}; {START_AGAIN}", cannot_resume());
            note.check_continues(earlier).map_err(refuse)?;
        }
        let file = lock.open(&mut File::options()).with_context(cannot_resume)?;
        let checksums = checksums::read(path, &note.flags());
        let kept = Kept::read(&file, checksums, earlier.is_some(), items, answers, solver);
        let kept = kept.with_context(cannot_resume)?;

        if earlier.is_none() && kept.retried.is_empty() && !has_next(items) {
            warn(format_args!("{} already answers this input", path.display()));
        } else {
            warn(format_args!("resuming {} after {}", path.display(), count(kept.lines, "line")));
        }
        if earlier.is_none() {
            note.write(&Note::path(path))?;
        }
        let file = leave_only(&kept, file, &mut lock).with_context(cannot_resume)?;
        Ok((Run { file, lock, replaces, is_resumed: true }, kept.tally))
    }

    /// The writers of the answers to come, and of their checksums.
    pub fn writers(&mut self, flags: &str) -> anyhow::Result<(Output, Output)> {
        self.file.seek(SeekFrom::Start(0))?;
        // This reads to the end of the file, where the answers go on.
        let checksums = checksums::create(self.lock.path(), flags, &self.file)?;
        Ok((Output::file(self.file.try_clone()?, self.lock.path()), checksums))
    }

    /// Makes sure that the answers are on the disk and in their place, and removes the note.
    pub fn finish(self, tally: Tally) -> anyhow::Result<()> {
        let Run { file, lock, mut replaces, is_resumed } = self;
        let written = lock.path();
        disk::sync(&file).with_context(|| format!("cannot write to {}", written.display()))?;
        if let Some(output) = &mut replaces {
            let path = output.path().to_owned();
            if !tally.has_answers {
                remove_all(written);
                return Err(nothing_to_write(path.display()));
            }
            atomic::install(&file, output)
                .with_context(|| format!("cannot replace {}", path.display()))?;
            let _ = fs::remove_file(Note::path(&path));
            let _ = fs::rename(checksums::path(written), checksums::path(&path));
        }
        // The checksums stay only where a later run is likely to want them.
        if !is_resumed && !tally.has_unsolved {
            let _ = fs::remove_file(checksums::path(replaces.as_ref().unwrap_or(&lock).path()));
        }
        let note = Note::path(written);
        fs::remove_file(&note).with_context(|| format!("cannot remove {}", note.display()))
    }

    /// Ends a run that failed with `error`. One that wrote nothing leaves nothing behind.
    pub fn abandon(self, error: anyhow::Error) -> anyhow::Error {
        let path = self.lock.path();
        if !holds_data(path) {
            remove_all(path);
            return error;
        }
        let name = path.display();
        anyhow!("{error:#}; the answers so far are in {name}, and --resume continues them")
    }
}

fn lock(path: &Path) -> anyhow::Result<Lock> {
    ensure!(!path.is_dir(), "{} is a folder: name a file to write", path.display());
    Ok(Lock::acquire(path)?)
}

/// Cuts `file` down to what is `kept`, or replaces it if lines in its middle have changed.
fn leave_only(kept: &Kept, file: File, lock: &mut Lock) -> anyhow::Result<File> {
    if kept.retried.is_empty() {
        if file.metadata()?.len() != kept.bytes {
            file.set_len(kept.bytes)?;
        }
        return Ok(file);
    }
    let draft = Draft::begin(lock)?;
    kept.copy(&file, draft.file())?;
    drop(file);
    draft.install(lock)?;
    Ok(lock.open(&mut File::options())?)
}

/// Removes the file of a run, its note and its checksums.
fn remove_all(path: &Path) {
    for path in [path.to_owned(), Note::path(path), checksums::path(path)] {
        let _ = fs::remove_file(path);
    }
}
