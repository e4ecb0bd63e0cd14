//! `prove`: the outcome of a position that is too hard for one search.

mod check;
mod journal;
mod proving;
mod status;
mod workers;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail};
use connect4_ai::{CostNetwork, Limits, Position};
use connect4_output::{Files, Output, exit::warn};
use itertools::Itertools;
pub use proving::Proving;
use status::StatusLine;
pub use workers::{Agenda, Attempt, work_through};

use crate::{
    exit::{Status, UsageError},
    input::InputOptions,
    journal::Journal,
    options::{SeedOption, SolverOptions, parse_time},
};

/// The nodes that a worker spends on a position before it gives up, unless the user says otherwise.
pub const LEAF_NODES: u64 = 1_000_000;

/// Prove the outcome of a hard position, in a run that can be killed and resumed
///
/// It ends by printing the position, and 1, 0 or -1 for the side to move. Until then its results go to
/// FILE.journal, and the same command goes on from there. The proof holds the winning side's moves,
/// down to leaves that solve in seconds. Give it to --book, and level 10 plays by it.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 prove --size 10x4 start --output 10x4.proof
  connect4 prove --check 10x4.proof --sample 20")]
#[command(mut_arg("memory", |it| it.default_value("1G")))]
#[command(mut_arg("book", |it| it.hide(true)), mut_arg("no_book", |it| it.hide(true)))]
pub struct Args {
    /// The proof file to write
    #[arg(short, long, value_name = "FILE", required_unless_present = "check")]
    output: Option<PathBuf>,
    /// Overwrite the output file if it exists
    #[arg(long, conflicts_with = "check")]
    force: bool,
    /// Split a position into its moves if it takes more nodes than this
    #[arg(long, value_name = "N", default_value_t = LEAF_NODES, conflicts_with = "check", value_parser = clap::value_parser!(u64).range(1..))]
    leaf_nodes: u64,
    /// Order moves by these weights, which the trainer has tuned for this board
    #[arg(long, value_name = "FILE", conflicts_with = "check", hide_short_help = true)]
    guide: Option<PathBuf>,
    /// Check this proof: its tree, and its leaves by the solver with no book or network
    #[arg(long, value_name = "FILE", conflicts_with_all = ["output", "positions", "input"])]
    check: Option<PathBuf>,
    /// With --check, solve only so many leaves, drawn at random
    #[arg(long, value_name = "N", conflicts_with = "output")]
    sample: Option<usize>,
    /// With --check, the most time for one leaf
    #[arg(long, value_name = "TIME", default_value = "10m", conflicts_with = "output", value_parser = parse_time)]
    time: Duration,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    args.input.keep_to_standard("a proof file")?;
    if args.solver.book.is_some() {
        bail!(UsageError("a proof rests on no book: leave out --book".to_owned()));
    }
    let solver = args.solver.solver_without_book()?;
    let Some(output) = &args.output else {
        let path = args.check.as_deref().expect("clap asks for one of the two");
        let sample = args.sample.map(|leaves| (leaves, args.seed.or_fresh()));
        return check::run(path, &solver.plain(), sample, args.time).map(|()| Status::Complete);
    };
    Files::default()
        .reads(args.input.file())
        .reads(&args.guide)
        .writes([output, &Journal::path(output)])
        .check_apart()?;
    let (name, position) = the_position(&args.input)?;

    let solver = match &args.guide {
        Some(path) => solver.with_guide(load_guide(path)?),
        None => solver,
    };
    let mut proving = Proving::open(position, output, args.force, &solver, args.leaf_nodes)?;
    if let Some(notice) = proving.notice() {
        warn(notice);
    }
    let mut line = StatusLine::new();
    let limits = Limits::none().with_nodes(args.leaf_nodes);
    work_through(&mut proving, &solver, &limits, |proving| {
        line.update(|| proving.status());
        Ok(())
    })?;
    drop(line);
    let (outcome, summary) = proving.finish()?;
    warn(summary);
    Output::stdout().finish(format_args!("{name} {}", outcome.value()))?;
    Ok(Status::Complete)
}

fn load_guide(path: &Path) -> anyhow::Result<CostNetwork> {
    let read = || anyhow::Ok(CostNetwork::from_bytes(&fs::read(path)?)?);
    read().with_context(|| format!("cannot use the guide {}", path.display()))
}

/// The one position of the input, and its name.
fn the_position(input: &InputOptions) -> anyhow::Result<(String, Position)> {
    let Ok(record) = input.open()?.take(2).exactly_one() else {
        bail!(UsageError("give exactly one position to prove, such as `start`".to_owned()));
    };
    let record = record?;
    record.notice.iter().for_each(warn);
    let game = record.game.map_err(anyhow::Error::msg)?;
    let position = game.position().filter(|_| !game.is_over());
    Ok((record.position, position.context("the game is over, so there is nothing to prove")?))
}
