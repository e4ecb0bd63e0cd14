//! The readers, from bytes to positions.

mod ambiguity;
mod arrays;
mod chats;
mod grids;
mod hostile;
mod lengths;
mod lines;
mod move_lists;
mod own_notation;
mod pictures;
mod statements;
mod tables;
mod unknown;
mod values;
mod variants;

use connect4_formats::{
    CellOrder, Error, FirstRow, Format, NoteKind, Options, Reader, Reading, Remedy,
};
use connect4_rules::{Cell, Color, Column, Game, Row, Size};
use itertools::Itertools;

/// The options that `words` name, such as `9x7 yellow zero-based`.
fn options(words: &str) -> Options {
    words.split_whitespace().fold(Options::default(), |options, word| match word {
        "moves" => options.with(Remedy::Format(Format::Moves)),
        "scored" => options.with(Remedy::Format(Format::Scored)),
        "columns" => options.with(Remedy::Format(Format::Columns)),
        "grid" => options.with(Remedy::Format(Format::Grid)),
        "json" => options.with(Remedy::Format(Format::Json)),
        "csv" => options.with(Remedy::Format(Format::Csv)),
        "pons" => options.with(Remedy::Format(Format::Pons)),
        "by-rows" => options.with(Remedy::CellOrder(CellOrder::Rows)),
        "by-columns" => options.with(Remedy::CellOrder(CellOrder::Columns)),
        "top-first" => options.with(Remedy::FirstRow(FirstRow::Top)),
        "bottom-first" => options.with(Remedy::FirstRow(FirstRow::Bottom)),
        "zero-based" | "one-based" => options.with(Remedy::ZeroBased(word == "zero-based")),
        "game" | "positions" => options.with(Remedy::OneGame(word == "game")),
        "newest-first" | "oldest-first" => {
            options.with(Remedy::NewestFirst(word == "newest-first"))
        }
        "popout" | "cylinder" => options.with(Remedy::Rules(word.parse().unwrap())),
        "red" | "yellow" => options.with_to_move(word.parse().unwrap()),
        "red-began" => Options { starter: Some(Color::Red), ..options },
        "yellow-began" => Options { starter: Some(Color::Yellow), ..options },
        "c3" | "c4" | "c5" | "c8" => Options { connect: word[1..].parse().ok(), ..options },
        size => options.with(Remedy::Size(Some(size.parse().unwrap()))),
    })
}

fn records(words: &str, input: impl AsRef<[u8]>) -> Vec<Result<Reading, Error>> {
    Reader::new(input.as_ref(), options(words)).collect()
}

/// The one position in `input`.
#[track_caller]
fn only(words: &str, input: &str) -> Reading {
    let records = records(words, input);
    let [Ok(reading)] = &records[..] else { panic!("{input}\n{records:#?}") };
    reading.clone()
}

/// The positions of `input`, with `!` and the line for each that is refused.
fn read(words: &str, input: impl AsRef<[u8]>) -> String {
    let name = |record: Result<Reading, Error>| match record {
        Ok(reading) if reading.notation().is_empty() => String::new(),
        Ok(reading) => reading.game().short_notation(),
        Err(error) => format!("!{}", error.line()),
    };
    records(words, input).into_iter().map(name).join(" ")
}

/// Checks each of the options, the input and what `read` makes of it, and reports all that differ.
#[track_caller]
fn assert_read<T: AsRef<str>>(cases: &[(&str, T, &str)]) {
    let wrong = cases.iter().filter_map(|(words, input, expected)| {
        let (input, got) = (input.as_ref(), read(words, input.as_ref()));
        let causes = records(words, input).into_iter().filter_map(Result::err).join("\n");
        (got != *expected)
            .then(|| format!("{words}\n{input}\ngave {got:?}, not {expected:?}\n{causes}"))
    });
    let wrong = wrong.collect_vec();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// Checks that `input` is one refusal whose cause says `cause`, and returns its remedies.
#[track_caller]
fn assert_refused(words: &str, input: impl AsRef<[u8]>, cause: &str) -> Vec<Remedy> {
    let records = records(words, &input);
    let input = String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(2000)]);
    let [Err(error)] = &records[..] else { panic!("{input}\n{records:?}") };
    let message = format!("line {}: {error}", error.line());
    assert!(message.contains(cause), "{input}\n{message}");
    error.remedies().to_vec()
}

/// The rows of 4455 from the top: `red`, `yellow` and `empty` cells, with `gap` between them.
fn rows([red, yellow, empty]: [&str; 3], gap: &str) -> Vec<String> {
    let row = |disc| [empty, empty, empty, disc, disc, empty, empty].join(gap);
    [empty, empty, empty, empty, yellow, red].map(row).to_vec()
}

fn plain_grid() -> String {
    rows(["x", "o", "."], "").join("\n")
}

/// A game of twelve discs whose board either side may have begun.
const EVEN: &str = "436525471162";

fn game(moves: &str) -> Game {
    Game::from_moves(Size::STANDARD, moves).unwrap()
}

/// The symbols of the board that `moves` reach, row by row from the top.
fn matrix<'a>(moves: &str, [first, second, empty]: [&'a str; 3]) -> Vec<Vec<&'a str>> {
    let game = game(moves);
    let symbol = |column: Column, row: Row| match game.board().get(Cell::new(column, row)) {
        Some(Color::Red) => first,
        Some(Color::Yellow) => second,
        None => empty,
    };
    game.size()
        .rows()
        .rev()
        .map(|row| game.size().columns().map(|column| symbol(column, row)).collect())
        .collect()
}

/// The board that `moves` reach, with `gap` between its cells.
fn picture(moves: &str, symbols: [&str; 3], gap: &str) -> String {
    matrix(moves, symbols).iter().map(|row| row.join(gap)).join("\n")
}

/// `lists` in brackets, with `gap` between the items of each and `between` between them.
fn nest(lists: &[Vec<&str>], [open, close]: [&str; 2], gap: &str, between: &str) -> String {
    format!(
        "{open}{}{close}",
        lists.iter().map(|list| format!("{open}{}{close}", list.join(gap))).join(between)
    )
}

fn array(moves: &str, symbols: [&str; 3]) -> String {
    nest(&matrix(moves, symbols), ["[", "]"], ", ", ", ")
}

/// Whether the only notes are that the counts are equal.
fn only_turn(notes: &[NoteKind]) -> bool {
    notes.iter().all(|&note| note == NoteKind::Turn)
}

fn note_kinds(reading: &Reading) -> Vec<NoteKind> {
    reading.notes().iter().map(|note| note.kind()).collect()
}

/// Checks that each input is the one position that `moves` reach, in either colours, and that its
/// notes pass `are_notes_right`. Reports all that differ.
#[track_caller]
fn assert_all_are(moves: &str, inputs: &[String], are_notes_right: impl Fn(&[NoteKind]) -> bool) {
    let is_wrong = |input: &&String| match &records("", input)[..] {
        [Ok(reading)] => {
            reading.game().position() != game(moves).position()
                || !are_notes_right(&note_kinds(reading))
        }
        _ => true,
    };
    let describe = |input: &String| {
        let record = |record: Result<Reading, Error>| match record {
            Ok(reading) => format!("{} {}", reading.game(), reading.notes().iter().join(" ")),
            Err(error) => format!("line {}: {error}", error.line()),
        };
        format!("{input}\ngave {}", records("", input).into_iter().map(record).join("\n     "))
    };
    let wrong = inputs.iter().filter(is_wrong).map(describe).collect_vec();
    assert!(wrong.is_empty(), "not {moves}:\n{}", wrong.join("\n\n"));
}
