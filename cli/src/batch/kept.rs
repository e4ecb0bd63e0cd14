//! Checking the lines of an earlier run. A line is kept if its checksum or a new search vouches for
//! it, and one that ran out of time is answered again.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    mem,
    ops::Range,
};

use anyhow::{bail, ensure};
use connect4_ai::Solver;
use connect4_output::progress;

use super::{Item, Items, Question, Reply, Share, checksums, map_in_order, printer::Tally};
use crate::exit::{Status, warn};

/// Far above the length of any answer.
const MAX_LINE_BYTES: u64 = 64 << 10;
/// The lines that wait in memory to be solved again.
const CHUNK: usize = 1 << 14;
pub const START_AGAIN: &str = "pass --force in place of --resume to start again";

/// Judges the lines that an earlier run wrote.
pub trait EarlierAnswers: Sync {
    /// The flags that decide the bytes of the answers, as a user would write them.
    fn settings(&self) -> String;

    /// `None` if `line` is no answer to `question`. Otherwise, whether the answer is complete.
    fn recognize(&self, question: &Question, line: &str) -> Option<Status>;

    /// Answers as the present run does.
    fn answer_again(&self, question: Question, share: &mut Share) -> anyhow::Result<Reply>;

    /// Whether two complete answers to one question say the same.
    fn agree(&self, line: &str, other: &str) -> bool;
}

/// The part of an earlier run's file that is kept.
#[derive(Default)]
pub struct Kept {
    pub lines: usize,
    pub bytes: u64,
    pub tally: Tally,
    /// The place of each line that had run out of time, and its new text.
    pub retried: Vec<(Range<u64>, String)>,
}

/// A line to solve again.
struct Unchecked {
    number: usize,
    start: u64,
    text: String,
    status: Status,
}

impl Kept {
    /// Takes from `items` those that `file` answers. Only a run that `is_unfinished` can have left
    /// something other than whole lines.
    pub fn read(
        file: &File,
        mut checksums: impl Iterator<Item = u32>,
        is_unfinished: bool,
        items: &mut Items,
        answers: &impl EarlierAnswers,
        solver: &Solver,
    ) -> anyhow::Result<Kept> {
        let _spinner = progress::spinner("checking the answers so far");
        let (mut kept, mut unchecked) = (Kept::default(), Vec::new());
        let (mut reader, mut line) = (BufReader::new(file), Vec::new());
        loop {
            line.clear();
            reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
            // A kill can tear the last line, and a power cut can leave zeros for the last blocks.
            if !line.ends_with(b"\n") || line.contains(&0) {
                ensure!(
                    is_unfinished || line.is_empty(),
                    "it is not from an unfinished run on this input; {START_AGAIN}"
                );
                break;
            }
            let (text, number) = (String::from_utf8_lossy(&line), kept.lines + 1);
            let is_intact = checksums.next() == Some(checksums::of_line(&line));
            let Some(item) = kept.next_with_line(items)? else {
                bail!("it is longer than the input, so it is for other input; {START_AGAIN}");
            };
            let status = match &item {
                Item::Ask(question) => answers.recognize(question, &text),
                Item::Ready(reply) => (reply.text == text).then_some(Status::Complete),
            };
            match (status, item) {
                (Some(_), Item::Ready(_)) => {}
                (Some(Status::Complete), _) if is_intact => kept.tally.has_answers = true,
                (Some(status), Item::Ask(question)) => {
                    let text = text.into_owned();
                    unchecked
                        .push((question, Unchecked { number, start: kept.bytes, text, status }));
                }
                (None, Item::Ask(question))
                    if kept.lines > 0
                        && reader.fill_buf()?.is_empty()
                        && answers_start_of(&question, &text, answers) =>
                {
                    put_back(items, Ok(Item::Ask(question)));
                    break;
                }
                (None, _) => {
                    bail!("its line {number} is for other input or settings; {START_AGAIN}")
                }
            }
            kept.lines += 1;
            kept.bytes += line.len() as u64;
            if unchecked.len() == CHUNK {
                kept.settle(mem::take(&mut unchecked), answers, solver)?;
            }
        }
        kept.settle(unchecked, answers, solver)?;
        Ok(kept)
    }

    /// Copies the kept lines of `file`, with the new text of those that were retried.
    pub fn copy(&self, mut file: &File, mut to: impl Write) -> io::Result<()> {
        let (mut start, last) = (0, (self.bytes..self.bytes, String::new()));
        for (place, text) in self.retried.iter().chain([&last]) {
            file.seek(SeekFrom::Start(start))?;
            io::copy(&mut file.take(place.start - start), &mut to)?;
            to.write_all(text.as_bytes())?;
            start = place.end;
        }
        Ok(())
    }

    fn settle(
        &mut self,
        unchecked: Vec<(Question, Unchecked)>,
        answers: &impl EarlierAnswers,
        solver: &Solver,
    ) -> anyhow::Result<()> {
        let solve = |(question, line), share: &mut Share| {
            anyhow::Ok((answers.answer_again(question, share)?, line))
        };
        let mut settle = |result: anyhow::Result<(Reply, Unchecked)>| {
            let (reply, Unchecked { number, start, text, status }) = result?;
            self.tally.add(&reply);
            if status == Status::Incomplete {
                reply.messages.iter().for_each(warn);
                self.retried.push((start..start + text.len() as u64, reply.text));
            } else if reply.failed {
                bail!(
                    "its line {number} has no checksum that fits, and could not be solved again \
                     in time: allow more with --time"
                );
            } else if !answers.agree(&text, &reply.text) {
                bail!(
                    "its line {number} should be `{}`, so it was edited, or written with other \
                     settings such as --weak or --size; correct it, or {START_AGAIN}",
                    reply.text.trim_end()
                );
            }
            Ok(())
        };
        let deliver = |results: Vec<_>, _is_busy| results.into_iter().try_for_each(&mut settle);
        map_in_order(unchecked.into_iter().map(Ok), solver, || solve, deliver)
    }

    /// The next item that has a line in the output. Refusals are reported again on the way.
    fn next_with_line(&mut self, items: &mut Items) -> anyhow::Result<Option<Item>> {
        for item in items {
            let item = item?;
            if let Item::Ready(reply) = &item {
                reply.messages.iter().for_each(warn);
                self.tally.add(reply);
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
fn answers_start_of(question: &Question, line: &str, answers: &impl EarlierAnswers) -> bool {
    (0..question.game.moves().len()).any(|moves| {
        let game = question.game.rewound(moves);
        [game.short_notation(), game.to_string()].into_iter().any(|position| {
            let start = Question { position, game: game.clone(), ..question.clone() };
            answers.recognize(&start, line).is_some()
        })
    })
}

pub fn has_next(items: &mut Items) -> bool {
    items.next().map(|item| put_back(items, item)).is_some()
}

fn put_back(items: &mut Items, item: anyhow::Result<Item>) {
    let rest = std::mem::replace(items, Box::new(std::iter::empty()));
    *items = Box::new(std::iter::once(item).chain(rest));
}
