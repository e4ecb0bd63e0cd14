//! Two legal readings that differ are refused, unless the input or a convention settles them.

use connect4_formats::{Value, read_value, read_values};

use super::*;

const FULL_COLUMNS: &str = "131111133333";

fn bottom_first(moves: &str) -> Vec<Vec<&'static str>> {
    matrix(moves, ["1", "2", "0"]).into_iter().rev().collect()
}

fn list(numbers: &[i64]) -> Value {
    Value::List(numbers.iter().copied().map(Value::Number).collect())
}

#[test]
fn a_bracketed_list_in_text_has_no_first_column() {
    for input in
        ["[3, 3, 4, 2, 2]", r#"{"moves": [3, 3, 4, 2, 2]}"#, ",moves\n0,\"[3, 3, 4, 2, 2]\""]
    {
        assert_eq!(
            assert_refused("", input, "33422 with columns from 1, or 44533 with columns from 0"),
            [false, true].map(Remedy::ZeroBased)
        );
        assert_read(&[("zero-based", input, "44533"), ("one-based", input, "33422")]);
    }
    assert_read(&[
        ("", "[3, 3, 4]\n[0, 1]", "445 12"),
        ("", "[3, 3, 4]\n[7, 1]", "334 71"),
        ("", "[3, 3, 4]\n[0, 1]\n[7, 1]", "!1 12 71"),
        ("", "3, 3, 4", "334"),
    ]);
}

#[test]
fn a_list_that_a_program_holds_counts_from_zero() {
    let moves = list(&[3, 3, 4, 2, 2]);
    for value in [moves.clone(), Value::Object(vec![("moves".to_owned(), moves)])] {
        assert_eq!(read_value(&value, Options::default()).unwrap().into_game(), game("44533"));
    }
    assert!(read_value(&list(&[7]), Options::default()).is_err());
}

#[test]
fn a_missing_value_is_not_the_empty_board() {
    let values = [Value::Text(String::new()), Value::Null, Value::Text("start".to_owned())];
    assert!(read_values(values, Options::default()).map(|it| it.is_ok()).eq([false, false, true]));
    assert_read(&[("", "id,moves\n1,\n2,start", "!2 start")]);
}

#[test]
fn full_columns_stand_as_the_other_boards_show() {
    let json = |moves| nest(&bottom_first(moves), ["[", "]"], ",", ",");
    let (full, plain) = (json(FULL_COLUMNS), json("445"));
    let expected = game(FULL_COLUMNS).position();
    for (input, index) in [(format!("{plain}\n{full}"), 1), (format!("{full}\n{plain}"), 0)] {
        assert_eq!(records("", input)[index].as_ref().unwrap().game().position(), expected);
    }
    assert_eq!(
        assert_refused("", &full, "ambiguous"),
        [FirstRow::Top, FirstRow::Bottom].map(Remedy::FirstRow)
    );
    assert_eq!(only("bottom-first", &full).game().position(), expected);
    assert_all_are(FULL_COLUMNS, &[picture(FULL_COLUMNS, ["x", "o", "."], "")], only_turn);
}

#[test]
fn games_of_a_log_stay_apart_and_in_order() {
    let log =
        "Yellow plays column 7\nRed plays column 5\nYellow plays column 4\nRed plays column 3";
    assert_eq!(assert_refused("", log, "newest first"), [false, true].map(Remedy::NewestFirst));
    assert_read(&[
        ("", "player,col\nAnn,4\nBob,5\nAnn,4\nBob,5\n\nAnn,1\nBob,2\nAnn,1\nBob,3", "4545 1213"),
        ("newest-first", log, "3457"),
        ("oldest-first", log, "7543"),
        ("", &format!("Newest first\n{log}"), "3457"),
    ]);
}

#[test]
fn a_list_for_each_player_is_not_two_games() {
    for input in [
        "player,moves\nRed,\"4,5,7\"\nYellow,\"4,3\"",
        "Red: 4 5 7\nYellow: 4 3",
        r#"{"red": [4, 5, 7], "yellow": [4, 3]}"#,
        "red = [4, 5, 7]\nyellow = [7, 3]",
    ] {
        assert!(records("", input).iter().all(Result::is_err), "{input}");
        assert!(!records("", input).is_empty(), "{input}");
    }
}
