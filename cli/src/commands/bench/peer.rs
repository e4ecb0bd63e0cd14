//! Another solver, driven over the line protocol of Pascal Pons's.

use std::{str::FromStr, sync::mpsc::RecvTimeoutError, time::Duration};

use anyhow::{Context, bail, ensure};
use connect4_ai::Score;
use connect4_ugi::internal::{BoundedLine, Process};
use humantime::format_duration;
use indicatif::ProgressBar;
use itertools::Itertools;

use super::{Case, Timing};
use crate::{command_line::CommandLine, exit::warn, words::excerpt};

/// A peer that is silent for this long may be stuck, and the user is told how to go on.
const NOTICE_AFTER: Duration = Duration::from_secs(10);

#[derive(Clone, Debug)]
pub struct Peer {
    name: String,
    command: CommandLine,
}

impl FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Peer, String> {
        let mend = "write a name and a command, such as 'pons=./c4solver'";
        let (name, command) =
            text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or(mend)?;
        let command = command.parse().map_err(|cause| format!("{cause}: {mend}"))?;
        Ok(Peer { name: name.to_owned(), command })
    }
}

impl Peer {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Runs a fresh process on `cases`, and times it from its start to its last reply. Each reply
    /// is awaited for `patience`.
    pub(super) fn time(
        &self,
        cases: &[Case],
        patience: Duration,
        bar: ProgressBar,
    ) -> anyhow::Result<Timing> {
        let lines: Vec<_> = cases.iter().map(line_for).collect::<anyhow::Result<_>>()?;
        let request = lines.iter().flatten().join("\n");
        let mut process = self.command.run(|mut command| Process::start(&mut command))?;
        // All lines go at once, so that it never waits for us.
        if lines.iter().any(Option::is_some) {
            process.send(&request);
        }
        process.close_input();

        let mut run = Run { name: &self.name, process, patience, bar, has_warned: false };
        let scores = cases.iter().zip(&lines).map(|(case, moves)| {
            let score = moves.as_ref().map_or(Ok(case.score), |moves| run.score(moves, case.line));
            run.bar.inc(1);
            score
        });
        match scores.collect() {
            Ok(scores) => Ok(Timing { scores, time: run.process.age(), nodes: None }),
            Err(error) => bail!(run.process.kill_after(error)),
        }
    }
}

/// `None` for a finished game, which the protocol has no reply to.
fn line_for(case: &Case) -> anyhow::Result<Option<String>> {
    let Case { line, game, .. } = case;
    ensure!(!game.is_set_up(), "line {line} has no move order, and a peer takes only moves");
    let moves = if game.moves().is_empty() { String::new() } else { game.to_string() };
    Ok((!game.is_over()).then_some(moves))
}

/// A peer at work on one file.
struct Run<'a> {
    name: &'a str,
    process: Process,
    patience: Duration,
    bar: ProgressBar,
    has_warned: bool,
}

impl Run<'_> {
    fn score(&mut self, moves: &str, line: u64) -> anyhow::Result<Score> {
        match self.reply(line) {
            Ok(BoundedLine::Text(reply)) => parse_reply(&reply, moves).with_context(|| {
                let quoted = excerpt(&reply, 80);
                format!("it answered line {line} with {quoted:?}, not with \"{moves} SCORE\"")
            }),
            Ok(BoundedLine::TooLong) => bail!("its answer to line {line} has no end"),
            Err(RecvTimeoutError::Disconnected) => {
                bail!("{} before it answered line {line}", self.process.why_silent())
            }
            Err(RecvTimeoutError::Timeout) => bail!(
                "it did not answer line {line} within {}: check that it reads standard input, or \
                 raise --peer-timeout",
                format_duration(self.patience)
            ),
        }
    }

    fn reply(&mut self, line: u64) -> Result<BoundedLine, RecvTimeoutError> {
        if self.has_warned || self.patience <= NOTICE_AFTER {
            return self.process.receive(self.patience);
        }
        match self.process.receive(NOTICE_AFTER) {
            Err(RecvTimeoutError::Timeout) => {
                let (name, patience) = (self.name, format_duration(self.patience));
                let notice = format!(
                    "peer {name} has not answered line {line} yet: it is given {patience} \
                     (--peer-timeout), and Ctrl-C ends the run"
                );
                self.bar.suspend(|| warn(notice));
                self.has_warned = true;
                self.process.receive(self.patience - NOTICE_AFTER)
            }
            reply => reply,
        }
    }
}

/// Fields after the score are statistics of the peer's own.
fn parse_reply(reply: &str, moves: &str) -> Option<Score> {
    let rest = reply.strip_prefix(moves)?;
    let is_apart = moves.is_empty() || rest.starts_with(char::is_whitespace);
    rest.split_whitespace().next()?.parse().ok().map(Score::new).filter(|_| is_apart)
}
