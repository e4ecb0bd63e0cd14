use std::path::PathBuf;

use connect4_output::Output;

use crate::{
    books::{
        self,
        info::{as_json, as_table},
    },
    exit::Status,
};

/// Describe a book
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  connect4 book info\n  connect4 book info 6x5.book --json")]
pub struct Args {
    /// The book [default: the built-in one]
    file: Option<PathBuf>,
    /// The same as FILE
    #[arg(short, long, value_name = "FILE", conflicts_with = "file")]
    book: Option<PathBuf>,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let book = books::load_or_standard(args.file.or(args.book).as_deref())?;
    let text = if args.json { as_json(&book).to_string() } else { as_table(&book) };
    Output::stdout().finish(text)?;
    Ok(Status::Complete)
}
