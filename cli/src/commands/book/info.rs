use std::{collections::BTreeMap, path::PathBuf};

use connect4_ai::{Book, Verdict};
use connect4_output::Output;
use connect4_rules::text::count;
use indicatif::HumanCount;
use serde_json::json;

use crate::book_file;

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

pub fn run(args: Args) -> anyhow::Result<()> {
    let book = book_file::load_or_standard(args.file.or(args.book).as_deref())?;
    let text = if args.json { as_json(&book).to_string() } else { as_table(&book) };
    Output::stdout().finish(text)
}

/// The positions of one ply, by their value for the first player. Mirror images count separately.
#[derive(Default)]
pub struct PlyCounts {
    won: u64,
    drawn: u64,
    lost: u64,
}

impl PlyCounts {
    fn total(&self) -> u64 {
        self.won + self.drawn + self.lost
    }
}

pub fn plies(book: &Book) -> BTreeMap<usize, PlyCounts> {
    let mut plies = BTreeMap::<usize, PlyCounts>::new();
    for (position, score) in book.iter() {
        let discs = position.move_count();
        let counts = plies.entry(discs).or_default();
        let first_players_score = if discs % 2 == 0 { score } else { -score };
        let counter = match first_players_score.verdict() {
            Verdict::Win => &mut counts.won,
            Verdict::Draw => &mut counts.drawn,
            Verdict::Loss => &mut counts.lost,
        };
        *counter += if position == position.mirrored() { 1 } else { 2 };
    }
    plies
}

fn deeper(book: &Book, plies: &BTreeMap<usize, PlyCounts>) -> u64 {
    plies.range(book.full_plies().end..).map(|(_, counts)| counts.total()).sum()
}

pub fn summary(book: &Book, plies: &BTreeMap<usize, PlyCounts>) -> String {
    let full = match book.full_plies().last() {
        Some(ply) => format!("every position of up to {}", count(ply, "disc")),
        None => "no full ply".to_owned(),
    };
    let deeper = match deeper(book, plies) {
        0 => String::new(),
        deeper => format!(" and {} deeper", HumanCount(deeper)),
    };
    let bytes = HumanCount(book.as_bytes().len() as u64);
    format!("a {} book with {full}{deeper}, in {bytes} bytes", book.size())
}

/// A summary, and a row for each number of discs.
fn as_table(book: &Book) -> String {
    let plies = plies(book);
    let mut text = format!("This is {}.\n", summary(book, &plies));
    text += "Unfinished positions, by their value for the first player:\n\n";
    text += &format!("discs{:>12}{:>12}{:>12}{:>12}", "won", "drawn", "lost", "total");
    for (discs, counts) in &plies {
        text += &format!("\n{discs:>5}");
        for number in [counts.won, counts.drawn, counts.lost, counts.total()] {
            text += &format!("{:>12}", HumanCount(number).to_string());
        }
    }
    text
}

/// The same facts as [`as_table`], as one object.
fn as_json(book: &Book) -> serde_json::Value {
    let plies = plies(book);
    let rows = plies.iter().map(|(discs, PlyCounts { won, drawn, lost })| {
        json!({ "discs": discs, "won": won, "drawn": drawn, "lost": lost })
    });
    json!({
        "size": book.size().to_string(),
        "ply": book.full_plies().last(),
        "bytes": book.as_bytes().len(),
        "positions": plies.values().map(PlyCounts::total).sum::<u64>(),
        "deeper": deeper(book, &plies),
        "plies": rows.collect::<Vec<_>>(),
    })
}
