//! Lines of other lengths than four.

use super::*;

/// Both sides have four in a row, so no reading with lines of four can accept it.
const FOURS: &str = "11223344";
const FOURS_GRID: &str = "7/7/7/7/yyyy3/rrrr3";

fn fours_picture() -> String {
    ".......\n".repeat(4) + "oooo...\nxxxx..."
}

fn fours_cells() -> String {
    let cell = |symbol| ".xo".find(symbol);
    fours_picture().chars().filter_map(cell).join(",")
}

#[track_caller]
fn assert_fours(words: &str, input: &str) {
    let expected = Game::from_moves("7x6c5".parse().unwrap(), FOURS).unwrap();
    assert_eq!(only(words, input).game().board(), expected.board(), "{words}\n{input}");
}

/// The size of each position, or `!` if it is refused.
fn sizes(words: &str, input: &str) -> String {
    let size = |record: Result<Reading, Error>| {
        record.map_or("!".to_owned(), |reading| reading.game().size().to_string())
    };
    records(words, input).into_iter().map(size).join(" ")
}

#[test]
fn every_form_takes_the_callers_length() {
    let (picture, cells) = (fours_picture(), fours_cells());
    let log = FOURS.chars().zip(["Ann", "Bob"].iter().cycle());
    for input in [
        FOURS.to_owned(),
        format!("{FOURS} 0"),
        format!("Connect Four\n{picture}"),
        format!("{FOURS_GRID} r"),
        format!("[{cells}]"),
        format!("moves,size\n{FOURS},7x6"),
        format!(r#"{{"board": [{cells}], "mark": 1}}"#),
        format!(r#"{{"game": "connect4", "moves": "{FOURS}", "width": 7, "height": 6}}"#),
        "[FEN \"7/7/7/7/yyy4/rrr4 r\"]\n1. 4 4".to_owned(),
        log.map(|(column, name)| format!("{name} plays column {column}")).join("\n"),
    ] {
        assert_fours("c5", &input);
        assert_fours("7x6c5", &input);
    }
    assert_fours("c5 pons", FOURS);
    assert_eq!(sizes("c8", &["........"; 4].join("\n")), "8x4c8");
}

#[test]
fn every_form_can_state_its_length() {
    let (picture, cells) = (fours_picture(), fours_cells());
    for input in [
        format!("{FOURS_GRID} r c5"),
        format!("{FOURS_GRID} r c5 -2"),
        format!("{FOURS_GRID}:r:c5 -2"),
        format!("{picture}\nConnect 5. Red to move"),
        format!("inarow=5\nConnect 4\n{FOURS}"),
        format!("position,connect\n{FOURS},5"),
        format!(r#"{{"position": "{FOURS}", "size": "7x6c5"}}"#),
        format!(
            r#"{{"observation": {{"board": [{cells}], "mark": 1}}, "configuration": {{"inarow": 5}}}}"#
        ),
        format!(r#"{{"title": "Connect Four", "countToWin": 5, "board": [{cells}]}}"#),
        format!("connect4 game 2\nsize 7x6c5\nstarter red\ngrid {FOURS_GRID} r\nmoves start"),
        format!("# connect4 match games 2 7x6c5\n{FOURS}"),
    ] {
        for words in ["", "7x6", "c5"] {
            assert_fours(words, &input);
        }
        assert_eq!(sizes("c3", &input), "!", "{input}");
        assert_eq!(sizes("c4", &input), "!", "{input}");
    }
}

#[test]
fn a_length_holds_for_its_own_positions() {
    for (input, expected) in [
        ("{\"moves\": \"4\", \"inarow\": 3}\n{\"moves\": \"4\"}", "7x6c3 7x6"),
        ("moves,inarow\n44,5\n44,4\n44,9\n44,3", "7x6c5 7x6 ! 7x6c3"),
        ("Connect 5\n445\n446\nConnect 4\n447", "7x6c5 7x6c5 7x6"),
        ("7/7/7/7/7/3r3:y:c5\n7/7/7/7/7/3r3:y", "7x6c5 7x6"),
        ("# connect4 match games 2 9x6c5\n44\n# connect4 match games 1 7x6\n44", "9x6c5 7x6"),
    ] {
        assert_eq!(sizes("", input), expected, "{input}");
    }
}

#[test]
fn a_length_that_cannot_be_is_refused() {
    for (words, input, cause) in [
        ("", r#"{"moves": "4", "inarow": 8}"#, "a line of 8 does not fit a board of 7x6"),
        ("", r#"{"moves": "4", "inarow": 2}"#, "must be 3 to 8 discs long"),
        ("", r#"{"moves": "4", "inarow": 3, "size": "7x6c5"}"#, "contradict each other"),
        ("", r#"{"grid": "5/5/5/r4 y c5", "inarow": 4}"#, "a line of 5 wins"),
        ("c5", "4/4/4/r3 y", "a line of 5 does not fit a board of 4x4"),
        ("c5", r#"{"moves": "4", "inarow": 4}"#, "lines of 5 are asked for"),
        ("c5", "connect4 game 1\nsize 7x6\nstarter red\nmoves 4", "lines of 5 are asked for"),
        ("c5", "# connect4 match games 1 7x6\n44", "lines of 5 are asked for"),
        ("c3", &fours_picture(), "both sides have three in a row"),
    ] {
        assert_refused(words, input, cause);
    }
}
