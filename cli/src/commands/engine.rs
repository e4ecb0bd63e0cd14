use std::io::{self, IsTerminal};

use crate::{
    exit::{self, Status},
    options::{SeedOption, SizeOption, SolverOptions, TimeOption},
    spec::{STRATEGIES, Spec},
    ugi::{self, Settings},
};

/// Speak UGI on standard input and output, for match runners and other programs
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 engine --strategy level:7
  printf 'position startpos moves 4 4 5\\ngo movetime 100\\n' | connect4 engine")]
#[command(mut_arg("time", |arg| arg.help("Time for a `go` that names no limit, such as 500ms")))]
pub struct Args {
    #[arg(long, value_name = "SPEC", default_value = "perfect", help = format!("Who plays: {STRATEGIES}"))]
    strategy: Spec,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    time: TimeOption,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    solver: SolverOptions,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    if io::stdin().is_terminal() {
        exit::warn("waiting for UGI commands, such as `ugi`, `go movetime 100` or `quit`");
    }
    ugi::serve(Settings {
        spec: args.strategy,
        size: args.size.size(),
        solver: args.solver,
        limits: args.time.limits(),
        seed: args.seed.or_fresh(),
    })?;
    Ok(Status::Complete)
}
