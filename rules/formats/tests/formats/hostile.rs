use connect4_formats::Note;
use connect4_rules::text::side;
use quickcheck::{Gen, QuickCheck};

use super::{assert_refused, only, plain_grid, read, records};

const OPTIONS: [&str; 12] = [
    "",
    "12x5",
    "4x4 yellow",
    "scored",
    "columns 25x4",
    "zero-based",
    "grid",
    "json",
    "csv",
    "pons",
    "game",
    "by-columns",
];

/// Pieces of every form, from which random text gets further into a reader than random bytes do.
const PIECES: [&str; 40] = [
    "\n",
    "\n",
    "\r",
    " ",
    " ",
    ",",
    ";",
    "\t",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "(",
    ")",
    ":",
    "|",
    "/",
    "#",
    "-",
    ".",
    "0",
    "1",
    "2",
    "4",
    "12",
    "x",
    "o",
    "d1",
    "1.",
    "....\n",
    "0,0,0,0,",
    "🔴",
    "moves",
    "\"board\":",
    "array(",
    "\x1b[",
    "pos=",
    "7/7/7/7/",
];

/// Reads `bytes`, and checks that every position is sound and that no message can control a terminal.
fn survives(words: &str, bytes: &[u8]) {
    for record in records(words, bytes) {
        let messages = match record {
            Ok(reading) => {
                let game = reading.game();
                let again = only(
                    &format!("moves {} {}", game.size(), side(game.to_move())),
                    &game.to_grid(),
                );
                assert_eq!(again.game().board(), game.board());
                let discs = game.board().disc_count();
                assert!(discs <= bytes.len(), "{discs} discs come from {} bytes", bytes.len());
                reading.notes().iter().map(Note::to_string).collect()
            }
            Err(error) => vec![error.to_string()],
        };
        assert!(messages.iter().all(|text| !text.is_empty() && !text.contains(char::is_control)));
    }
}

#[test]
fn any_bytes_are_read_or_refused() {
    fn property(words: u8, bytes: Vec<u8>) {
        let words = OPTIONS[usize::from(words) % OPTIONS.len()];
        let text: String = bytes.iter().map(|&b| PIECES[usize::from(b) % PIECES.len()]).collect();
        survives(words, &[b" ", &bytes[..]].concat());
        survives(words, text.as_bytes());
    }
    let random = Gen::from_size_and_seed(80, 1);
    QuickCheck::new().rng(random).tests(1000).quickcheck(property as fn(_, _));
}

#[test]
fn what_is_past_the_limits_is_refused_and_the_rest_is_read() {
    let long = "4".repeat((1 << 20) + 1);
    assert_eq!(read("", format!("{long}\n44\n{long}")), "!1 44 !3");
    assert_eq!(read("pons", format!("{long}\r\n44")), "!1 44");
    assert_eq!(read("", format!("{}\n{long}\n{}", plain_grid(), plain_grid())), "4455 !7 4455");
    assert_refused("", &long, "limit of 1 MB");
    assert_refused(
        "",
        format!("{{\n{}}}", format!(" \"{}\": 0,\n", "x".repeat(999)).repeat(1100)),
        "limit of 1 MB",
    );

    let nested = |depth| format!("{}445{}", "{\"state\":".repeat(depth), "}".repeat(depth));
    assert_eq!(read("", nested(64)), "445");
    assert_eq!(read("", r#"{"obs": "{'moves': 44}"}"#), "44");
    assert_refused("", r#"{"obs": "{'obs': '{moves: 44}'}"}"#, "quoted twice");
    assert_refused("", nested(65), "limit of 64");
    assert_refused("", "[".repeat(100_000), "limit of 64");
    assert_refused("", format!("moves: {}", "[".repeat(100_000)), "limit of 64");
}

/// A board with one damaged cell is one refusal, wherever the cell is.
#[test]
fn no_damaged_cell_is_overlooked() {
    for (symbols, gap) in [
        (["x", "o", "."], ""),
        (["X", "O", "."], " "),
        (["1", "2", "0"], ","),
        (["R", "Y", "_"], " | "),
    ] {
        for (row, column, damage) in itertools::iproduct!(0..6, 0..7, ["?", "q", "xo"]) {
            let mut rows = super::matrix("445337662", symbols);
            rows[row][column] = damage;
            let text = rows.iter().map(|row| row.join(gap)).collect::<Vec<_>>().join("\n");
            let read = records("", &text);
            assert!(matches!(read[..], [Err(_)]), "{text}\n{read:?}");
        }
    }
}
