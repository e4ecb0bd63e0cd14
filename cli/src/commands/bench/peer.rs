//! Another solver, driven over the line protocol of Pascal Pons's.

use std::{
    io::{BufRead, BufReader, BufWriter, Seek, Write},
    sync::mpsc::RecvTimeoutError,
    thread,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use connect4_ai::Score;
use connect4_output::exit::warn;
use connect4_rules::text::excerpt;
use connect4_ugi::{BoundedLine, Process};
use humantime::format_duration;
use tempfile::SpooledTempFile;

use super::{
    cases::{CANNOT_SPOOL, Case, Cases, SPOOL_BYTES},
    scorecard::Scorecard,
};
use crate::command_line::CommandLine;

/// A peer that is silent for this long may be stuck, and the user is told how to go on.
const NOTICE_AFTER: Duration = Duration::from_secs(10);

/// Runs `command` on `cases`, and times it from its start to its last reply. It
/// has `timeout` for each reply.
pub fn time_peer(
    command: &CommandLine,
    cases: &mut Cases,
    timeout: Duration,
    scorecard: &mut Scorecard,
) -> anyhow::Result<Duration> {
    let request = write_request(cases)?;
    let mut process = command.run(|mut command| Process::start(&mut command))?;
    send_in_background(request, &mut process)?;

    let mut run = PeerRun { process, timeout, scorecard, has_warned: false };
    match cases.iter()?.try_for_each(|case| run.mark(&case?)) {
        Ok(()) => Ok(run.process.age()),
        Err(error) => bail!(run.process.kill_after(error)),
    }
}

/// The line that asks for the score of `case`. The protocol has none for a finished game.
fn moves_of(case: &Case) -> Option<&str> {
    (!case.is_over).then_some(if case.position == "start" { "" } else { &case.position })
}

fn write_request(cases: &mut Cases) -> anyhow::Result<SpooledTempFile> {
    let mut request = BufWriter::new(SpooledTempFile::new(SPOOL_BYTES));
    for case in cases.iter()? {
        let case = case?;
        let line = case.line;
        ensure!(!case.is_set_up(), "line {line} has no move order, and a peer takes only moves");
        if let Some(moves) = moves_of(&case) {
            writeln!(request, "{moves}").context(CANNOT_SPOOL)?;
        }
    }
    request.rewind().context(CANNOT_SPOOL)?;
    request.into_inner().context(CANNOT_SPOOL)
}

/// Sends the lines as fast as the peer reads them, so that it never waits for us.
fn send_in_background(request: SpooledTempFile, process: &mut Process) -> anyhow::Result<()> {
    let input = process.take_input();
    let send = move || {
        let (input, mut request) = (input?, BufReader::new(request));
        loop {
            let bytes = request.fill_buf().ok().filter(|bytes| !bytes.is_empty())?;
            let length = bytes.len();
            input.send(String::from_utf8_lossy(bytes).into_owned()).ok()?;
            request.consume(length);
        }
    };
    thread::Builder::new().spawn::<_, Option<()>>(send).map(drop).context("cannot start a thread")
}

/// A peer at work on one file.
struct PeerRun<'a> {
    process: Process,
    timeout: Duration,
    scorecard: &'a mut Scorecard,
    has_warned: bool,
}

impl PeerRun<'_> {
    fn mark(&mut self, case: &Case) -> anyhow::Result<()> {
        let answer = moves_of(case).map_or(Ok(case.score), |moves| self.score(moves, case.line))?;
        self.scorecard.mark(case, answer);
        Ok(())
    }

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
                format_duration(self.timeout)
            ),
        }
    }

    fn reply(&mut self, line: u64) -> Result<BoundedLine, RecvTimeoutError> {
        if self.has_warned || self.timeout <= NOTICE_AFTER {
            return self.process.receive(self.timeout);
        }
        match self.process.receive(NOTICE_AFTER) {
            Err(RecvTimeoutError::Timeout) => {
                let (name, timeout) = (&self.scorecard.solver, format_duration(self.timeout));
                let notice = format!(
                    "peer {name} has not answered line {line} yet: it is given {timeout} \
                     (--peer-timeout), and Ctrl-C ends the run"
                );
                self.scorecard.bar.suspend(|| warn(notice));
                self.has_warned = true;
                self.process.receive(self.timeout - NOTICE_AFTER)
            }
            reply => reply,
        }
    }
}

/// Fields after the score are the peer's own statistics, and are ignored.
fn parse_reply(reply: &str, moves: &str) -> Option<Score> {
    let rest = reply.strip_prefix(moves)?;
    let is_separated = moves.is_empty() || rest.starts_with(char::is_whitespace);
    rest.split_whitespace().next()?.parse().ok().map(Score::new).filter(|_| is_separated)
}
