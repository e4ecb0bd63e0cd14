//! `connect4 progress`, `connect4 openings`, and what other commands add to the record.

use crate::support::{Folder, ok, run};

const RECORD: &str = "connect4 progress 1
1798761600 game 845 win 4455637
1798848000 game 1100 loss 15152525
1798848100 mistake allowed_double_threat 4455
1798848100 mistake theory 445
1798848200 puzzle 1200 win 544453435524224
";

#[test]
fn a_record_gives_ratings_and_what_to_practise() {
    let folder = Folder::new();
    folder.write("p", RECORD);
    insta::assert_snapshot!(folder.run("progress --progress p", "").ok());
}

#[test]
fn a_file_that_is_no_record_is_left_alone() {
    let folder = Folder::new();
    folder.write("notes", "precious");
    for command in ["progress", "openings", "play", "puzzle"] {
        folder.run(&format!("{command} --progress notes"), "4\n").fails(1, "no record of progress");
    }
    assert_eq!(folder.read("notes"), "precious");
}

#[test]
fn a_drill_adds_its_answers_to_the_record() {
    let folder = Folder::new();
    folder.write("p", "connect4 progress 1");
    insta::assert_snapshot!(
        folder.run("openings --seed 1 --progress p", "3\n4\nhint\n9\nquit\n").ok()
    );
    let record = folder.read("p");
    assert_eq!(record.matches(" drill wrong ").count(), 2, "{record}");
    assert!(folder.run("progress --progress p", "").ok().contains("Red: 2 of "));
}

#[test]
fn the_explorer_gives_results_and_wrong_replies() {
    insta::assert_snapshot!([ok("openings --explore"), ok("openings --explore 4")].join("\n"));
    run("openings --explore 48", "").fails(1, "column 8");
}

#[test]
fn the_puzzle_of_the_day_counts_once() {
    let (folder, puzzle) = (Folder::new(), run("puzzle --daily --json", "").json().remove(0));
    let answer = format!("{}\n", puzzle["column"]);
    assert!(folder.run("puzzle --daily --progress p", &answer).ok().contains("Your rating is now"));
    assert!(!folder.run("puzzle --daily --progress p", &answer).ok().contains("Your rating"));
}
