//! `match`: two strategies against each other.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use clap::{ArgGroup, builder::Resettable};
use connect4_ai::{Color, Game, Limits};
use connect4_arena::{Match, MatchReport, Pairing, Played, Sprt};
use connect4_formats::match_games;
use connect4_output::{Output, Reserved, progress};

use crate::{
    batch::{Share, map_in_order},
    exit::{Status, UsageError, warn},
    options::{OutputOptions, RulesOption, SeedOption, SizeOption, SolverOptions, TimeOption},
    spec::{STRATEGIES, Seat, Spec},
    words::ending,
};

/// Play two strategies against each other
///
/// Each seeded opening is played twice, with the colours exchanged. Where the book knows, it is a
/// drawn position. A strategy that fails or moves
/// illegally forfeits that game. The results are A's.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 match level:5 level:4 --games 400 --seed 1
  connect4 match level:6 level:5 --games 5000 --sprt 0,50
  connect4 match 'cmd:python3 bot.py' greedy --time 100ms --save games.txt")]
#[command(group = ArgGroup::new("files").args(["output", "save"]).multiple(true))]
#[command(mut_arg("force", |arg| arg.requires(Resettable::Reset).requires("files").help("Overwrite the files of --output and --save if they exist")))]
#[command(mut_arg("time", |arg| arg.help("Time for each move, such as 100ms")))]
pub struct Args {
    #[arg(help = format!("A strategy: {STRATEGIES}"))]
    a: Spec,
    /// Its opponent
    b: Spec,
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// End early once a sequential test has told whether A is stronger by the first Elo or the second
    #[arg(long, value_name = "ELO,ELO", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// The number of random moves that begin each game [default: 4, and more once those are used up]
    #[arg(long, value_name = "N")]
    opening: Option<usize>,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    time: TimeOption,
    #[command(flatten)]
    seed: SeedOption,
    /// Save the games in this file, which other commands read with --input
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write one JSON object a game, and then one with the results
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    solver: SolverOptions,
}

#[derive(Debug, thiserror::Error)]
#[error("the test has decided")]
struct Decided;

fn parse_sprt(text: &str) -> Result<Sprt, &'static str> {
    let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let pair = text.split_once(',').and_then(|(worse, better)| elo(worse).zip(elo(better)));
    let test =
        pair.filter(|(worse, better)| worse < better).map(|(worse, better)| Sprt { worse, better });
    test.ok_or("write two differences in Elo within 1000, the smaller first, such as 0,20")
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (size, seed, limits) = (args.size.size, args.seed.or_fresh(), args.time.limits());
    if args.opening.unwrap_or(0) > size.area() / 2 {
        let message =
            format!("an opening may fill half the board: lower --opening to {}", size.area() / 2);
        return Err(UsageError(message).into());
    }
    let empty = Game::empty(args.rules.rules.unwrap_or_default(), size);
    let (specs, solver) = ([&args.a, &args.b], args.solver.solver_for_game(&empty)?);
    specs.iter().try_for_each(|spec| spec.check_rules(empty.rules()))?;
    // A mistyped player must not leave a file in the way of the next attempt.
    if args.save.is_some() || args.output.path().is_some() {
        specs.iter().try_for_each(|spec| spec.build(&solver, seed).map(drop))?;
    }
    let (mut output, mut saved) = open_files(&args)?;
    for (spec, position) in itertools::iproduct!(specs, empty.position()) {
        spec.warn_if_inexact(&position, &limits);
    }

    let games =
        Match::new(size, args.games as usize, seed).under(empty.rules()).with_book(solver.book());
    let pairings = args.opening.into_iter().fold(games, Match::with_opening_plies).pairings();
    let new_worker = || {
        let (mut seats, limits) = (specs.map(Seat::new), &limits);
        move |pairing, share: &mut Share| play(pairing, &mut seats, share, limits)
    };
    let mut report =
        MatchReport::new(names(specs), size, seed).under(empty.rules()).with_test(args.sprt);
    let bar = progress::bar(Some(args.games.into()), "games");
    let ended = map_in_order(pairings.map(anyhow::Ok), &solver, new_worker, |games, _| {
        for played in games {
            let played = played?;
            report.add(&played);
            if let Some(forfeit) = report.forfeit_message(&played) {
                bar.suspend(|| warn(forfeit));
            }
            if let Some(saved) = &mut saved {
                saved.write_all(game_to_save(&report, &played).as_bytes())?;
                saved.flush()?;
            }
            if args.json {
                writeln!(output, "{}", report.game_to_json(&played))?;
                bar.suspend(|| output.flush())?;
            }
            bar.set_message(report.standing());
            bar.inc(1);
            anyhow::ensure!(report.decision().is_none(), Decided);
        }
        Ok(())
    });
    // Only an error ends the games that are under way, so a decision comes as one.
    if !ended.as_ref().is_err_and(|error| error.is::<Decided>()) {
        ended?;
    }
    drop(bar);
    saved.map(Output::close).transpose()?;
    if args.json {
        report.repeats_message("--opening").into_iter().for_each(warn);
        output.finish(report.to_json())?;
    } else {
        output.finish(report.to_words("--opening"))?;
    }
    Ok(Status::Complete)
}

/// Two programs may differ only in arguments that their names leave out.
fn names([a, b]: [&Spec; 2]) -> [String; 2] {
    if a != b && a.to_string() == b.to_string() {
        return [format!("{a} (A)"), format!("{b} (B)")];
    }
    [a, b].map(Spec::to_string)
}

/// The output, and the file of `--save` with its header.
fn open_files(args: &Args) -> anyhow::Result<(Output, Option<Output>)> {
    args.output.files().writes(&args.save).reads_book(args.solver.book.as_deref()).check_apart()?;
    let Some(path) = &args.save else { return Ok((args.output.open()?, None)) };
    if path == Path::new("-") {
        return Err(UsageError("--save needs a file of its own".to_owned()).into());
    }
    // If one file is in the way, the other is not to be left behind.
    let output = args.output.reserve()?;
    let mut saved = Reserved::file(path, args.output.force)?.open()?;
    saved.write_all(match_games::header(args.size.size).as_bytes())?;
    Ok((output.open()?, Some(saved)))
}

fn play(
    pairing: Pairing,
    seats: &mut [Seat; 2],
    share: &Share,
    limits: &Limits,
) -> anyhow::Result<Played> {
    let ([seat_of_a, seat_of_b], [seed_of_a, seed_of_b]) = (seats, pairing.seeds());
    let a = seat_of_a.player(share.solver(), seed_of_a)?;
    let b = seat_of_b.player(share.solver(), seed_of_b)?;
    Ok(Played::new(pairing, a, b, &limits.clone().with_stop(share.ended())))
}

/// The entry of a game in the file of saved games.
fn game_to_save(report: &MatchReport, played: &Played) -> String {
    let [red, yellow] = Color::ALL.map(|color| report.name(color, played));
    let (number, ending) = (played.pairing.number(), ending(played.game.outcome()));
    let how = played.game.forfeit().map_or(String::new(), |(_, why)| format!(" by forfeit: {why}"));
    let comment = format!("Game {number}, {red} (red) against {yellow}. {ending}{how}");
    match_games::entry(&comment, played.game.game())
}
