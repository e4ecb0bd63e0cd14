//! `connect4 play`. A [`Session`] holds the games and a [`Thinker`] does the searching; `screen`
//! and `dialogue` are two faces on them.

mod dialogue;
mod forecasts;
mod interrupt;
mod phrases;
mod players;
mod save;
mod screen;
mod session;
mod start;
mod thinker;
mod timeline;

use std::{
    env,
    io::{self, IsTerminal, Write},
    path::PathBuf,
    time::Duration,
};

use clap::builder::ArgPredicate;
use connect4_ai::Level;
use interrupt::Interrupt;
use screen::{App, Theme};
use session::Session;
use thinker::Thinker;

use crate::{
    exit::{self, Status},
    input::InputOptions,
    options::{SeedOption, SolverOptions, parse_time},
    output::picture,
    spec::{STRATEGIES, Spec},
};

/// Play a game, against the computer or a friend
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 play --level 2
  connect4 play --yellow human --size 9x7
  connect4 play --red perfect --save game.c4
  connect4 play --analysis 4453317")]
#[command(mut_arg("positions", start_by_default))]
#[command(mut_arg("input", |arg| arg.help("Start from the position in this file")))]
pub struct Args {
    #[arg(long, value_name = "SPEC", help = format!("Who plays red: human, {STRATEGIES} [default: human]"))]
    red: Option<Spec>,
    /// Who plays yellow [default: the computer against a human, otherwise human]
    #[arg(long, value_name = "SPEC")]
    yellow: Option<Spec>,
    #[arg(long, value_name = "N", conflicts_with_all = ["red", "yellow"])]
    #[arg(value_parser = clap::value_parser!(u8).range(i64::from(Level::LOWEST)..=i64::from(Level::HIGHEST)))]
    #[arg(help = format!("Play red against this level, from 1 to 10 [default: {}]", Level::DEFAULT))]
    level: Option<u8>,
    #[command(flatten)]
    input: InputOptions,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["positions", "input", "from", "size", "to_move"])]
    load: Option<PathBuf>,
    /// Save the game to this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Let --save overwrite a file that holds something else
    #[arg(long, requires = "save")]
    force: bool,
    /// Show what each column leads to
    #[arg(long)]
    analysis: bool,
    /// Ask and answer line by line, as on a pipe; this suits screen readers
    #[arg(long)]
    plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Put discs in place without the drop
    #[arg(long)]
    no_animation: bool,
    /// Time for each computer move, hint and analysis, such as 500ms or 2s
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    time: Option<Duration>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    solver: SolverOptions,
}

/// Standard input is for the moves to come, so a game does not look there for its position.
fn start_by_default(positions: clap::Arg) -> clap::Arg {
    positions
        .help("Start from these moves, such as 44533, or from a grid")
        .default_value("start")
        .default_value_if("input", ArgPredicate::IsPresent, None)
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let solver = args.solver.solver()?;
    let mut session = start::session(&args, args.solver.book_size(&solver))?;
    let thinker = Thinker::new(solver, args.time, args.seed.seed);
    let interrupt = Interrupt::listen()?;
    let played = if args.plain || !has_full_screen() {
        dialogue::run(&mut session, thinker, &interrupt, args.analysis)
    } else {
        let mut app =
            App::new(session, Theme::detect(args.ascii), !args.no_animation, args.analysis);
        let played = screen::run(&mut app, thinker, &interrupt);
        session = app.session;
        let picture = picture::for_terminal(session.game());
        played.and_then(|()| Ok(writeln!(anstream::stdout(), "{picture}\n")?))
    };
    // However the game ended, its moves are not to be lost.
    let left = leave(&mut session);
    played.and(left)
}

fn has_full_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    is_at_terminal() && !is_dumb
}

/// Whether a person types the input and sees the output.
fn is_at_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

fn leave(session: &mut Session) -> anyhow::Result<Status> {
    let saved = session.autosave();
    let written = session.write_moves(&mut io::stdout());
    saved?.iter().for_each(exit::warn);
    written?;
    Ok(Status::Complete)
}
