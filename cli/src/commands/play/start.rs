//! The first game, its players and their thinker, from the command line.

use std::ffi::OsString;

use anyhow::{bail, ensure};
use clap::{Subcommand, error::ErrorKind};
use connect4_ai::Solver;
use connect4_output::Files;
use connect4_rules::Game;
use connect4_session::{
    Controller, Pace, Player, Players, Seed, Session, Thinker, Timeline, phrases, progress::Rating,
};
use connect4_tui::{Overwrite, SaveStatus};

use super::{Args, save::Saver};
use crate::{
    exit::{self, UsageError},
    input::InputOptions,
    options::BookSize,
    spec::{self, Spec},
};

pub fn first_game(
    args: &Args,
    typed: &[OsString],
    book_size: BookSize,
) -> anyhow::Result<(Controller, Saver)> {
    // The file of `--load` is not among the inputs: saving to it is how a game goes on.
    let inputs = Files::default()
        .reads(["-"])
        .reads(args.input.file())
        .reads_book(args.solver.book.as_deref());
    inputs.writes(&args.save).check_apart()?;

    let mut saver = Saver::new(args.solver.book.clone(), book_size.clone());
    let (timeline, saved_players) = match &args.load {
        Some(path) => saver.load_first(path)?,
        None => {
            let game = starting_position(&args.input, typed)?;
            let game = args.preset.map(|it| it.game().begun_by(game.starter())).unwrap_or(game);
            args.opening
                .iter()
                .try_for_each(|_| game.rules().require_standard("an opening rule"))?;
            (Timeline::new(game).with_opening(args.opening), None)
        }
    };
    book_size.check_game(timeline.line())?;
    [&args.red, &args.yellow]
        .into_iter()
        .flatten()
        .try_for_each(|it| it.check_rules(timeline.rules()))?;
    let [red, yellow] = [&args.red, &args.yellow].map(|spec| spec.as_ref().map(Spec::to_player));
    saver.progress = args.progress.for_playing()?;
    let rating = saver.progress.as_ref().map(|file| file.progress.rating());
    let rating = rating.or(args.adaptive.then(Rating::default));
    let computer =
        args.level.map(Player::level).or(rating.filter(|_| args.adaptive).map(Player::rated));
    let players = match (red, yellow.or(computer), saved_players) {
        (None, None, Some(saved_players)) => saved_players,
        (red, yellow, _) => Players::new(red, yellow),
    };
    let mut session = Session::new(players, timeline);
    session.rating = rating;

    // Saving at once reports a file that cannot be written before the game, and not after it.
    if let Some(path) = &args.save {
        let overwrite = if args.force { Overwrite::Anything } else { Overwrite::OwnSaveOnly };
        if saver.start_autosave(path, &session, overwrite)? == SaveStatus::Occupied {
            let occupied = phrases::occupied(&path.display().to_string());
            bail!(
                "{occupied}: pass it to --load as well to go on with it, or --force to overwrite it"
            )
        }
    }
    let mut controller = Controller::new(session, Pace::Instant);
    controller.is_analysis_on = args.analysis;
    Ok((controller, saver))
}

pub fn thinker(args: &Args, solver: Solver) -> Thinker {
    let seed = args.seed.seed.map_or_else(|| Seed::Fresh(args.seed.or_fresh()), Seed::Given);
    Thinker::new(solver, seed).with_time(args.time).with_factory(Box::new(spec::factory))
}

fn starting_position(input: &InputOptions, typed: &[OsString]) -> anyhow::Result<Game> {
    // The command in `connect4 --size 9x7 solve` arrives here as a position.
    if let Some(name) = input.arguments().iter().find(|it| commands().find_subcommand(it).is_some())
    {
        bail!(UsageError(format!("the command comes before its flags: connect4 {name} ...")));
    }
    let mut records = input.open()?;
    let Some(record) = records.next().transpose()? else { bail!("the input holds no position") };
    let game = record.game.inspect_err(|_| suggest_command(typed)).map_err(anyhow::Error::msg)?;
    let one_only = "a game starts from one position: put moves with spaces between them in quotes";
    ensure!(records.next().is_none(), UsageError(one_only.to_owned()));
    record.notice.iter().for_each(exit::warn);
    Ok(game)
}

/// `connect4 slove` arrives here as a position. This lets the parser report it as a mistyped command.
fn suggest_command(typed: &[OsString]) {
    let is_word = |first: &OsString| {
        first.to_str().is_some_and(|word| word.chars().all(|c| c.is_ascii_alphabetic()))
    };
    if typed.get(1).is_some_and(is_word)
        && let Err(error) = commands().try_get_matches_from(typed)
        && error.kind() == ErrorKind::InvalidSubcommand
    {
        error.exit();
    }
}

fn commands() -> clap::Command {
    crate::Command::augment_subcommands(clap::Command::new("connect4"))
}
