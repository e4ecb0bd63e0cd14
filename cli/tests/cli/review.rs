//! `connect4 review`.

use serde_json::{Value, json};

use crate::support::{json_lines, ok, run};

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
        insta::assert_snapshot!(name, ok(&format!("{REVIEW} {game}")));
    }
}

#[test]
fn json_has_one_object_a_game() {
    let games = json_lines(&ok(&format!("{REVIEW} --json --size 4x4 1212131 start")));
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
            "explanation": "Left a threat unblocked in column 1. Column 1 would have blocked it, and \
                            held the draw. Every other column loses.",
            "reason_line": [3, 1],
            "repeats": null, "estimate": null,
        })
    );
    assert_eq!(
        won["accuracy"]["yellow"],
        json!({
            "share": 2.0 / 3.0, "weighted": 2.0 / 3.0, "estimated": null,
            "best": 2, "slower": 0, "blunder": 1, "unknown": 0,
        })
    );
    assert_eq!((&empty["moves"], &empty["result"]), (&json!([]), &Value::Null));
}

#[test]
fn what_is_not_solved_in_time_is_unknown() {
    // The network knows lines of four only.
    let words = "review --size 10x9c5 --time 0s abababac";
    insta::assert_snapshot!("unknown", run(words, "").fails(1, "8 moves could not be judged"));

    let game = &json_lines(&run(&format!("{words} --json"), "").out)[0];
    assert_eq!(game["turning_point"], Value::Null);
    assert_eq!(game["moves"][0]["judgement"], "unknown");
    assert_eq!(game["moves"][0]["after"]["score"], Value::Null);
}

#[test]
fn estimates_fill_the_gaps_of_a_review_and_pass_for_no_proof() {
    let words = "review --size 10x9 --time 0s ababac";
    let text = run(words, "").out;
    assert!(text.contains("Move 6, Yellow in column 3, loses the game."), "{text}");
    assert!(text.contains("An estimated") && !text.contains("% accuracy"), "{text}");

    let game = &json_lines(&run(&format!("{words} --json"), "").out)[0];
    assert_eq!(game["moves"][0]["judgement"], "unknown");
    assert!(game["moves"][0]["estimate"].is_object(), "{game}");
    assert!(game["swings"].as_array().unwrap().contains(&json!(6)), "{game}");
    let accuracy = &game["accuracy"]["yellow"];
    assert!(accuracy["weighted"].is_null() && accuracy["estimated"].as_f64().unwrap() < 0.9);
}

#[test]
fn a_grid_that_no_game_reaches_has_nothing_to_judge_or_number() {
    let grid = "7/7/7/2r4/2y4/r1y4:r";
    assert_eq!(run(&format!("{REVIEW} {grid}"), "").fails(1, "no moves to judge"), "");
    run(&format!("show --style svg --numbers {grid}"), "").fails(1, "is not known");
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_reviewed() {
    let ran = run(&format!("{REVIEW} --json --size 4x4"), "12\n11111\n34\n");
    assert!(ran.err.contains("full"), "{}", ran.err);
    let games = json_lines(&ran.fails(1, "line 2"));
    assert_eq!(Vec::from_iter(games.iter().map(|game| &game["position"])), ["12", "34"]);
}
