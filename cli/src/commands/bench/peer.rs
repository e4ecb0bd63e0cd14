//! Another solver, driven over the line protocol of Pascal Pons's.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    str::FromStr,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};
use connect4_ai::Score;
use indicatif::ProgressBar;

use super::{Case, Timing};

const MAX_REPLY_BYTES: u64 = 4096;
const MAX_QUOTED_CHARS: usize = 80;
/// A process closes its output a moment before its exit status can be had.
const EXIT_WAIT: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub struct Peer {
    name: String,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Peer, Self::Err> {
        let malformed = "write a name and a command, such as 'pons=./c4solver'";
        let (name, command) =
            text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or(malformed)?;
        let mut words = shlex::split(command).ok_or("the command has an open quote")?.into_iter();
        let program = words.next().ok_or(malformed)?;
        Ok(Peer { name: name.to_owned(), program, arguments: words.collect() })
    }
}

impl Peer {
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Runs a fresh process on `cases`, and times it from its start to its last reply.
    pub(super) fn time(&self, cases: &[Case], bar: ProgressBar) -> anyhow::Result<Timing> {
        let lines: Vec<_> = cases.iter().map(line_for).collect::<anyhow::Result<_>>()?;
        let request: String = lines.iter().flatten().flat_map(|line| [line, "\n"]).collect();

        let start = Instant::now();
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process =
            Process(command.spawn().with_context(|| format!("cannot run {}", self.program))?);
        let mut stdin = process.0.stdin.take().context("no pipe to it")?;
        let mut stdout = BufReader::new(process.0.stdout.take().context("no pipe from it")?);
        // All lines go at once, so that it never waits for us. If it stops reading, the replies
        // that are missing tell.
        thread::Builder::new().spawn(move || stdin.write_all(request.as_bytes()))?;

        let mut scores = Vec::with_capacity(cases.len());
        for (case, moves) in cases.iter().zip(&lines) {
            scores.push(match moves {
                Some(moves) => process.read_score(&mut stdout, moves, case.line)?,
                None => case.score,
            });
            bar.inc(1);
        }
        Ok(Timing { scores, time: start.elapsed(), nodes: None })
    }
}

/// `None` for a finished game, which the protocol has no reply to.
fn line_for(case: &Case) -> anyhow::Result<Option<String>> {
    let Case { line, game, .. } = case;
    ensure!(!game.is_set_up(), "line {line} has no move order, and a peer takes only moves");
    let moves = if game.moves().is_empty() { String::new() } else { game.to_string() };
    Ok((!game.is_over()).then_some(moves))
}

/// A child that does not outlive its handle.
struct Process(Child);

impl Process {
    fn read_score(
        &mut self,
        replies: impl BufRead,
        moves: &str,
        line: u64,
    ) -> anyhow::Result<Score> {
        let mut reply = Vec::new();
        if replies.take(MAX_REPLY_BYTES).read_until(b'\n', &mut reply)? == 0 {
            thread::sleep(EXIT_WAIT);
            match self.0.try_wait()? {
                Some(status) => bail!("it ended ({status}) before it answered line {line}"),
                None => bail!("it closed its output before it answered line {line}"),
            }
        }
        let reply = String::from_utf8_lossy(&reply);
        parse_reply(&reply, moves).with_context(|| {
            let quoted: String = reply.trim_end().chars().take(MAX_QUOTED_CHARS).collect();
            format!("it answered line {line} with {quoted:?}, not with \"{moves} SCORE\"")
        })
    }
}

/// Fields after the score are statistics of the peer's own.
fn parse_reply(reply: &str, moves: &str) -> Option<Score> {
    let rest = reply.strip_prefix(moves)?;
    let is_apart = moves.is_empty() || rest.starts_with(char::is_whitespace);
    rest.split_whitespace().next()?.parse().ok().map(Score::new).filter(|_| is_apart)
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
