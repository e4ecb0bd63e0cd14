//! A table and an engine, joined as the page and its worker join them.

use connect4_ai::Book;
use serde_json::{Value, json};

use super::{table::Table, views::table::TableView};
use crate::{thinker::SiteThinker, worded::worded};

pub(crate) fn engine() -> SiteThinker {
    let mut engine = SiteThinker::new(1).unwrap();
    engine.set_book(Book::standard().as_bytes().to_vec()).unwrap();
    engine
}

/// Two people on a board of `size`, after `moves`.
pub(crate) fn table(size: &str, moves: &str) -> Table {
    let mut table = Table::new();
    table.new_game("human", "human", size, None, None).unwrap();
    for digit in moves.bytes() {
        table.play(usize::from(digit - b'1')).unwrap();
    }
    table
}

/// Thinks until the table wants nothing more.
pub(crate) fn think(table: &mut Table, engine: &mut SiteThinker) {
    while let Some(task) = table.next_task() {
        engine.start(&task);
        while engine.step() {}
        if let Some(result) = engine.result() {
            table.receive(&result);
        }
    }
}

pub(crate) fn view(table: &Table) -> Value {
    worded(TableView::new(&table.controller, table.exercise.as_ref()))
}

#[test]
fn the_computer_answers_once_the_disc_has_fallen() {
    let mut table = Table::new();
    assert_eq!(worded(table.play(3).unwrap()), "Red plays column 4 row 1.");
    assert_eq!(worded(table.play(3).unwrap_err()), "It is the computer's turn.");
    think(&mut table, &mut engine());
    assert_eq!(table.play_due_move(), None);
    table.set_time(1000.0);
    assert!(worded(table.play_due_move()).as_str().unwrap().starts_with("Yellow plays column"));
    assert_eq!(view(&table)["headline"], "Your move");
}

#[test]
fn the_analysis_crosses_between_the_threads_whole() {
    let mut table = table("7x6", "44533");
    table.set_analysis_on(true);
    think(&mut table, &mut engine());
    let analysis = &view(&table)["analysis"];
    assert_eq!(analysis["text"], "Yellow wins in 18 moves");
    let columns = analysis["columns"].as_array().unwrap();
    let labels: Vec<_> = columns.iter().map(|column| &column["label"]).collect();
    assert_eq!(labels, ["loss", "loss", "win", "win", "loss", "loss", "loss"]);
    assert_eq!(columns[2]["movesToWin"], 18);
    assert_eq!(analysis["bestLine"].as_array().unwrap().len(), 35);
}

#[test]
fn a_result_for_a_position_that_has_gone_is_dropped() {
    let (mut table, mut engine) = (table("7x6", "44533"), engine());
    table.set_analysis_on(true);
    engine.start(&table.next_task().unwrap());
    while engine.step() {}
    table.play(0).unwrap();
    table.receive(&engine.result().unwrap());
    assert_eq!(view(&table)["analysis"], Value::Null);
}

#[test]
fn a_hint_gives_the_idea_and_then_the_column() {
    let mut table = table("7x6", "4455");
    table.hint();
    assert_eq!(view(&table)["hint"]["stage"], "waiting");
    think(&mut table, &mut engine());
    assert_eq!(view(&table)["hint"]["column"], Value::Null);
    table.hint();
    assert_eq!(view(&table)["hint"]["column"], 2);
    assert_ne!(view(&table)["board"]["marks"], json!([]));
}

#[test]
fn a_resumed_game_has_its_variations_and_its_tally() {
    let mut first = table("5x4c3", "12121");
    first.go_to(4);
    first.play(4).unwrap();
    let mut second = Table::new();
    second.load(&first.saved()).unwrap();
    second.controller.set_tally(first.controller.session().tally);
    assert_eq!(view(&second), view(&first));
    assert_eq!(view(&second)["tally"]["red"], 1);
    assert_eq!(
        view(&second)["moves"]["lines"][1],
        json!({ "name": "Variation 1", "moves": [0, 1, 0, 1, 4], "parent": 0, "shared": 4 })
    );
}

#[test]
fn a_refusal_changes_nothing() {
    let mut table = table("7x6", "44");
    let before = view(&table);
    let refusal = table.new_game("human", "level:11", "7x6", None, None).unwrap_err();
    assert!(worded(refusal).to_string().contains("level:10"));
    assert!(table.new_game("human", "human", "40x40", None, None).is_err());
    assert!(table.load("<b>").is_err());
    assert!(table.play(usize::MAX).is_err());
    assert_eq!(view(&table), before);
    assert!(SiteThinker::new(1).unwrap().set_book(vec![0; 100]).is_err());
    assert!(SiteThinker::new(1).unwrap().set_network(&[0; 100]).is_err());
}
