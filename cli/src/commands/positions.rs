//! `positions`: every position of a ply, or a sample.

use std::{
    io::Write,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use connect4_ai::{AllPositions, RandomPositions, StrategyError};
use connect4_rules::{Game, Position, Size};
use indicatif::ProgressBar;

use crate::{
    exit::{Status, UsageError, warn},
    options::{SeedOption, SizeOption, SolverOptions, TimeOption, parse_plies},
    output::{Files, Output, OutputOptions, progress},
    spec::{STRATEGIES, Spec},
    words::count,
};

/// List every distinct position with N discs, or a random sample
///
/// Each line is a move string that reaches the position. The list includes finished games; a sample
/// does not.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 positions --ply 4 --up-to-mirror
  connect4 positions --ply 8..30 --random 1000 --seed 1
  connect4 positions --ply 8..30 --random 1000 --seed 1 --strategy level:5")]
pub struct Args {
    /// The number of discs, or a range such as 8..14 with both ends included
    #[arg(long, value_name = "N", value_parser = parse_plies)]
    ply: RangeInclusive<usize>,
    #[command(flatten)]
    size: SizeOption,
    /// Leave out finished games
    #[arg(long)]
    unfinished: bool,
    /// Keep only one of a position and its mirror image
    #[arg(long)]
    up_to_mirror: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    sample: SampleOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Sample")]
struct SampleOptions {
    /// Draw K distinct positions, each from a game of its own
    #[arg(long, value_name = "K")]
    random: Option<usize>,
    #[command(flatten)]
    seed: SeedOption,
    /// Let a position come up more than once, and use no memory to prevent it
    #[arg(long, requires = "random", conflicts_with = "up_to_mirror")]
    repeats: bool,
    #[arg(long, value_name = "SPEC", requires = "random", help = format!("Draw from this player's games in place of random play: {STRATEGIES}"))]
    strategy: Option<Spec>,
    /// The number of random moves that begin each of the strategy's games
    #[arg(long, value_name = "N", default_value_t = 4, requires = "strategy")]
    opening: usize,
    #[command(flatten)]
    time: TimeOption,
}

const FLUSH_EVERY: Duration = Duration::from_millis(10);

type Games = Box<dyn Iterator<Item = Result<Game, StrategyError>>>;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (size, wanted) = (args.size.size(), args.sample.random);
    if *args.ply.end() > size.area() {
        let message = format!("a {size} board holds only {} discs: lower --ply", size.area());
        return Err(UsageError(message).into());
    }
    Files::with_output(&args.output).reads_book(&args.solver).check_apart()?;
    let games = if wanted.is_some() { sample(&args, size)? } else { list(&args, size) };
    let mut output = args.output.open()?;
    // Near a full board, most move orders end early, and the walk takes a while to pass them.
    let (mut games, spinner) = (games.peekable(), progress::spinner("finding the first position"));
    games.peek();
    drop(spinner);
    // In a pipeline the command that solves shows the progress, and on a terminal the lines do.
    let bar = if args.output.path().is_some() {
        progress::bar(wanted.map(|wanted| wanted as u64), "positions")
    } else {
        ProgressBar::hidden()
    };
    let found = write(games.take(wanted.unwrap_or(usize::MAX)), &mut output, bar)?;
    if wanted.is_some_and(|wanted| found < wanted) {
        let found = count(found, "distinct position");
        let mend = if args.sample.strategy.is_some() {
            "widen --ply or raise --opening"
        } else {
            "widen --ply"
        };
        warn(format_args!("found only {found}: {mend}, or pass --repeats"));
        return Ok(Status::Incomplete);
    }
    Ok(Status::Complete)
}

fn list(args: &Args, size: Size) -> Games {
    let Args { unfinished, up_to_mirror, .. } = *args;
    let of_ply = move |ply| {
        let all = AllPositions::new(size, ply);
        let all = if unfinished { all.unfinished() } else { all };
        if up_to_mirror { all.up_to_mirror() } else { all }
    };
    Box::new(args.ply.clone().flat_map(of_ply).map(Ok))
}

fn sample(args: &Args, size: Size) -> anyhow::Result<Games> {
    let SampleOptions { seed, repeats, strategy, opening, time, .. } = &args.sample;
    if *args.ply.start() == size.area() {
        return Err(UsageError("a sample holds no finished games: lower --ply".to_owned()).into());
    }
    let seed = seed.or_fresh();
    let sample = RandomPositions::new(size, args.ply.clone(), seed);
    let sample = if args.up_to_mirror { sample.up_to_mirror() } else { sample };
    let sample = if *repeats { sample.allow_repeats() } else { sample };
    let Some(spec) = strategy else { return Ok(Box::new(sample.map(Ok))) };
    spec.warn_if_inexact(&Position::new(size), &time.limits());
    // Another seed, or the strategy would draw the very numbers that chose the opening.
    let strategy = spec.build(&args.solver.solver_for(size)?, !seed)?;
    Ok(Box::new(sample.played_by(strategy, *opening, time.limits())))
}

/// Returns the number of games. Those that are slow to come are flushed one by one.
fn write(
    games: impl Iterator<Item = Result<Game, StrategyError>>,
    output: &mut Output,
    bar: ProgressBar,
) -> anyhow::Result<usize> {
    let (mut written, mut flushed) = (0, None::<Instant>);
    for game in games {
        // One write a line, so that the buffer never goes out with half of one.
        output.write_all(format!("{}\n", game?).as_bytes())?;
        written += 1;
        if flushed.is_none_or(|at| at.elapsed() >= FLUSH_EVERY) {
            flushed = Some(Instant::now());
            output.flush()?;
            bar.set_position(written as u64);
        }
    }
    output.flush()?;
    Ok(written)
}
