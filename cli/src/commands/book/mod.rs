//! `connect4 book`: making, describing and checking opening books.
//!
//! `build` and `extend` append each score to `FILE.journal`, so the same call resumes a run that was
//! killed. The book appears whole or not at all, and the journal is then removed.

mod build;
mod compress;
mod destination;
mod extend;
mod info;
mod journal;
mod options;
mod pack;
mod progress;
mod proof;
mod reservoir;
mod sample;
mod verify;
mod workers;

use crate::exit::Status;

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

pub fn run(args: Args) -> anyhow::Result<Status> {
    match args.command {
        Command::Build(args) => build::run(args),
        Command::Extend(args) => extend::run(args),
        Command::Pack(args) => pack::run(args),
        Command::Compress(args) => compress::run(args),
        Command::Info(args) => info::run(args),
        Command::Verify(args) => verify::run(args),
    }?;
    Ok(Status::Complete)
}
