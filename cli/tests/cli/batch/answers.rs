//! What is said about a position.

use serde_json::json;

use super::{Folder, LATE, LATE_COLUMNS, WON, json_lines, late_positions, run};

#[test]
fn each_position_gets_one_line() {
    let unplayable = ["-1000"; 7].join(" ");
    for (command, late, won) in [
        ("solve", "1", "-18"),
        ("solve -w", "1", "-1"),
        ("analyze", LATE_COLUMNS, &unplayable),
        ("solve -a", LATE_COLUMNS, &unplayable),
        ("analyze -w", "-1 1 -1000 -1000 -1 1 -1000", &unplayable),
        ("best", "2", "none"),
    ] {
        let expected = format!("{LATE} {late}\n{WON} {won}\n");
        assert_eq!(run(&format!("{command} {LATE} {WON}"), "").ok(), expected);
        assert_eq!(run(command, format!("# two\n{LATE}\n\n{WON}")).ok(), expected);
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_answered() {
    let out = run("solve", format!("{WON}\n1111111\n{LATE}\n")).fails(1, "line 2");
    assert_eq!(out, format!("{WON} -18\n{LATE} 1\n"));
}

#[test]
fn an_argument_is_named_as_one() {
    run(&format!("solve {LATE} 1111111"), "").fails(1, "argument 2: move 7");
    run(&format!("solve --from pons {LATE} {WON}"), "").fails(1, "argument 2: the game is won");
    run("solve --size 9x7 --time 1ms start", "").fails(1, "argument 1: not solved");
}

#[test]
fn best_says_once_that_a_board_is_too_big_for_perfect_play() {
    let ran = run("best --size 9x7 121212 232323", "");
    assert_eq!(ran.err.matches("9x7 is too big").count(), 1, "{}", ran.err);
    assert_eq!(ran.ok(), "121212 1\n232323 2\n");
    assert_eq!(run("best --size 9x7 --time 1s 121212", "").err, "");
}

#[test]
fn pons_gets_one_reply_to_every_line() {
    let input = "\n11111\n121212\n1212121\n";
    for (flags, empty_board, three_up) in [("", "0", "5"), ("-w", "0", "1")] {
        let out = run(&format!("solve --from pons --size 4x4 {flags}"), input).fails(1, "line 2");
        assert_eq!(out, format!(" {empty_board}\n\n121212 {three_up}\n\n"));
    }
    let out = run("solve --from pons -a", format!("x\n{LATE}\n")).fails(1, "line 1");
    assert_eq!(out, format!("\n{LATE} {LATE_COLUMNS}\n"));
}

#[test]
fn json_has_the_score_and_how_it_was_found() {
    let mut object = run(&format!("analyze --json {LATE}"), "").json().remove(0);
    assert!(object["nodes"].take().is_u64());
    let expected = json!({
        "position": LATE, "size": "7x6", "to_move": "red", "finished": false,
        "score": 1, "outcome": "win", "bounds": [1, 1],
        "scores": [-3, 1, -1000, -1000, -4, 1, -1000], "best": [2, 6], "nodes": null,
    });
    assert_eq!(object, expected);

    let objects = run(&format!("best --json {LATE} {WON}"), "").json();
    assert_eq!([&objects[0]["column"], &objects[0]["score"]], [2, 1]);
    assert!(objects[1]["column"].is_null() && objects[1]["finished"] == true);
}

#[test]
fn out_of_time_there_are_bounds_and_no_score() {
    let unsolved =
        |flags| run(&format!("{flags} --size 9x7 --time 1ms start"), "").fails(1, "in time");
    let line = unsolved("solve");
    let (lower, upper) = line.trim().strip_prefix("start ").unwrap().split_once("..").unwrap();
    assert!(lower.parse::<i8>().unwrap() < upper.parse().unwrap());
    assert_eq!(unsolved("solve -w"), "start -1..1\n");
    assert!(unsolved("analyze --csv").contains(",0,,,,,,,,,,-"));
    let table = unsolved("solve -w --csv");
    assert!(table.contains(",score,lower,upper\n") && table.ends_with(",0,,-1,1\n"), "{table}");

    let object = &json_lines(&unsolved("analyze --json"))[0];
    assert!(
        object["score"].is_null() && object["outcome"].is_null() && object["scores"][0].is_null()
    );
    assert!(object["column_bounds"][0][0].as_i64() < object["column_bounds"][0][1].as_i64());
}

#[test]
fn csv_has_the_cells_as_they_are_drawn() {
    let header = "position,to_move,a4,b4,c4,d4,a3,b3,c3,d3,a2,b2,c2,d2,a1,b1,c1,d1,score\n";
    let row = "ababab,1,0,0,0,0,1,-1,0,0,1,-1,0,0,1,-1,0,0,5\n";
    assert_eq!(run("solve --csv --size 4x4 121212", "").ok(), format!("{header}{row}"));
    assert_eq!(run("solve --csv --size 4x4", "").ok(), header);

    let table = run(&format!("analyze --csv {LATE}"), "").ok();
    assert!(
        table.contains(",g1,score_1,") && table.ends_with(&(LATE_COLUMNS.replace(' ', ",") + "\n"))
    );
}

#[test]
fn a_seed_repeats_the_choices_on_any_number_of_threads() {
    let input = late_positions(200, 1);
    let choices = |flags| run(&format!("best --strategy random {flags}"), &input).ok();
    assert_eq!(choices("--seed 5 --threads 1"), choices("--seed 5 --threads 4"));
    assert_ne!(choices("--seed 5"), choices("--seed 6"));
    run("best --strategy human", "").fails(2, "human");
}

#[test]
fn a_book_is_used_for_its_size_and_refused_for_another() {
    let folder = Folder::new();
    folder.ok("book build --size 4x4 --ply 2 --output small.book");
    let out = folder.ok("solve --json --size 4x4 --book small.book 12");
    assert_eq!(json_lines(&out)[0]["nodes"], 0);

    folder.write("scored.txt", format!("{LATE} 1\n"));
    for command in [
        "solve --output scores.txt",
        "best",
        "bench scored.txt",
        "show",
        "review",
        "play",
        "engine",
        "grade greedy",
        "match greedy random",
    ] {
        let ran = folder.run(&format!("{command} -b small.book"), LATE);
        assert_eq!(ran.fails(1, "small.book is for a 4x4 board, not 7x6"), "");
    }
    assert!(!folder.path("scores.txt").exists() && !folder.path("scores.txt.resume").exists());

    let later = "setoption name Size value 7x6\nposition fen 5/5/5/5 r\n";
    let remarks = folder.run("engine --size 4x4 -b small.book", later).ok();
    assert_eq!(remarks.matches("small.book is for a 4x4 board").count(), 2, "{remarks}");
    folder.ok("play --save other.c4");
    let dialogue = folder.run("play --size 4x4 -b small.book", "load other.c4\n").ok();
    assert!(dialogue.contains("small.book is for a 4x4 board, not 7x6"), "{dialogue}");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_board_and_words() {
    for command in ["solve", "analyze", "best"] {
        let line = format!("{command} {LATE} {WON}");
        let mut terminal = crate::terminal::Terminal::with_environment(&line, &[("NO_COLOR", "1")]);
        terminal.resize(80, 60).finish();
        insta::assert_snapshot!(command, terminal.emulator.screen().contents());
    }
}
