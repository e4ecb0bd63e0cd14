use std::{any::TypeId, io::Write};

use clap::{Arg, Command, CommandFactory, builder::PossibleValuesParser};
use clap_complete::Shell;

use crate::{Cli, exit::Status, output::Output, spec::Spec};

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
    // The generator panics if a write fails, which one to memory cannot.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut with_players(Cli::command()), "connect4", &mut script);
    let mut output = Output::stdout();
    output.write_all(&script)?;
    output.flush()?;
    Ok(Status::Complete)
}

/// Offers the built-in players wherever a SPEC goes. The parser itself cannot list them, since it
/// takes `cmd:` too.
fn with_players(command: Command) -> Command {
    let offer = |arg: Arg| {
        if arg.get_value_parser().type_id() != TypeId::of::<Spec>() {
            return arg;
        }
        let human = matches!(arg.get_id().as_str(), "red" | "yellow").then_some("human");
        arg.value_parser(PossibleValuesParser::new(human.into_iter().chain(PLAYERS.split(' '))))
    };
    command.mut_args(offer).mut_subcommands(with_players)
}
