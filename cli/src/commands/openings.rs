//! `connect4 openings`: the drill of a repertoire, and its explorer.

use std::io::Write;

use connect4_messages::message;
use connect4_output::picture;
use connect4_rules::{Color, Game, Size};
use connect4_session::{
    openings::{Drill, Explored},
    words::wrap,
};
use connect4_tui::{Interrupt, drill};
use itertools::Itertools;

use crate::{
    exit::Status,
    options::SeedOption,
    progress_file::{ProgressOption, now},
};

/// Learn what to play in the opening of 7x6, by spaced repetition
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 openings
  connect4 openings --side yellow
  connect4 openings --explore 44")]
pub struct Args {
    /// Whose repertoire: red is the first player, and yellow the second
    #[arg(long, value_name = "red|yellow", default_value = "red")]
    side: Color,
    /// Show the repertoire after these moves, with the result of each column
    #[arg(long, value_name = "MOVES", num_args = 0..=1, default_missing_value = "start")]
    explore: Option<String>,
    #[command(flatten)]
    file: ProgressOption,
    #[command(flatten)]
    seed: SeedOption,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    if let Some(moves) = &args.explore {
        return explore(args.side, &Game::from_moves(Size::STANDARD, moves)?);
    }
    let file = args.file.for_playing()?;
    let progress = file.as_ref().map(|file| file.progress.clone()).unwrap_or_default();
    let mut sitting = Drill::new(args.side, &progress, args.seed.or_fresh(), now());
    let interrupt = Interrupt::listen()?;
    let keep = |entries: &[_]| file.as_ref().map_or(Ok(()), |file| file.append(entries));
    let result = drill::run(&mut sitting, now, keep, &interrupt);
    interrupt.exit_if_received(&result);
    result.map(|()| Status::Complete)
}

fn explore(side: Color, game: &Game) -> anyhow::Result<Status> {
    let (Explored { advice, moves }, mut out) = (Explored::of(side, game), anstream::stdout());
    writeln!(out, "{}\n\n{}", picture::for_terminal(game), wrap(advice, 80, "", "").join("\n"))?;
    if moves.is_empty() {
        return Ok(Status::Incomplete);
    }
    writeln!(out, "\n{}", message!("openings-heading"))?;
    for it in moves {
        let (result, role) = (
            message!("verdict", verdict = it.verdict.to_string()).to_string(),
            it.role.iter().join(""),
        );
        let row = format!("{:>6}  {result:<6}  {:>13}  {role}", it.column, it.wrong_replies);
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(Status::Complete)
}
