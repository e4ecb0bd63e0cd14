//! What is not in the vocabulary is the user's own, and changes no answer.

use quickcheck::{Gen, QuickCheck, TestResult};

use super::*;

/// Parts of known names, of which no two or three in a row make another known name.
const PARTS: [&str; 22] = [
    "wins", "losses", "in_a_row", "chain", "length", "current", "round", "active", "users", "max",
    "rows", "total", "width", "connect", "turn", "my", "size", "columns", "mean", "inarow", "who",
    "starter",
];
const VALUES: [&str; 12] = ["1", "2", "3", "5", "8", "O", "X", "yellow", "9x8", "true", "445", ""];
const WORDS: [&str; 16] = [
    "not", "O's", "turn", "five", "in a row", "wins", "to move", "yellow", "8x7", "maybe",
    "connect", "2", "player", "O", "began", "rows",
];

fn pick<'a>(list: &[&'a str], index: u8) -> &'a str {
    list[usize::from(index) % list.len()]
}

fn games(input: &str) -> Vec<Result<Game, String>> {
    let game = |it: Result<Reading, Error>| it.map(Reading::into_game).map_err(|it| it.to_string());
    records("", input).into_iter().map(game).collect()
}

#[track_caller]
fn assert_same(plain: &str, changed: &str) {
    assert!(matches!(games(plain)[..], [Ok(_), ..]), "{plain}");
    assert_eq!(games(plain), games(changed), "{changed}");
}

fn check(property: fn((u8, u8, u8), u8) -> TestResult) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(400).quickcheck(property);
}

#[test]
fn an_unknown_key_or_column_changes_nothing() {
    check(|(first, second, third), value| {
        let parts = [first, second, third].map(|index| pick(&PARTS, index));
        let name = parts[..2 + usize::from(third % 2)].join(pick(&["_", " ", "-"], first));
        if parts[..2] == ["current", "turn"] {
            return TestResult::discard();
        }
        let (value, board) = (pick(&VALUES, value), array(EVEN, ["1", "2", "0"]));
        for field in [r#""moves": "44533""#.to_owned(), format!(r#""board": {board}"#)] {
            for value in [format!("{value:?}"), value.parse().unwrap_or(2).to_string()] {
                assert_same(&format!("{{{field}}}"), &format!(r#"{{"{name}": {value}, {field}}}"#));
            }
        }
        for (header, rows) in [
            ("player,moves", "Ann,44533\nBob,4455".to_owned()),
            ("player,col", "Ann,4\nBob,5\nAnn,4".to_owned()),
            ("id,board", format!("1,\"{board}\"")),
        ] {
            let wider = rows.lines().map(|row| format!("{row},{value}")).join("\n");
            assert_same(&format!("{header}\n{rows}"), &format!("{header},{name}\n{wider}"));
        }
        TestResult::passed()
    });
}

#[test]
fn an_unknown_caption_changes_nothing() {
    check(|(first, second, third), frame| {
        let words = [first, second, third].map(|index| pick(&WORDS, index)).join(" ");
        let caption =
            pick(&["It is never {}", "I think that {}, or so", "# Notes on {} here"], frame);
        let caption = caption.replace("{}", &words);
        for board in [picture(EVEN, ["X", "O", "."], " "), array(EVEN, ["1", "2", "0"])] {
            assert_same(&board, &format!("{caption}\n{board}"));
            assert_same(&board, &format!("{board}\n{caption}"));
        }
        assert_same("id,moves\n1,44533", &format!("{caption}\nid,moves\n1,44533"));
        TestResult::passed()
    });
}

#[test]
fn a_name_that_resembles_a_known_one_is_unknown() {
    let board = picture(EVEN, ["X", "O", "."], " ");
    assert_same(&board, &format!("It is not O's turn\n{board}"));
    for name in ["wins_in_a_row", "chain_length", "max_rows", "current_round", "k", "win_count"] {
        assert_same("44533\n4455", &format!("player,moves,{name}\nAnn,44533,5\nBob,4455,3"));
    }
}
