//! `bench`: times the solver, and any peers, on positions whose scores are known.

mod cases;
mod peer;
mod report;

use std::{
    num::NonZeroUsize,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Context;
use cases::{Case, Cases};
use connect4_ai::Score;
use connect4_rules::text::printable;
use connect4_session::scores::Wanted;
use indicatif::ProgressBar;
use itertools::Itertools;
use peer::Peer;
use report::{ResultsWriter, Row};

use super::solve::find_scores;
use crate::{
    batch::{Share, map_in_order},
    exit::{Status, warn},
    options::{SizeOption, SolverOptions, parse_time},
    output::{Files, OutputOptions, progress},
};

const OWN_NAME: &str = "connect4";
const MAX_WRONG_SHOWN: usize = 10;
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

/// The work of one solver on one file.
struct Effort {
    time: Duration,
    nodes: Option<u64>,
}

/// Compares the answers of one solver with the scores of one file, and shows the progress.
struct Scorecard {
    file: String,
    solver: String,
    wrong: usize,
    bar: ProgressBar,
}

impl Scorecard {
    fn new(cases: &Cases, solver: &str) -> Scorecard {
        let message = printable(&format!("({solver} on {})", cases.name));
        let bar = progress::bar(Some(cases.count as u64), "positions").with_message(message);
        Scorecard { file: cases.name.clone(), solver: solver.to_owned(), wrong: 0, bar }
    }

    /// Counts the `answer` to `case`. The first few wrong ones are reported.
    fn mark(&mut self, case: &Case, answer: Score) {
        let (Case { line, score, position, .. }, Scorecard { file, solver, .. }) = (case, &*self);
        if answer != *score && self.wrong < MAX_WRONG_SHOWN {
            let fault = format!("{solver} scores {position} as {answer}, not {score}");
            self.bar.suspend(|| warn(format_args!("{file}: line {line}: {fault}")));
        }
        self.wrong += usize::from(answer != *score);
        self.bar.inc(1);
    }

    fn into_row(self, positions: usize, Effort { time, nodes }: Effort, ratio: Option<f64>) -> Row {
        let Scorecard { file, solver, wrong, .. } = self;
        Row { file, solver, positions, wrong, time, nodes, ratio }
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    Files::with_output(&args.output).reads(&args.files).reads_book(&args.solver).check_apart()?;
    let output = args.output.reserve()?;
    // Every file is read first, so that a mistyped name does not surface after an hour's search.
    let limit = args.limit.map_or(usize::MAX, NonZeroUsize::get);
    let files = args.files.iter().map(|path| Cases::read(path, args.size.size(), limit));
    let files: Vec<Cases> = files.try_collect()?;
    let names = files.iter().map(|cases| cases.name.as_str());
    let solvers = args.peers.iter().map(Peer::name).chain([OWN_NAME]);
    let mut report = ResultsWriter::new(output.open()?, args.json, names, solvers);

    let mut has_faults = files.iter().any(|cases| cases.has_refusals);
    let mut add_row = |row: Row| {
        has_faults |= row.wrong > 0;
        report.add(&row)
    };
    for mut cases in files {
        let mut scorecard = Scorecard::new(&cases, OWN_NAME);
        let effort = time_solver(&mut cases, &args.solver, &mut scorecard)?;
        let own_time = effort.time;
        add_row(scorecard.into_row(cases.count, effort, None))?;
        for peer in &args.peers {
            let mut scorecard = Scorecard::new(&cases, peer.name());
            let effort = peer.time(&mut cases, args.peer_timeout, &mut scorecard);
            let effort = effort.with_context(|| format!("{}: peer {}", cases.name, peer.name()))?;
            let ratio = effort.time.div_duration_f64(own_time);
            add_row(scorecard.into_row(cases.count, effort, Some(ratio)))?;
        }
    }
    Ok(if has_faults { Status::Incomplete } else { Status::Complete })
}

/// The time includes setting up the table and the book, as a peer's does.
fn time_solver(
    cases: &mut Cases,
    options: &SolverOptions,
    scorecard: &mut Scorecard,
) -> anyhow::Result<Effort> {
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
    Ok(Effort { time, nodes: Some(nodes) })
}
