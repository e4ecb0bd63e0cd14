//! `grade`: a strategy against the solver.

use std::{
    io::{self, IsTerminal},
    ops::RangeInclusive,
};

use connect4_ai::Solver;
use connect4_arena::{Grade, GradeReport, GradedMove, sample};
use connect4_output::progress;

use crate::{
    batch::{self, Item, Items, Question, Reply, Share, map_in_order},
    exit::{Status, UsageError, warn},
    input::{InputOptions, Place},
    options::{OutputOptions, SeedOption, SolverOptions, TimeOption, parse_plies},
    spec::{STRATEGIES, Seat, Spec},
    words::count,
};

/// Measure how often a strategy finds a perfect move
///
/// It is graded on the positions that are given or piped in, or else on a seeded sample.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 grade level:6
  connect4 grade 'cmd:python3 bot.py' --random 200 --ply 14..30 --seed 1
  connect4 grade greedy --input positions.txt")]
#[command(mut_arg("positions", |arg| arg.help("Moves such as 44533, `start`, or a grid [default: a pipe, or a sample]")))]
#[command(mut_arg("time", |arg| arg.help("The strategy's time for each move, such as 100ms")))]
pub struct Args {
    #[arg(value_name = "SPEC", help = format!("The strategy: {STRATEGIES}"))]
    strategy: Spec,
    #[command(flatten)]
    input: InputOptions,
    #[arg(long, value_name = "K", conflicts_with_all = ["positions", "input"])]
    #[arg(help = format!("Grade on a sample of K positions [default: {}]", sample::DEFAULT_COUNT))]
    random: Option<usize>,
    /// The discs in a sampled position, such as 8..30 [default on 7x6: 8..41]
    #[arg(long, value_name = "N", value_parser = parse_plies, conflicts_with_all = ["positions", "input"])]
    ply: Option<RangeInclusive<usize>>,
    /// Sample no position with a win in one or a forced move
    #[arg(long, conflicts_with_all = ["positions", "input"])]
    nontrivial: bool,
    #[command(flatten)]
    time: TimeOption,
    #[command(flatten)]
    seed: SeedOption,
    /// Write the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(mut args: Args) -> anyhow::Result<Status> {
    args.input.keep_to_standard("grading")?;
    let (solver, seed, limits) = (args.solver.solver()?, args.seed.or_fresh(), args.time.limits());
    // A mistyped player is reported before any input is awaited.
    args.strategy.build(&solver, seed)?;
    args.output.check_apart_from(&args.input, &args.solver)?;
    let output = args.output.reserve()?;
    let (entries, sample_size) = match given(&args, &solver)? {
        Some(entries) => (entries, None),
        None => {
            let wanted = args.random.unwrap_or(sample::DEFAULT_COUNT);
            (Box::new(sample(&args, &solver, seed)?.take(wanted)) as Items, Some(wanted))
        }
    };

    let new_worker = || {
        let (mut seat, spec, limits) = (Seat::new(&args.strategy), &args.strategy, &limits);
        move |entry, share: &mut Share| match entry {
            Item::Ready(reply) => Ok((None, reply)),
            Item::Ask(question) => {
                let player =
                    seat.player(share.solver(), seed.wrapping_add(question.place.number()))?;
                let limits = limits.clone().with_stop(share.ended());
                let graded = GradedMove::of(player, &question.game, share.solver(), &limits);
                let reply = reply(question, graded.as_ref(), spec);
                anyhow::Ok((graded, reply))
            }
        }
    };
    let (mut grade, mut status) = (Grade::default(), Status::Complete);
    let bar = progress::bar(sample_size.map(|size| size as u64), "positions");
    map_in_order(entries, &solver, new_worker, |results, _| {
        for result in results {
            let (graded, Reply { messages, failed, .. }) = result?;
            messages.iter().for_each(|message| bar.suspend(|| warn(message)));
            graded.into_iter().for_each(|graded| grade.add(graded));
            status = if failed { Status::Incomplete } else { status };
            bar.inc(1);
        }
        Ok(())
    })?;
    if args.random.is_some_and(|wanted| bar.position() < wanted as u64) {
        let found = count(bar.position() as usize, "distinct position");
        bar.suspend(|| warn(format_args!("found only {found}: widen --ply")));
        status = Status::Incomplete;
    }
    drop(bar);

    let report = GradeReport { name: &args.strategy.to_string(), grade: &grade, seed };
    let text = if args.json { report.to_json().to_string() } else { report.to_words() };
    output.open()?.finish(text)?;
    Ok(status)
}

/// The user's positions, or `None` if a sample is asked for or standard input brings none.
fn given(args: &Args, solver: &Solver) -> anyhow::Result<Option<Items>> {
    let is_named = args.input.is_given();
    let wants_sample = args.random.is_some() || args.ply.is_some() || args.nontrivial;
    if !is_named && (wants_sample || io::stdin().is_terminal()) {
        return Ok(None);
    }
    let mut entries = batch::items(&args.input, &args.solver, solver)?.peekable();
    Ok((is_named || entries.peek().is_some()).then(|| Box::new(entries) as Items))
}

fn sample(args: &Args, solver: &Solver, seed: u64) -> anyhow::Result<Items> {
    let size = args.input.size();
    args.solver.book_size(solver).check(size)?;
    let plies = args.ply.clone().unwrap_or(sample::default_plies(size));
    if *plies.start() >= size.area() {
        let message = format!("no move is left after {} discs on {size}: lower --ply", size.area());
        return Err(UsageError(message).into());
    }
    let games = sample::games(size, plies, args.nontrivial, solver, seed);
    Ok(Box::new((1..).zip(games).map(|(line, game)| {
        let (place, position) = (Place::Line(line), game.to_string());
        Ok(Item::Ask(Question { place, position, game, notice: None }))
    })))
}

/// A reply with no text, whose messages say what went wrong.
fn reply(question: Question, graded: Option<&GradedMove>, spec: &Spec) -> Reply {
    let (problem, failed) = match graded.map(GradedMove::answer) {
        Some(Ok(_)) => return question.reply(String::new()),
        Some(Err(forfeit)) => (format!("{spec} forfeits: {forfeit}"), true),
        None if question.game.is_over() => ("not graded: the game is over".to_owned(), false),
        None => ("not graded: it is too hard to solve".to_owned(), true),
    };
    let message = format!("{}: {problem}", question.position);
    let mut reply = Reply { failed, ..question.reply(String::new()) };
    reply.messages.push(message);
    reply
}
