//! The first game and its players, from the command line.

use std::{env, ffi::OsString};

use anyhow::{bail, ensure};
use clap::{Subcommand, error::ErrorKind};
use connect4_rules::Game;

use super::{
    Args,
    players::Players,
    save::{self, Occupied, Overwrite, Saver},
    session::Session,
    timeline::Timeline,
};
use crate::{
    exit::{self, UsageError},
    input::InputOptions,
    options::BookSize,
};

pub fn session(args: &Args, book_size: BookSize) -> anyhow::Result<Session> {
    let (timeline, saved_players, file) = match &args.load {
        Some(path) => {
            let (timeline, players, file) = save::load(path)?;
            (timeline, players, Some(file))
        }
        None => (Timeline::new(first_game(&args.input)?), None, None),
    };
    book_size.check(timeline.whole().size())?;
    let names_players = args.red.is_some() || args.yellow.is_some() || args.level.is_some();
    let players = saved_players
        .filter(|_| !names_players)
        .unwrap_or_else(|| Players::seat(args.red.clone(), args.yellow.clone(), args.level));

    let mut session =
        Session::new(players, timeline, Saver::new(args.save.clone(), file), book_size);
    // A file that cannot be written should be heard of before the game, and not after it.
    if let Some(path) = &args.save {
        let overwrite = if args.force { Overwrite::Anything } else { Overwrite::OwnSaveOnly };
        match session.save(path, overwrite) {
            Err(error) if error.is::<Occupied>() => {
                bail!(
                    "{error}: pass it to --load as well to go on with it, or --force to overwrite it"
                )
            }
            saved => saved?,
        }
    }
    Ok(session)
}

fn first_game(input: &InputOptions) -> anyhow::Result<Game> {
    refuse_late_command(input)?;
    let mut records = input.open()?;
    let Some(record) = records.next().transpose()? else { bail!("the input holds no position") };
    let game = record.game.inspect_err(|_| suggest_command())?;
    let one_only = "a game starts from one position: put moves with spaces between them in quotes";
    ensure!(records.next().is_none(), UsageError(one_only.to_owned()));
    record.notice.iter().for_each(exit::warn);
    Ok(game)
}

/// `connect4 slove` arrives here as a position. Has the parser end it as a mistyped command.
fn suggest_command() {
    let is_word = |first: &OsString| {
        first.to_str().is_some_and(|word| word.chars().all(|c| c.is_ascii_alphabetic()))
    };
    if env::args_os().nth(1).is_some_and(|first| is_word(&first))
        && let Err(error) = commands().try_get_matches()
        && error.kind() == ErrorKind::InvalidSubcommand
    {
        error.exit();
    }
}

/// So does the command in `connect4 --size 9x7 solve`.
fn refuse_late_command(input: &InputOptions) -> Result<(), UsageError> {
    match input.arguments().iter().find(|word| commands().find_subcommand(word).is_some()) {
        Some(name) => {
            Err(UsageError(format!("the command comes before its flags: connect4 {name} ...")))
        }
        None => Ok(()),
    }
}

fn commands() -> clap::Command {
    crate::Command::augment_subcommands(clap::Command::new("connect4"))
}
