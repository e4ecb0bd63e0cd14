//! The readers, from bytes to records. `cli/tests/cli/input.rs` has what needs the whole program.

mod grids;
mod hostile;
mod lines;
mod tables;
mod values;

use std::io::Cursor;

use clap::Parser;
use itertools::Itertools;

use super::{InputOptions, Pace, Place, Record, entries};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    input: InputOptions,
}

fn records(flags: &str, input: impl AsRef<[u8]>) -> Vec<Record> {
    let flags = Flags::parse_from(["connect4"].into_iter().chain(flags.split_whitespace()));
    let entries =
        entries(Cursor::new(input.as_ref().to_vec()), Pace::Stored, flags.input.settings());
    entries.map(|entry| entry.unwrap().into_record(Place::Line)).collect()
}

/// The positions of `input`, with `!` and the line for each that is refused.
fn read(flags: &str, input: impl AsRef<[u8]>) -> String {
    let name = |record: Record| match record.game {
        Ok(_) => record.position,
        Err(_) => format!("!{}", record.place.number()),
    };
    records(flags, input).into_iter().map(name).join(" ")
}

/// Checks each of the flags, the input and what `read` makes of it, and reports all that differ.
#[track_caller]
fn assert_read<T: AsRef<str>>(cases: &[(&str, T, &str)]) {
    let wrong = cases.iter().filter_map(|(flags, input, expected)| {
        let (input, got) = (input.as_ref(), read(flags, input.as_ref()));
        let causes =
            records(flags, input).into_iter().filter_map(|record| record.game.err()).join("\n");
        (got != *expected)
            .then(|| format!("{flags}\n{input}\ngave {got:?}, not {expected:?}\n{causes}"))
    });
    let wrong = wrong.collect_vec();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// Checks that `input` is one refusal, which says `words`.
#[track_caller]
fn assert_refused(flags: &str, input: impl AsRef<[u8]>, words: &str) {
    let records = records(flags, input);
    let [Record { game: Err(refusal), .. }] = &records[..] else { panic!("{records:?}") };
    assert!(refusal.to_string().contains(words), "{refusal}");
}

/// The rows of 4455 from the top: `red`, `yellow` and `empty` cells, with `gap` between them.
fn rows([red, yellow, empty]: [&str; 3], gap: &str) -> Vec<String> {
    let row = |disc| [empty, empty, empty, disc, disc, empty, empty].join(gap);
    [empty, empty, empty, empty, yellow, red].map(row).to_vec()
}

fn plain_grid() -> String {
    rows(["x", "o", "."], "").join("\n")
}
