//! `connect4 completions`: the script that completes our command line in a shell.

use std::{any::TypeId, io::Write, path::PathBuf};

use clap::{
    Arg, Command, CommandFactory, ValueHint,
    builder::{PossibleValuesParser, Resettable},
};
use clap_complete::Shell;
use connect4_ai::Level;
use connect4_output::Output;
use itertools::Itertools;

use crate::{Cli, exit::Status, spec::Spec};

const PLAYERS: &str = "random greedy negamax perfect level:1 level:2 level:3 level:4 level:5 \
                       level:6 level:7 level:8 level:9 level:10";

/// Write the script that completes commands and flags in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  source <(connect4 completions bash)
  connect4 completions fish > ~/.config/fish/completions/connect4.fish")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    let mut command = with_hints(without_positionals(&Cli::command()));
    clap_complete::generate(args.shell, &mut command, "connect4", &mut script);
    if args.shell == Shell::Bash {
        let levels = (Level::LOWEST..=Level::HIGHEST).join(" ");
        script.extend(include_str!("completions.bash").replace("@LEVELS@", &levels).bytes());
    }
    let mut output = Output::stdout();
    output.write_all(&script)?;
    output.close()?;
    Ok(Status::Complete)
}

/// Leaves out the moves that may stand in place of a command. Zsh would take the name of a command
/// for those moves, and then complete none of its arguments.
fn without_positionals(command: &Command) -> Command {
    let flags = command.get_arguments().filter(|arg| !arg.is_positional());
    Command::new("connect4")
        .version(env!("CARGO_PKG_VERSION"))
        .args(flags.map(|flag| flag.clone().conflicts_with(Resettable::Reset)))
        .subcommands(command.get_subcommands().cloned())
}

fn with_hints(command: Command) -> Command {
    command.mut_args(with_hint).mut_subcommands(with_hints)
}

/// Tells the generator what to offer for `arg`, going by the type of its value.
fn with_hint(arg: Arg) -> Arg {
    let value_type = arg.get_value_parser().type_id();
    if value_type == TypeId::of::<PathBuf>() {
        // With clap's default hint for a path, bash splits file names at their spaces.
        arg.value_hint(ValueHint::FilePath)
    } else if value_type == TypeId::of::<Spec>() {
        // The real parser cannot list the players, since it also takes any `cmd:`.
        let human = matches!(arg.get_id().as_str(), "red" | "yellow").then_some("human");
        let players = human.into_iter().chain(PLAYERS.split(' '));
        arg.value_parser(PossibleValuesParser::new(players))
    } else {
        arg
    }
}
