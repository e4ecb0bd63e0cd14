use std::path::PathBuf;

use anyhow::Context;
use connect4_books::Destination;
use connect4_output::Files;

use super::DestinationOptions;
use crate::exit::Status;

/// Write a book again with its full plies in a few bits for each position
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  connect4 book compress 6x5.book --output 6x5-small.book")]
pub struct Args {
    /// The book to compress
    file: PathBuf,
    #[command(flatten)]
    destination: DestinationOptions,
}

pub fn run(Args { file, destination }: Args) -> anyhow::Result<Status> {
    let book = connect4_books::load(&file)?;
    let files = Files::default().reads([&file]);
    let mut destination = Destination::reserve(&destination.output, destination.force, files)?;
    destination.save(&book.compressed().context("the book is unsound")?)?;
    Ok(Status::Complete)
}
