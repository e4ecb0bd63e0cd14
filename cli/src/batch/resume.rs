//! An output file that a later run can continue.
//!
//! The answers are their own journal: each is a whole line, and begins with its position. A
//! [`Note`] is written before the first answer and removed after the last, so a run may be killed
//! at any moment. A file without a note has answered all the input that it was given, which may
//! have been cut short, so it can be continued too.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use anyhow::{Context, anyhow, bail, ensure};
use connect4_output::{Lock, Output, Reserved, progress};
use connect4_rules::text::count;

use super::{Item, Items, Question, note::Note};
use crate::exit::{Status, warn};

/// Far above the length of any answer.
const MAX_LINE_BYTES: u64 = 64 << 10;
const START_AGAIN: &str = "pass --force in place of --resume to start again";

/// Judges the lines that an earlier run wrote.
pub trait EarlierAnswers {
    /// The flags that decide the bytes of the answers, as a user would write them.
    fn settings(&self) -> String;

    /// `None` if `line` is no answer to `question`. Otherwise, whether the answer is complete.
    fn recognize(&mut self, question: &Question, line: &str) -> Option<Status>;

    /// Checks that the lines were written under the present settings, when no note says so.
    fn confirm(&mut self) -> anyhow::Result<()>;
}

/// A run that writes a resumable file.
pub struct Run {
    path: PathBuf,
    note_path: PathBuf,
}

impl Run {
    /// Begins with an empty file.
    pub fn start(path: &Path, note: &Note, force: bool) -> anyhow::Result<(Run, Output)> {
        let (run, lock) = Run::lock(path)?;
        if !force && Note::read(&run.note_path)?.is_some() && path.exists() {
            bail!(
                "{} holds an unfinished run: pass --resume to continue it, or --force to overwrite it",
                path.display()
            );
        }
        let output = Reserved::with_lock(lock, force)?.open()?;
        note.write(&run.note_path)?;
        Ok((run, output))
    }

    /// Takes from `items` those that the file answers, and opens it for the rest. The status is
    /// that of the items taken. The file is not changed unless they all match.
    pub fn resume(
        path: &Path,
        note: &Note,
        items: &mut Items,
        answers: &mut impl EarlierAnswers,
    ) -> anyhow::Result<(Run, Output, Status)> {
        let (run, lock) = Run::lock(path)?;
        let earlier = Note::read(&run.note_path)?;
        let length = fs::metadata(path).ok().map(|found| found.len());
        if length.is_none() || length == Some(0) && earlier.is_none() {
            let output = Reserved::with_lock(lock, length.is_some())?.open()?;
            note.write(&run.note_path)?;
            return Ok((run, output, Status::Complete));
        }

        let cannot_resume = || format!("cannot resume {}", path.display());
        let refuse = |cause| anyhow!("{}: {cause:#}; {START_AGAIN}", cannot_resume());
        if let Some(earlier) = &earlier {
            note.check_continues(earlier).map_err(refuse)?;
        }
        let opened = File::options().read(true).write(true).open(path);
        let mut file = opened.with_context(cannot_resume)?;
        let kept = Kept::read(&file, items, answers).with_context(cannot_resume)?;
        if earlier.is_none() {
            if kept.is_torn {
                return Err(refuse(anyhow!("it is not from an unfinished run on this input")));
            }
            answers.confirm().map_err(refuse)?;
        }

        if earlier.is_none() && !has_next(items) {
            warn(format_args!("{} already answers this input", path.display()));
        } else {
            warn(format_args!("resuming {} after {}", path.display(), count(kept.lines, "line")));
        }
        if earlier.is_none() {
            note.write(&run.note_path)?;
        }
        if length != Some(kept.bytes) {
            file.set_len(kept.bytes).with_context(cannot_resume)?;
        }
        file.seek(SeekFrom::End(0)).with_context(cannot_resume)?;
        Ok((run, Output::file(file, lock), kept.status))
    }

    fn lock(path: &Path) -> anyhow::Result<(Run, Lock)> {
        ensure!(!path.is_dir(), "{} is a folder: name a file to write", path.display());
        Ok((Run { path: path.to_owned(), note_path: Note::path(path) }, Lock::acquire(path)?))
    }

