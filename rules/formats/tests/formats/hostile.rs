use quickcheck::{Gen, QuickCheck};

use super::{assert_refused, plain_grid, read, records};

const FLAGS: [&str; 10] = [
    "",
    "--size 12x5",
    "--size 4x4 --to-move yellow",
    "--from scored",
    "--from columns --size 25x4",
    "--from zero-based",
    "--from grid",
    "--from json",
    "--from csv",
    "--from pons",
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

/// Reads `bytes`, and checks that nothing is made up and that no message can steer a terminal.
fn survives(flags: &str, bytes: &[u8]) {
    let records = records(flags, bytes);
    assert!(records.len() <= bytes.len());
    for record in records {
        let messages = record.game.err().map(|refusal| refusal.to_string());
        let mut text = messages.into_iter().chain(record.notice).chain([record.position]);
        assert!(text.all(|text| !text.contains(char::is_control)));
    }
}

#[test]
fn any_bytes_are_read_or_refused() {
    fn property(flags: u8, bytes: Vec<u8>) {
        let flags = FLAGS[usize::from(flags) % FLAGS.len()];
        let text: String = bytes.iter().map(|&b| PIECES[usize::from(b) % PIECES.len()]).collect();
        survives(flags, &[b" ", &bytes[..]].concat());
        survives(flags, text.as_bytes());
    }
    let random = Gen::from_size_and_seed(80, 1);
    QuickCheck::new().rng(random).tests(1000).quickcheck(property as fn(_, _));
}

#[test]
fn what_is_past_the_limits_is_refused_and_the_rest_is_read() {
    let long = "4".repeat((1 << 20) + 1);
    assert_eq!(read("", format!("{long}\n44\n{long}")), "!1 44 !3");
    assert_eq!(read("--from pons", format!("{long}\r\n44")), "!1 44");
    assert_eq!(read("", format!("{}\n{long}\n{}", plain_grid(), plain_grid())), "4455 !7 4455");
    assert_refused("", &long, "limit of 1 MB");
    assert_refused(
        "",
        format!("[\n{}]", format!(" \"{}\",\n", "x".repeat(999)).repeat(1100)),
        "limit of 1 MB",
    );

    let nested = |depth| format!("{}44{}", "{\"state\":".repeat(depth), "}".repeat(depth));
    assert_eq!(read("", nested(64)), "44");
    assert_eq!(read("", r#"{"obs": "{'moves': 44}"}"#), "44");
    assert_refused("", r#"{"obs": "{'obs': '{moves: 44}'}"}"#, "quoted twice");
    assert_refused("", nested(65), "limit of 64");
    assert_refused("", "[".repeat(100_000), "limit of 64");
}
