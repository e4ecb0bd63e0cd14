//! `connect4 puzzle`, printed and played line by line.

use crate::support::{Folder, assert_in_order, run};

/// Red has three in column 1, yellow has a double threat, and red's last move is elsewhere.
const MISSED_WIN: &str = "14137714357";

#[test]
fn printed_puzzles_agree_with_analyze() {
    for size in ["7x6", "6x5", "6x5c3"] {
        let puzzles = run(&format!("puzzle --size {size} --count 5 --seed 1 --json"), "").json();
        assert_eq!(puzzles.len(), 5);
        for puzzle in puzzles {
            let position = puzzle["position"].as_str().unwrap();
            let analysis =
                &run(&format!("analyze --size {size} -w --json {position}"), "").json()[0];
            assert_eq!(analysis["best"], serde_json::json!([puzzle["column"]]), "{puzzle}");
            assert_eq!(analysis["outcome"], puzzle["outcome"], "{puzzle}");
            assert!(puzzle["theme"].is_string() && puzzle["difficulty"].is_string());
        }
    }
}

#[test]
fn a_seed_repeats_the_puzzles_with_any_book_and_threads() {
    let puzzles = |flags| run(&format!("puzzle --count 5 --seed 2 --json {flags}"), "").ok();
    assert_eq!(puzzles("--threads 1"), puzzles("--threads 3 --no-book --memory 1M"));
}

#[test]
fn a_fresh_seed_is_named() {
    let first = run("puzzle --count 2 --json", "");
    let seed = first.err.split_whitespace().nth(2).unwrap();
    assert_eq!(run(&format!("puzzle --count 2 --json --seed {seed}"), "").ok(), first.out);
}

#[test]
fn theme_difficulty_and_side_choose() {
    let line = "puzzle --theme block --difficulty EASY --side yellow --count 3 --seed 1 --json";
    let puzzles = run(line, "").json();
    assert_eq!(puzzles.len(), 3);
    for puzzle in puzzles {
        let found = ["theme", "difficulty", "to_move"].map(|key| &puzzle[key]);
        assert_eq!(found, ["block", "easy", "yellow"]);
    }
}

#[test]
fn what_cannot_be_made_ends_with_a_message() {
    for (flags, code, message) in [
        (
            "--size 5x4 --theme win --difficulty hard",
            1,
            "no puzzle with --theme win --difficulty hard",
        ),
        ("--theme luck", 2, "possible values"),
        ("--count 0", 2, "--count"),
        ("44", 1, "no puzzle in the given games"),
        ("--input missing.c4", 1, "cannot read missing.c4"),
        ("--input -", 2, "standard input is for your moves"),
    ] {
        assert_eq!(run(&format!("puzzle {flags}"), "").fails(code, message), "");
    }
}

#[test]
fn a_saved_game_gives_its_blunders() {
    let folder = Folder::new();
    folder.run(&format!("play --yellow human --save game.c4 {}", &MISSED_WIN[..10]), "7\n").ok();
    let puzzles = folder.run("puzzle --input game.c4 --side red --json", "").json();
    let last = puzzles.last().unwrap();
    assert_eq!(last["position"], MISSED_WIN[..10]);
    assert_eq!((&last["column"], &last["played"]), (&1.into(), &7.into()));
}

#[test]
fn a_wrong_try_is_refuted_and_the_right_one_solves() {
    let out =
        run(&format!("puzzle --theme win {MISSED_WIN}"), "next\nx\n9\n5\nhint\nhint\n1\n").ok();
    let parts = [
        "Puzzle 2, easy. Rated ",
        "In the game, column 7 was a blunder here.",
        "Type a column from 1 to 7",
        "Column 5 loses.\nLeft a threat unblocked in column",
        "Play column 1.",
        "Solved: you have won.",
        "Solved 1 of 2 puzzles, 0 with no hint or wrong try.",
    ];
    assert_in_order(&out, &parts);
}

#[test]
fn the_end_of_the_input_leaves() {
    assert!(run("puzzle --seed 1", "next\n").ok().ends_with("Solved 0 of 2 puzzles.\n"));
}
