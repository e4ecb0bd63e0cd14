use std::{collections::BTreeMap, path::PathBuf};

use connect4_ai::{Book, Verdict};
use indicatif::HumanCount;
use serde_json::json;

use super::destination::Destination;
use crate::{
    book_file,
    exit::{Status, warn},
    output::Output,
    words::count,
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

/// The positions of one ply, by their value for the first player. Mirror images count apart.
#[derive(Default)]
struct Tally {
    won: u64,
    drawn: u64,
    lost: u64,
}

impl Tally {
    fn total(&self) -> u64 {
        self.won + self.drawn + self.lost
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let book = book_file::load_or_standard(args.file.or(args.book).as_deref())?;
    let text = if args.json { as_json(&book).to_string() } else { as_table(&book) };
    Output::stdout().finish(text)?;
    Ok(Status::Complete)
}

pub fn save_and_report(book: &Book, destination: &Destination) -> anyhow::Result<()> {
    destination.save(book)?;
    warn(format_args!("wrote {}: {}", destination.output.display(), summary(book, &tallies(book))));
    Ok(())
}

fn tallies(book: &Book) -> BTreeMap<usize, Tally> {
    let mut tallies = BTreeMap::<usize, Tally>::new();
    for (position, score) in book.iter() {
        let discs = position.move_count();
        let tally = tallies.entry(discs).or_default();
        let counter = match if discs % 2 == 0 { score } else { -score }.verdict() {
            Verdict::Win => &mut tally.won,
            Verdict::Draw => &mut tally.drawn,
            Verdict::Loss => &mut tally.lost,
        };
        *counter += if position == position.mirrored() { 1 } else { 2 };
    }
    tallies
}

fn deeper(book: &Book, tallies: &BTreeMap<usize, Tally>) -> u64 {
    tallies.range(book.full_plies().end..).map(|(_, tally)| tally.total()).sum()
}

fn summary(book: &Book, tallies: &BTreeMap<usize, Tally>) -> String {
    let full = match book.full_plies().last() {
        Some(ply) => format!("every position of up to {}", count(ply, "disc")),
        None => "no full ply".to_owned(),
    };
    let deeper = match deeper(book, tallies) {
        0 => String::new(),
        deeper => format!(" and {} deeper", HumanCount(deeper)),
    };
    let bytes = HumanCount(book.as_bytes().len() as u64);
    format!("a {} book with {full}{deeper}, in {bytes} bytes", book.size())
}

fn as_table(book: &Book) -> String {
    let tallies = tallies(book);
    let mut text = format!("This is {}.\n", summary(book, &tallies));
    text += "Unfinished positions, by their value for the first player:\n\n";
    text += &format!("discs{:>12}{:>12}{:>12}{:>12}", "won", "drawn", "lost", "total");
    for (discs, tally) in &tallies {
        text += &format!("\n{discs:>5}");
        for number in [tally.won, tally.drawn, tally.lost, tally.total()] {
            text += &format!("{:>12}", HumanCount(number).to_string());
        }
    }
    text
}

fn as_json(book: &Book) -> serde_json::Value {
    let tallies = tallies(book);
    let plies = tallies.iter().map(|(discs, Tally { won, drawn, lost })| {
        json!({ "discs": discs, "won": won, "drawn": drawn, "lost": lost })
    });
    json!({
        "size": book.size().to_string(),
        "ply": book.full_plies().last(),
        "bytes": book.as_bytes().len(),
        "positions": tallies.values().map(Tally::total).sum::<u64>(),
        "deeper": deeper(book, &tallies),
        "plies": plies.collect::<Vec<_>>(),
    })
}
