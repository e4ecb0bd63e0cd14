use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, exit::Status, output::Output};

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
    clap_complete::generate(args.shell, &mut Cli::command(), "connect4", &mut script);
    let mut output = Output::stdout();
    output.write_all(&script)?;
    output.flush()?;
    Ok(Status::Complete)
}
