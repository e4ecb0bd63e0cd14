//! `connect4 book`: making, describing and checking opening books.

mod build;
mod compress;
mod extend;
mod info;
mod pack;
mod verify;

use std::path::PathBuf;

use connect4_ai::{Size, Solver};

use crate::{exit::Status, options::SolverOptions};

/// Make, describe and check opening books
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  connect4 book build --size 6x5 --ply 6 --output 6x5.book
  connect4 book info 6x5.book
  connect4 analyze --size 6x5 --book 6x5.book 334")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Build(build::Args),
    Extend(extend::Args),
    Pack(pack::Args),
    Compress(compress::Args),
    Info(info::Args),
    Verify(verify::Args),
}

#[derive(Debug, clap::Args)]
struct DestinationOptions {
    /// The book file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Overwrite the output file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command {
        Command::Build(args) => build::run(args),
        Command::Extend(args) => extend::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Compress(args) => compress::run(args),
        Command::Info(args) => info::run(args),
        Command::Verify(args) => verify::run(args),
    }
}

/// A solver that uses no book unless `options` name one, so that a new book never copies the
/// built-in one unasked.
fn solver_for(mut options: SolverOptions, size: Size) -> anyhow::Result<Solver> {
    options.no_book = options.book.is_none();
    options.solver_for(size)
}
