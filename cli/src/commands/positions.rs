//! `positions`: every position of a ply, or a sample.

use std::{
    io::Write,
    iter,
    ops::RangeInclusive,
    sync::mpsc::{self, RecvTimeoutError},
    task::Poll,
    thread,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use connect4_arena::{AllPositions, RandomPositions};
use connect4_output::{Output, progress};
use connect4_rules::{Game, Position, Size};
use indicatif::ProgressBar;

use crate::{
    exit::{Status, UsageError, warn},
    options::{OutputOptions, SeedOption, SizeOption, SolverOptions, TimeOption, parse_plies},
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
  connect4 positions --ply 8..30 --random 1000 --seed 1 --strategy level:5 --nontrivial")]
pub struct Args {
    /// The number of discs, or a range such as 8..14 with both ends included
    #[arg(long, value_name = "N", value_parser = parse_plies)]
    ply: RangeInclusive<usize>,
    #[command(flatten)]
    size: SizeOption,
    /// Leave out finished games
    #[arg(long)]
    unfinished: bool,
    /// Leave out finished games, and positions with a win in one or a forced move
    #[arg(long)]
    nontrivial: bool,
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

/// A list that takes this many steps to reach a position has stalled. That is a few seconds, and
/// enough for the first position of every ply up to 8x6 and 7x7.
const STALL_STEPS: u64 = 50_000_000;
/// After this long without a first position, a sample says what it is waiting for.
const SLOW_SAMPLE: Duration = Duration::from_secs(3);

type Games = Box<dyn Iterator<Item = anyhow::Result<Game>>>;

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (size, wanted) = (args.size.size, args.sample.random);
    if *args.ply.end() > size.area() {
        let message = format!("a {size} board holds only {} discs: lower --ply", size.area());
        return Err(UsageError(message).into());
    }
    args.output.files().reads_book(args.solver.book.as_deref()).check_apart()?;
    let mut games = if wanted.is_some() { sample(&args, size)? } else { list(&args, size) };
    // If there is no first position to be had, no empty file is left behind.
    let reserved = args.output.reserve()?;
    let first = first_game(&mut games, &args).transpose()?;
    let games = first.map(|first| iter::once(Ok(first)).chain(games)).into_iter().flatten();
    let mut output = reserved.open()?;
    // In a pipeline the command that solves shows the progress, and on a terminal the lines do.
    let bar = if args.output.path().is_some() {
        progress::bar(wanted.map(|wanted| wanted as u64), "positions")
    } else {
        ProgressBar::hidden()
    };
    let found = write(games.take(wanted.unwrap_or(usize::MAX)), &mut output, bar)?;
    let closed = output.close();
    if wanted.is_some_and(|wanted| found < wanted) {
        let advice = match (found, &args.sample.strategy) {
            (0, _) => "no game that was tried has such a position: lower or widen --ply",
            (_, Some(_)) => "widen --ply or raise --opening, or pass --repeats",
            (_, None) => "widen --ply, or pass --repeats",
        };
        warn(format_args!("found only {}: {advice}", count(found, "distinct position")));
        return closed.map(|()| Status::Incomplete);
    }
    closed.map(|()| Status::Complete)
}

/// The first of `games`, with a sign of life if it is slow to come.
fn first_game(games: &mut Games, args: &Args) -> Option<anyhow::Result<Game>> {
    let spinner = progress::spinner("finding the first position");
    let Some(strategy) = &args.sample.strategy else { return games.next() };
    let message = format!(
        "no position yet: each takes a game of {strategy} that lasts to its --ply; to speed it up, \
         lower --ply, set --time or name a quicker --strategy"
    );
    thread::scope(|scope| {
        // Dropping the sender ends the wait.
        let (_sender, receiver) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            if receiver.recv_timeout(SLOW_SAMPLE) == Err(RecvTimeoutError::Timeout) {
                spinner.suspend(|| warn(message));
            }
        });
        games.next()
    })
}

fn list(args: &Args, size: Size) -> Games {
    let Args { unfinished, nontrivial, up_to_mirror, .. } = *args;
    let first_ply = *args.ply.start();
    Box::new(args.ply.clone().flat_map(move |ply| {
        let all = AllPositions::new(size, ply);
        let all = if unfinished { all.unfinished() } else { all };
        let all = if nontrivial { all.nontrivial() } else { all };
        let all = if up_to_mirror { all.up_to_mirror() } else { all };
        explaining_stalls(all, ply > first_ply, stall_message(size, ply))
    }))
}

fn stall_message(size: Size, ply: usize) -> String {
    format!(
        "nearly all move orders on {size} end before {ply} discs, and a list tries them all in turn, \
         which can take hours: lower --ply, or draw a sample with --ply {} --random 1000",
        ply.min(size.area() - 1)
    )
}

/// The positions of `all`. A stall is an error until the list `has_begun`. After
/// that it draws one warning, as a list is never cut short.
fn explaining_stalls(
    mut all: AllPositions,
    mut has_begun: bool,
    message: String,
) -> impl Iterator<Item = anyhow::Result<Game>> {
    let mut message = Some(message);
    iter::from_fn(move || {
        loop {
            if let Poll::Ready(next) = all.next_within(STALL_STEPS) {
                has_begun = true;
                return next.map(Ok);
            }
            match message.take() {
                Some(why) if has_begun => warn(format_args!("still searching: {why}")),
                Some(why) => return Some(Err(anyhow!("gave up on the first position: {why}"))),
                None => {}
            }
        }
    })
}

fn sample(args: &Args, size: Size) -> anyhow::Result<Games> {
    let SampleOptions { seed, repeats, strategy, opening, time, .. } = &args.sample;
    if *args.ply.start() == size.area() {
        return Err(UsageError("a sample holds no finished games: lower --ply".to_owned()).into());
    }
    let seed = seed.or_fresh();
    let sample = RandomPositions::new(size, args.ply.clone(), seed);
    let sample = if args.up_to_mirror { sample.up_to_mirror() } else { sample };
    let sample = if args.nontrivial { sample.nontrivial() } else { sample };
    let sample = if *repeats { sample.allow_repeats() } else { sample };
    let Some(spec) = strategy else { return Ok(Box::new(sample.map(Ok))) };
    spec.warn_if_inexact(&Position::new(size), &time.limits());
    // With the same seed, the strategy would draw the very numbers that chose the opening.
    let strategy = spec.build(&args.solver.solver_for(size)?, !seed)?;
    Ok(Box::new(sample.played_by(strategy, *opening, time.limits()).map(|game| Ok(game?))))
}

/// Returns the number of games. Those that are slow to come are flushed one by one.
fn write(
    games: impl Iterator<Item = anyhow::Result<Game>>,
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
    Ok(written)
}
