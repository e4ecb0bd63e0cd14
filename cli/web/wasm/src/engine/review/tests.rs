use connect4_records::SavedGame;
use connect4_rules::Column;
use serde_json::{Value, json};

use crate::engine::{
    table::Table,
    tests::{engine, table, think, view},
};

/// Red throws the win away at move 3, and Yellow hands it back at move 4.
fn game() -> SavedGame {
    table("7x6", "4455637").saved().parse().unwrap()
}

fn reviewed(saved: &str) -> Table {
    let mut table = Table::new();
    table.review(saved).unwrap();
    think(&mut table, &mut engine());
    table
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_review_has_its_graph_its_turning_point_and_its_lessons() {
    let review = &view(&reviewed(&game().to_string()))["review"];
    assert_eq!(review["game"], "7 moves. Red has won.");
    assert_eq!((&review["progress"], &review["shortfall"]), (&Value::Null, &Value::Null));
    let judgements = json!(["best", "best", "blunder", "blunder", "best", "best", "best"]);
    assert_eq!(each(&review["moves"], "judgement"), judgements);
    assert_eq!(each(&review["moves"], "bar"), json!([39, 39, -42, 94, 97, 97, 100]));
    assert_eq!(review["turningPly"], 4);
    assert_eq!(review["accuracy"]["yellow"]["weighted"], "17%");
    assert_eq!(each(&review["lessons"], "ply"), json!([4, 3]));
    assert_eq!(review["practice"], json!([3, 4]));
}

#[test]
fn a_review_shows_its_progress_and_judges_nothing_early() {
    let mut table = Table::new();
    table.review(&game().to_string()).unwrap();
    let review = &view(&table)["review"];
    assert_eq!(review["progress"], json!({ "text": "Judged 0 of 7 moves", "percent": 0 }));
    assert_eq!(review["moves"][0]["verdict"], "Move 1, Red in column 4: not judged yet.");
    assert_eq!(
        (&review["moves"][0]["judgement"], &review["moves"][0]["bar"]),
        (&json!(null), &json!(null))
    );
    assert_eq!(review["noLessons"], Value::Null);
}

#[test]
fn a_review_begins_again_at_the_same_move() {
    let mut table = reviewed(&game().to_string());
    table.go_to(4);
    let before = view(&table);
    table.review_again().unwrap();
    assert_eq!(view(&table)["review"]["progress"]["percent"], 0);
    think(&mut table, &mut engine());
    assert_eq!(view(&table), before);
}

#[test]
fn a_mistake_without_a_reason_leads_with_its_cost() {
    let table = reviewed(&table("7x6", "444453332343366666264572225").saved());
    let explanation = &view(&table)["review"]["moves"][26]["explanation"];
    assert!(explanation[0].as_str().unwrap().starts_with("This still wins"));
    assert_eq!(explanation[2], "No simple reason was found.");
}

#[test]
fn the_lessons_are_those_of_the_person_against_the_computer() {
    let plies = |red, yellow| {
        let review = &view(&reviewed(&game().with_players(red, yellow).to_string()))["review"];
        (each(&review["lessons"], "ply"), review["practice"].clone())
    };
    assert_eq!(plies("human", "level:4"), (json!([3]), json!([3])));
    assert_eq!(plies("human", "Somebody"), (json!([4, 3]), json!([3, 4])));
}

#[test]
fn the_line_of_a_mistake_is_stepped_through_to_its_end() {
    let mut table = reviewed(&game().to_string());
    assert!(table.show_line(1).is_err());
    table.go_to(4);
    assert_ne!(view(&table)["board"]["marks"], json!([]));
    table.show_line(usize::MAX).unwrap();
    let shown = view(&table);
    assert_eq!(shown["board"]["winningCells"].as_array().unwrap().len(), 4);
    assert_eq!((&shown["review"]["line"]["step"], &shown["moves"]["ply"]), (&json!(4), &json!(4)));
    table.show_line(0).unwrap();
    assert_eq!(view(&table)["review"]["line"]["caption"], "Line, 0 of 4: before the move.");
}

#[test]
fn the_whole_line_on_the_board_is_reviewed_at_any_size() {
    let mut played = table("5x4c3", "12121");
    played.go_to(3);
    played.play(0).unwrap();
    played.go_to(1);
    let review = &view(&reviewed(&played.saved()))["review"];
    assert_eq!(each(&review["moves"], "column"), json!([0, 1, 0, 0]));
    assert_eq!(review["shortfall"], Value::Null);
    let refusal = Table::new().review(&Table::new().saved()).unwrap_err();
    assert_eq!(crate::worded::worded(refusal), "There is no move to review yet.");
}

#[test]
fn each_try_at_a_mistake_is_judged_and_the_computer_stays_out_of_it() {
    let (mut table, mut engine) = (Table::new(), engine());
    let saved = game().with_players("level:4", "human").to_string();
    table.retry(&saved, 3).unwrap();
    for (column, judgement) in [(4, "blunder"), (0, "blunder"), (2, "best")] {
        assert_eq!(view(&table)["retry"]["tried"], false);
        table.play(column).unwrap();
        think(&mut table, &mut engine);
        let shown = view(&table);
        assert_eq!(shown["retry"]["judgement"], judgement, "{}", Column::new(column));
        assert_eq!(shown["thinking"], false);
        table.undo().unwrap();
    }
    assert!(table.retry(&saved, 7).is_err());
}
