use std::collections::HashSet;

use connect4_coach::puzzle::Puzzle;
use serde_json::{Value, json};

use super::{SiteTrainer, view::TrainerView};
use crate::{
    engine::tests::{engine, table},
    themes::ThemeView,
    worded::worded,
};

fn settled(trainer: &mut SiteTrainer) -> Value {
    while trainer.step() {}
    worded(TrainerView::new(trainer))
}

fn open(position: &str, moves: &[usize]) -> SiteTrainer {
    SiteTrainer::open(&engine(), &table("7x6", position).saved(), moves.to_vec()).unwrap()
}

/// Follows the hints to the end, and returns each view on the way.
fn solve(trainer: &mut SiteTrainer) -> Vec<Value> {
    let mut views = vec![settled(trainer)];
    while views.last().unwrap()["phase"] == "toMove" {
        while !settled(trainer)["nextHint"].is_null() {
            trainer.hint();
        }
        let column = settled(trainer)["hintedColumn"].as_u64().unwrap();
        trainer.play(column as usize);
        views.push(settled(trainer));
    }
    views
}

#[test]
fn puzzles_have_the_size_the_difficulty_and_the_theme_that_were_chosen() {
    let mut trainer = SiteTrainer::seek(&engine(), "6x5", "easy", "forcing_sequence", 1).unwrap();
    let first = solve(&mut trainer).pop().unwrap();
    assert_eq!((&first["phase"], &first["board"]["size"]), (&json!("solved"), &json!("6x5")));
    assert_eq!(first["puzzle"]["difficulty"], "easy");
    assert_eq!(first["puzzle"]["theme"]["title"], "Forcing sequence");
    assert!(first["remarks"].to_string().contains("The theme was forcing sequence."));
    assert_eq!(first["puzzle"]["unaided"], false);
    trainer.next();
    assert_eq!(json!(TrainerView::new(&trainer))["phase"], "seeking");
    let second = &settled(&mut trainer)["puzzle"];
    assert_ne!(second["start"], first["puzzle"]["start"]);
    assert_eq!(second["unaided"], true);
}

#[test]
fn a_puzzle_is_taken_up_again_where_it_was_left() {
    for size in ["7x6", "6x5c3"] {
        let views = solve(&mut SiteTrainer::seek(&engine(), size, "", "", 2).unwrap());
        assert!(views.len() > 2);
        for left in views {
            let moves: Vec<usize> =
                serde_json::from_value(left["puzzle"]["moves"].clone()).unwrap();
            let start = left["puzzle"]["start"].as_str().unwrap();
            let again = settled(&mut SiteTrainer::open(&engine(), start, moves).unwrap());
            assert_eq!((&again["board"], &again["remarks"]), (&left["board"], &left["remarks"]));
        }
    }
}

#[test]
fn a_wrong_try_is_refuted_to_the_end_and_is_not_kept() {
    let mut trainer = open("44445333357622176346217", &[]);
    let before = settled(&mut trainer);
    trainer.play(1);
    let mut view = settled(&mut trainer);
    assert_eq!((&view["phase"], &view["playable"]), (&json!("refuted"), &json!([])));
    assert_eq!((&view["puzzle"]["moves"], &view["canGoBack"]), (&json!([]), &json!(true)));
    trainer.back();
    assert_eq!(settled(&mut trainer)["canGoBack"], false);
    while view["canGoForward"] == true {
        trainer.forward();
        view = settled(&mut trainer);
    }
    assert_eq!(view["puzzle"]["unaided"], false);
    trainer.retry();
    assert_eq!(settled(&mut trainer)["board"], before["board"]);
}

#[test]
fn what_is_no_puzzle_is_said_to_be_none() {
    // Too early to solve quickly, already won, and won in two ways.
    for position in ["", "1212121", "7777334455"] {
        let view = settled(&mut open(position, &[0]));
        assert_eq!(view["headline"], "This position is no puzzle", "{position}");
    }
    let engine = engine();
    assert!(SiteTrainer::open(&engine, "4444444", Vec::new()).is_err());
    let refusal = SiteTrainer::seek(&engine, "7x6", "", "theory", 1).unwrap_err();
    assert_eq!(worded(refusal), "There is no theme “theory”.");
    assert_eq!(settled(&mut open("44445333357622176346217", &[99, 5]))["phase"], "toMove");
}

#[test]
fn every_theme_has_a_title_and_a_summary_of_its_own() {
    let mut summaries = HashSet::new();
    for kind in Puzzle::themes() {
        let theme = worded(ThemeView::new(kind));
        assert_eq!(theme["title"].as_str().unwrap().to_lowercase(), kind.name().replace('_', " "));
        assert!(summaries.insert(theme["summary"].to_string()), "{kind}");
    }
}
