use serde_json::{Value, json};

use super::{answer, connect4};
use crate::support::{Ran, json_lines};

/// With so much time, a slow machine gives the same answers.
const REVIEW: &str = "review --no-book --memory 1M --threads 1 --time 1h";

#[test]
fn reports() {
    for (name, game) in [
        ("won", "--size 5x4 3322451"),
        ("unfinished", "--size 5x4 334252122551"),
        ("drawn", "--size 4x4 1234123421432143"),
        ("no_moves", "start"),
    ] {
        insta::assert_snapshot!(name, answer(&format!("{REVIEW} {game}")));
    }
}

#[test]
fn json_has_one_object_a_game() {
    let games = json_lines(&answer(&format!("{REVIEW} --json --size 4x4 1212131 start")));
    let [won, empty] = &games[..] else { panic!("two games") };
    assert_eq!([&won["position"], &won["size"], &won["result"]], ["1212131", "4x4", "red"]);
    assert_eq!(won["turning_point"], 6);
    assert_eq!(won["lessons"][0]["number"], 6);
    let mut blunder = won["moves"][5].clone();
    let marks = blunder.as_object_mut().unwrap().remove("marks").unwrap();
    let first_move =
        json!({ "type": "move", "side": "yellow", "number": 1, "cell": { "column": 3, "row": 1 } });
    assert!(marks.as_array().unwrap().contains(&first_move), "{marks}");
    assert_eq!(
        blunder,
        json!({
            "number": 6, "side": "yellow", "column": 3, "judgement": "blunder",
            "before": { "score": 0, "outcome": "draw", "bounds": [0, 0] },
            "after": { "score": -5, "outcome": "loss", "bounds": [-5, -5] },
            "reason": "unblocked_threat", "reason_column": 1, "better": 1, "line": [1],
            "explanation": "Left a threat unblocked in column 1.", "reason_line": [3, 1],
            "repeats": null,
        })
    );
    assert_eq!(
        won["accuracy"]["yellow"],
        json!({
            "share": 2.0 / 3.0, "weighted": 2.0 / 3.0,
            "best": 2, "slower": 0, "blunder": 1, "unknown": 0,
        })
    );
    assert_eq!((&empty["moves"], &empty["result"]), (&json!([]), &Value::Null));
}

#[test]
fn what_is_not_solved_in_time_is_unknown() {
    let words = "review --size 10x9 --time 0s ababac";
    let Ran { code, out, err } = Ran::to_end(&mut connect4(words));
    assert_eq!(code, Some(1));
    assert!(err.contains("6 moves could not be judged"), "{err}");
    insta::assert_snapshot!("unknown", out);

    let game = &json_lines(&Ran::to_end(connect4(words).arg("--json")).out)[0];
    assert_eq!(game["turning_point"], Value::Null);
    assert_eq!(game["moves"][0]["judgement"], "unknown");
    assert_eq!(game["moves"][0]["after"]["score"], Value::Null);
}

#[test]
fn a_grid_that_no_game_reaches_has_nothing_to_judge_or_number() {
    let grid = "7/7/7/2r4/2y4/r1y4:r";
    let Ran { code, out, err } = Ran::to_end(connect4(REVIEW).arg(grid));
    assert_eq!((code, out.as_str()), (Some(1), ""));
    assert!(err.contains("no moves to judge"), "{err}");
    assert_eq!(Ran::to_end(connect4("show --style svg --numbers").arg(grid)).code, Some(1));
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_reviewed() {
    let mut command = connect4(&format!("{REVIEW} --json --size 4x4"));
    let Ran { code, out, err } = Ran::to_end(command.write_stdin("12\n11111\n34\n"));
    let positions: Vec<_> =
        json_lines(&out).into_iter().map(|game| game["position"].clone()).collect();
    assert_eq!((code, positions), (Some(1), vec![json!("12"), json!("34")]));
    assert!(err.contains("line 2") && err.contains("full"), "{err}");
}
