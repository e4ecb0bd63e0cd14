//! `bench`: times the solver, and any peers, on positions whose scores are known.

mod peer;
mod report;

use std::{
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use connect4_ai::Score;
use connect4_rules::{Game, Size};
use connect4_session::scores::Wanted;
use indicatif::ProgressBar;
use peer::Peer;
use report::{Report, Row};

use super::solve::find_scores;
use crate::{
    batch::{Share, map_in_order},
    exit::{Status, warn},
    input::Records,
    options::{SizeOption, SolverOptions, parse_time},
    output::{Files, OutputOptions, progress},
    words::printable,
};

const OWN_NAME: &str = "connect4";
const MAX_WRONG_SHOWN: usize = 10;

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

/// A position and its right score.
struct Case {
    line: u64,
    game: Game,
    score: Score,
}

/// One solver's work on one file.
struct Timing {
    /// Its answer to each case.
    scores: Vec<Score>,
    time: Duration,
    nodes: Option<u64>,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    Files::with_output(&args.output).reads(&args.files).reads_book(&args.solver).check_apart()?;
    // Every file is read first, so that a mistyped name costs no hour of searching.
    let mut is_sound = true;
    let mut sets = Vec::new();
    for path in &args.files {
        sets.push((
            path.display().to_string(),
            read(path, args.size.size(), args.limit, &mut is_sound)?,
        ));
    }
    let files = sets.iter().map(|(file, _)| file.as_str());
    let solvers = args.peers.iter().map(Peer::name).chain([OWN_NAME]);
    let mut report = Report::new(args.output.open()?, args.json, files, solvers);

    for (file, cases) in &sets {
        let own = time_solver(cases, &args.solver, bar(file, OWN_NAME, cases))?;
        let mut add_row = |solver: &str, timing: &Timing, ratio| {
            let wrong = count_wrong(file, solver, cases, &timing.scores);
            is_sound &= wrong == 0;
            let (positions, time, nodes) = (cases.len(), timing.time, timing.nodes);
            report.add(&Row { file, solver, positions, wrong, time, nodes, ratio })
        };
        add_row(OWN_NAME, &own, None)?;
        for peer in &args.peers {
            let timing = (peer.time(cases, args.peer_timeout, bar(file, peer.name(), cases)))
                .with_context(|| format!("{file}: peer {}", peer.name()))?;
            add_row(peer.name(), &timing, Some(timing.time.div_duration_f64(own.time)))?;
        }
    }
    Ok(if is_sound { Status::Complete } else { Status::Incomplete })
}

fn bar(file: &str, solver: &str, cases: &[Case]) -> ProgressBar {
    let message = printable(&format!("({solver} on {file})"));
    progress::bar(Some(cases.len() as u64), "positions").with_message(message)
}

/// Reports the lines that are refused, and clears `is_sound` if there are any.
fn read(
    path: &Path,
    size: Size,
    limit: Option<NonZeroUsize>,
    is_sound: &mut bool,
) -> anyhow::Result<Vec<Case>> {
    let mut cases = Vec::new();
    for record in Records::scored(path, size)?.take(limit.map_or(usize::MAX, NonZeroUsize::get)) {
        let record = record.with_context(|| path.display().to_string())?;
        match record.game {
            Ok(game) => {
                let line = record.place.number();
                let no_score = || format!("{}: line {line} has no score", path.display());
                cases.push(Case { line, game, score: record.score.with_context(no_score)? });
            }
            Err(refusal) => {
                warn(format_args!("{}: {refusal}", path.display()));
                *is_sound = false;
            }
        }
    }
    ensure!(!cases.is_empty(), "{} holds no scored position", path.display());
    Ok(cases)
}

/// The time includes setting up the table and the book, as a peer's does.
fn time_solver(
    cases: &[Case],
    options: &SolverOptions,
    bar: ProgressBar,
) -> anyhow::Result<Timing> {
    let start = Instant::now();
    let solver = options.solver()?;
    let book_size = options.book_size(&solver);
    cases.iter().try_for_each(|case| book_size.check(case.game.size()))?;
    let solve = |index: usize, share: &mut Share| {
        let scores = find_scores(&cases[index].game, Wanted::default(), None, share);
        (scores.solution().lower_bound(), scores.nodes())
    };
    let (mut scores, mut nodes) = (Vec::with_capacity(cases.len()), 0);
    let collect = |results: Vec<(Score, u64)>, _busy| {
        nodes += results.iter().map(|&(_, nodes)| nodes).sum::<u64>();
        scores.extend(results.iter().map(|&(score, _)| score));
        bar.set_position(scores.len() as u64);
        Ok(())
    };
    map_in_order((0..cases.len()).map(anyhow::Ok), &solver, || solve, collect)?;
    Ok(Timing { scores, time: start.elapsed(), nodes: Some(nodes) })
}

/// Also names the first few.
fn count_wrong(file: &str, solver: &str, cases: &[Case], scores: &[Score]) -> usize {
    let wrong = cases.iter().zip(scores).filter(|(case, score)| case.score != **score);
    for (Case { line, game, score }, answer) in wrong.clone().take(MAX_WRONG_SHOWN) {
        warn(format_args!("{file}: line {line}: {solver} scores {game} as {answer}, not {score}"));
    }
    wrong.count()
}