    /// Makes sure that the answers are on the disk, and removes the note.
    pub fn finish(self) -> anyhow::Result<()> {
        let synced = File::options().write(true).open(&self.path).and_then(|file| file.sync_all());
        synced.with_context(|| format!("cannot write to {}", self.path.display()))?;
        fs::remove_file(&self.note_path)
            .with_context(|| format!("cannot remove {}", self.note_path.display()))
    }

    /// Ends a run that failed with `error`. One that wrote nothing leaves nothing behind.
    pub fn abandon(self, error: anyhow::Error) -> anyhow::Error {
        if fs::metadata(&self.path).is_ok_and(|metadata| metadata.len() == 0) {
            let _ = fs::remove_file(&self.path).and_then(|()| fs::remove_file(&self.note_path));
            return error;
        }
        let name = self.path.display();
        anyhow!("{error:#}; the answers so far are in {name}, and --resume continues them")
    }
}

/// The part of an earlier run's file that is kept.
struct Kept {
    lines: usize,
    bytes: u64,
    status: Status,
    /// Whether something other than a whole line follows it.
    is_torn: bool,
}

impl Kept {
    fn read(
        file: &File,
        items: &mut Items,
        answers: &mut impl EarlierAnswers,
    ) -> anyhow::Result<Kept> {
        let _spinner = progress::spinner("checking the answers so far");
        let mut kept = Kept { lines: 0, bytes: 0, status: Status::Complete, is_torn: false };
        let (mut reader, mut line) = (BufReader::new(file), Vec::new());
        loop {
            line.clear();
            reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            // A kill can tear the last line, and a power cut can leave zeros for the last blocks.
            if !line.ends_with(b"\n") || line.contains(&0) {
                return Ok(Kept { is_torn: !line.is_empty(), ..kept });
            }
            let (text, number) = (String::from_utf8_lossy(&line), kept.lines + 1);
            let Some(item) = kept.next_with_line(items)? else {
                bail!("it is longer than the input, so it is for other input; {START_AGAIN}");
            };
            let status = match &item {
                Item::Ask(question) => answers.recognize(question, &text),
                Item::Ready(reply) => (reply.text == text).then_some(Status::Complete),
            };
            match (status, item) {
                (Some(Status::Complete), _) => {}
                (Some(Status::Incomplete), _) => {
                    warn(format_args!("line {number} of the output was not solved in time"));
                    kept.status = Status::Incomplete;
                }
                (None, Item::Ask(question))
                    if kept.lines > 0
                        && reader.fill_buf()?.is_empty()
                        && answers_start_of(&question, &text, answers) =>
                {
                    put_back(items, Ok(Item::Ask(question)));
                    return Ok(kept);
                }
                (None, _) => {
                    bail!("its line {number} is for other input or settings; {START_AGAIN}")
                }
            }
            kept.lines += 1;
            kept.bytes += line.len() as u64;
        }
    }

    /// The next item that has a line in the output. Refusals are reported again on the way.
    fn next_with_line(&mut self, items: &mut Items) -> anyhow::Result<Option<Item>> {
        for item in items {
            let item = item?;
            if let Item::Ready(reply) = &item {
                reply.messages.iter().for_each(warn);
                if reply.failed {
                    self.status = Status::Incomplete;
                }
                if reply.text.is_empty() {
                    continue;
                }
            }
            return Ok(Some(item));
        }
        Ok(None)
    }
}

/// Whether `line` answers the first moves of `question`. A producer that dies in the middle of a
/// line leaves such a game as the last of the input.
fn answers_start_of(question: &Question, line: &str, answers: &mut impl EarlierAnswers) -> bool {
    (0..question.game.moves().len()).any(|moves| {
        let game = question.game.rewound(moves);
        let start =
            Question { place: question.place, position: game.to_string(), game, notice: None };
        answers.recognize(&start, line).is_some()
    })
}

fn has_next(items: &mut Items) -> bool {
    items.next().map(|item| put_back(items, item)).is_some()
}

fn put_back(items: &mut Items, item: anyhow::Result<Item>) {
    let rest = std::mem::replace(items, Box::new(std::iter::empty()));
    *items = Box::new(std::iter::once(item).chain(rest));
}
