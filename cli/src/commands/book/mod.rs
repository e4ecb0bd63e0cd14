//! `connect4 book`: making, describing and checking opening books.

mod build;
mod compress;
mod extend;
mod info;
mod pack;
mod verify;

use std::path::{Path, PathBuf};

use anyhow::Context;
use connect4_ai::{Book, Size, Solver};

use crate::{
    books,
    exit::Status,
    options::{BookSize, SolverOptions},
};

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

#[derive(Clone, Copy, Debug, clap::Args)]
struct TrustOption {
    /// Take the scores in the given files as they are, and do not prove them first
    #[arg(long)]
    trust: bool,
}

impl TrustOption {
    /// Lets the scores of the `book` from `path` go into a new one.
    fn admit(self, book: &Book, path: &Path, solver: &Solver) -> anyhow::Result<()> {
        if self.trust || book.as_bytes() == Book::standard().as_bytes() {
            return Ok(());
        }
        books::prove(book, solver)
            .with_context(|| format!("the book {} is unsound", path.display()))
    }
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
fn solver_for(options: SolverOptions, size: Size, trust: TrustOption) -> anyhow::Result<Solver> {
    let Some(path) = &options.book else {
        return SolverOptions { no_book: true, ..options }.solver();
    };
    let book = books::load(path)?;
    BookSize::of(path, &book).check(size)?;
    let solver = SolverOptions { book: None, no_book: true, ..options.clone() }.solver()?;
    trust.admit(&book, path, &solver)?;
    Ok(solver.with_book(book))
}
