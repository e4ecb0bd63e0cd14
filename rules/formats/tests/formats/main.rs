//! The readers, from bytes to positions.

mod grids;
mod hostile;
mod lines;
mod tables;
mod values;

use connect4_formats::{CellOrder, Error, Format, Options, Reader, Reading, Remedy};
use itertools::Itertools;

/// The options that `words` name, such as `9x7 yellow zero-based`.
fn options(words: &str) -> Options {
    words.split_whitespace().fold(Options::default(), |options, word| match word {
        "moves" => options.with_format(Format::Moves),
        "scored" => options.with_format(Format::Scored),
        "columns" => options.with_format(Format::Columns),
        "grid" => options.with_format(Format::Grid),
        "json" => options.with_format(Format::Json),
        "csv" => options.with_format(Format::Csv),
        "pons" => options.with_format(Format::Pons),
        "by-rows" => options.with_cell_order(CellOrder::Rows),
        "by-columns" => options.with_cell_order(CellOrder::Columns),
        "zero-based" => options.zero_based(),
        "game" => options.one_game(),
        "red" | "yellow" => options.with_to_move(word.parse().unwrap()),
        size => options.with_size(size.parse().unwrap()),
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
        Ok(reading) if reading.is_blank() => String::new(),
        Ok(reading) => reading.game().to_string(),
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
