//! `connect4 play`: the flags and files around a session, which the full screen or the line dialogue
//! then shows.

mod save;
mod start;

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use clap::builder::{ArgPredicate, PossibleValuesParser, TypedValueParser};
use connect4_ai::Level;
use connect4_output::picture;
use connect4_rules::{OpeningRule, Preset};
use connect4_session::{Controller, Session, Thinker, reports};
use connect4_tui::{App, Host, Interrupt, Theme, dialogue};

use crate::{
    exit::{self, Status},
    input::InputOptions,
    options::{ScreenOptions, SeedOption, SolverOptions, parse_time},
    progress_file::ProgressOption,
    spec::{STRATEGIES, Spec},
};

/// Play a game, against the computer or a friend
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 play --level 2
  connect4 play --adaptive
  connect4 play --yellow human --size 9x7
  connect4 play --preset 9x8 --opening swap --level 10
  connect4 play --size 9x6 --connect 5
  connect4 play --rules popout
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
    #[arg(help = format!("Play red against this level, from 1 to 10; 1 and 2 are careless, and miss wins [default: {}]", Level::DEFAULT))]
    level: Option<u8>,
    /// Play red against an opponent that follows your rating
    #[arg(long, conflicts_with_all = ["red", "yellow", "level"])]
    adaptive: bool,
    #[command(flatten)]
    progress: ProgressOption,
    #[command(flatten)]
    input: InputOptions,
    /// Play on one of the boards that people compete on; five-in-a-row is 9x6 with its sides filled
    #[arg(long, value_name = "NAME", conflicts_with_all = ["positions", "input", "from", "size", "connect", "rules", "load"])]
    #[arg(value_parser = PossibleValuesParser::new(Preset::ALL.map(Preset::name)).try_map(|name| Preset::named(&name).ok_or("no such preset")))]
    preset: Option<Preset>,
    /// The starter places one disc (pie) or three (swap), and the other player then chooses a colour
    #[arg(long, value_name = "RULE", conflicts_with = "load")]
    #[arg(value_parser = PossibleValuesParser::new(OpeningRule::ALL.map(OpeningRule::name)).try_map(|name| name.parse::<OpeningRule>()))]
    opening: Option<OpeningRule>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["positions", "input", "from", "size", "connect", "rules", "to_move"])]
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
    #[command(flatten)]
    screen: ScreenOptions,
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

/// `typed` is the whole command line, from which `args` was parsed.
pub fn run(args: Args, typed: &[OsString]) -> anyhow::Result<Status> {
    let solver = args.solver.solver()?;
    let (mut controller, mut saver) =
        start::first_game(&args, typed, args.solver.book_size(&solver))?;
    let thinker = start::thinker(&args, solver);
    let interrupt = Interrupt::listen()?;
    let result = if args.screen.is_line_by_line() {
        let played = dialogue::run(&mut controller, &mut saver, thinker, &interrupt);
        leave(played, controller.session(), Box::new(saver))
    } else {
        play_full_screen(&args, controller, Box::new(saver), thinker, &interrupt)
    };
    interrupt.exit_if_received(&result);
    result
}

fn play_full_screen(
    args: &Args,
    controller: Controller,
    host: Box<dyn Host>,
    thinker: Thinker,
    interrupt: &Interrupt,
) -> anyhow::Result<Status> {
    let theme = Theme::for_output(args.screen.ascii);
    let mut app = App::new(controller, host, theme);
    app.set_animation(!args.screen.no_animation);
    let played = connect4_tui::run(&mut app, thinker, &interrupt.signal);
    let (controller, host) = app.into_parts();
    let picture = picture::for_terminal(controller.session().game());
    let played = played.and_then(|()| Ok(writeln!(anstream::stdout(), "{picture}\n")?));
    leave(played, controller.session(), host)
}

/// Saves and prints the moves, even if playing ended in an error.
fn leave(
    played: anyhow::Result<()>,
    session: &Session,
    mut host: Box<dyn Host>,
) -> anyhow::Result<Status> {
    let saved = host.autosave(session);
    let printed = writeln!(io::stdout(), "{}", reports::all_games(session).join("\n"));
    // A failed save comes first, as it matters most.
    saved?.iter().for_each(exit::warn);
    played?;
    printed?;
    Ok(Status::Complete)
}
