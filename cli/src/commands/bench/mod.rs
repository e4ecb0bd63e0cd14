//! `bench`: times the solver, and any peers, on positions whose scores are known.

mod cases;
mod peer;
mod report;
mod scorecard;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::Context;
use cases::{Case, Cases};
use connect4_ai::{Score, Size};
use connect4_session::scores::Wanted;
use itertools::Itertools;
use peer::time_peer;
use report::{Effort, ResultsWriter};
use scorecard::Scorecard;

use super::solve::find_scores;
use crate::{
    batch::{Share, map_in_order},
    command_line::CommandLine,
    exit::{Status, warn},
    input,
    options::{OutputOptions, SizeOption, SolverOptions, parse_time},
};

const OWN_NAME: &str = "connect4";
/// The positions that are in memory at once. The clock stops while the next chunk is read.
const CHUNK: usize = 1 << 14;

/// Time and check the solver on files of scored positions
///
/// Each file gets a fresh table, which is kept from one position to the next. A peer is any program
/// that answers a line of moves with `MOVES SCORE`; its ratio is its time divided by ours. The exit
/// status is 1 if any answer is wrong.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 bench scored.txt
  connect4 bench scored.txt --no-book --threads 1 --limit 50 --peer 'pons=./c4solver'")]
pub struct Args {
    /// Files of `POSITION SCORE` lines; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Also time this program on each file; may be repeated
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    peers: Vec<Peer>,
    /// Give up on a peer that takes longer than this over one position
    #[arg(long, value_name = "TIME", default_value = "30m", value_parser = parse_time)]
    peer_timeout: Duration,
    /// Take only the first N positions of each file
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
    #[command(flatten)]
    size: SizeOption,
    /// Write one JSON object for each file and solver
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

/// Another solver to time.
#[derive(Clone, Debug)]
struct Peer {
    name: String,
    command: CommandLine,
}

impl FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Peer, String> {
        let advice = "write a name and a command, such as 'pons=./c4solver'";
        let (name, command) =
            text.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or(advice)?;
        let command = command.parse().map_err(|cause| format!("{cause}: {advice}"))?;
        Ok(Peer { name: name.to_owned(), command })
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    args.output.files().reads(&args.files).reads_book(args.solver.book.as_deref()).check_apart()?;
    let output = args.output.reserve()?;
    // Every file is read first, so that a mistyped name does not surface after an hour's search.
    let limit = args.limit.map_or(usize::MAX, NonZeroUsize::get);
    let mut has_faults = false;
    let files =
        args.files.iter().map(|path| read_cases(path, args.size.size, limit, &mut has_faults));
    let files: Vec<Cases> = files.try_collect()?;
    let names = files.iter().map(|cases| cases.name.as_str());
    let solvers = args.peers.iter().map(|peer| peer.name.as_str()).chain([OWN_NAME]);
    let mut report = ResultsWriter::new(output.open()?, args.json, names, solvers);

    for mut cases in files {
        let mut scorecard = Scorecard::new(&cases, OWN_NAME);
        let (own_time, nodes) = time_solver(&mut cases, &args.solver, &mut scorecard)?;
        has_faults |= scorecard.wrong > 0;
        report.add(scorecard, own_time, Effort::Nodes(nodes))?;
        for peer in &args.peers {
            let mut scorecard = Scorecard::new(&cases, &peer.name);
            let time = time_peer(&peer.command, &mut cases, args.peer_timeout, &mut scorecard);
            let time = time.with_context(|| format!("{}: peer {}", cases.name, peer.name))?;
            has_faults |= scorecard.wrong > 0;
            report.add(scorecard, time, Effort::Against(own_time))?;
        }
    }
    report.output.close()?;
    Ok(if has_faults { Status::Incomplete } else { Status::Complete })
}

/// Reads the first `limit` records of a file. A line that is refused is reported, and sets
/// `has_faults`.
fn read_cases(
    path: &Path,
    size: Size,
    limit: usize,
    has_faults: &mut bool,
) -> anyhow::Result<Cases> {
    let name = path.display().to_string();
    let cases = input::scored(path, size)?.take(limit).map(|record| {
        let record = record.with_context(|| name.clone())?;
        let game = match record.game {
            Ok(game) => game,
            Err(refusal) => {
                warn(format_args!("{name}: {refusal}"));
                *has_faults = true;
                return Ok(None);
            }
        };
        let line = record.place.number();
        let score = record.score.with_context(|| format!("{name}: line {line} has no score"))?;
        Ok(Some(Case::new(line, &game, score)))
    });
    Cases::collect(&name, cases.flatten_ok())
}

/// Returns the time and the nodes. The time includes setting up the table and the book, as a
/// peer's does.
fn time_solver(
    cases: &mut Cases,
    options: &SolverOptions,
    scorecard: &mut Scorecard,
) -> anyhow::Result<(Duration, u64)> {
    let start = Instant::now();
    let solver = options.solver()?;
    let (mut time, mut nodes) = (start.elapsed(), 0);
    let book_size = options.book_size(&solver);

    for chunk in &cases.iter()?.chunks(CHUNK) {
        let chunk: Vec<Case> = chunk.try_collect()?;
        chunk.iter().try_for_each(|case| book_size.check(case.size))?;
        let games: Vec<_> = chunk.iter().map(Case::game).try_collect()?;
        let solve = |index: usize, share: &mut Share| {
            let scores = find_scores(&games[index], Wanted::default(), None, share);
            (index, scores.solution().lower_bound(), scores.nodes())
        };
        let mark = |answers: Vec<(usize, Score, u64)>, _is_busy| {
            for (index, score, searched) in answers {
                scorecard.mark(&chunk[index], score);
                nodes += searched;
            }
            Ok(())
        };
        let start = Instant::now();
        map_in_order((0..games.len()).map(anyhow::Ok), &solver, || solve, mark)?;
        time += start.elapsed();
    }
    Ok((time, nodes))
}
