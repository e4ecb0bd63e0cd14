use serde_json::json;

use crate::{support::run, terminal::Terminal};

#[test]
fn a_proof_and_an_estimate_never_look_alike() {
    let answers = run("estimate --nodes 3000 --json 9x8:4455 444444 1212121", "").json();
    let [wide, booked, finished] = &answers[..] else { panic!("{answers:?}") };
    assert_eq!((&wide["estimates"][5], &wide["proved"][5]), (&json!(1.0), &json!(true)));
    let points = wide["estimates"][8].as_f64().unwrap();
    assert!(0.0 < points && points < 1.0 && wide["proved"][8] == false, "{wide}");
    assert_eq!(booked["proved"], json!([true, true, true, false, true, true, true]));
    assert!(booked["estimates"][3].is_null());
    assert_eq!(finished["estimates"], json!(vec![(); 7]));
}

#[test]
fn without_proofs_the_book_is_left_out_and_the_line_reads_back() {
    assert_eq!(run("estimate start", "").ok(), "start loss loss draw win draw loss loss\n");
    let line = run("estimate --no-proofs --nodes 2000 44", "").ok();
    assert_eq!(line.matches(" ~0.").count(), 7, "{line}");
    assert_eq!(run("solve", &line).ok(), "44 1\n");
}

#[test]
fn a_terminal_shows_estimates_while_an_analysis_goes_on() {
    let mut terminal = Terminal::run("analyze 9x9:5");
    terminal.expect("Estimates for Yellow").expect("~");
    assert!(terminal.child.try_wait().unwrap().is_none());
}
