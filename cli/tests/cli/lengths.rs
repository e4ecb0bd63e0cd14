//! Lines of other lengths than four, through every command.

use crate::support::{Folder, ok, quote, run};

/// Each column's score, from an independent solver.
const SCORED: [(&str, &str); 6] = [
    ("4x4c3", "4 -4 -1 -4 -3"),
    ("5x4c3", "5 -6 -6 5 -6 -5"),
    ("7x6c3", "27 17 18 19 17 15 16 -16"),
    ("7x6c5", "7756661373712454636442512645 1 1 0 1 1 -1000 1"),
    ("9x6c5", "526452235523245726481917518978784718764 -4 -1000 -7 -5 -1000 -5 -1000 -5 -4"),
    (
        "9x7c6",
        "752857578475873864552985844269978964232132116214666 1 -1000 1 1 -1000 -1000 1 -1000 1",
    ),
];

fn moves(line: &str) -> &str {
    line.split(' ').next().unwrap()
}

#[test]
fn both_spellings_give_the_known_scores() {
    for (size, line) in SCORED {
        for flags in [size.to_owned(), size.replace('c', " --connect ")] {
            let answer = ok(&format!("analyze --size {flags} {}", moves(line)));
            assert_eq!(answer.trim_end(), line);
        }
    }
}

#[test]
fn output_reads_back_at_its_own_length() {
    for (size, line) in SCORED {
        for command in
            ["solve --json", "analyze --csv", "best --json", "show", "show --style boxed"]
        {
            let written = ok(&format!("{command} --size {size} {}", moves(line)));
            let answer = run("analyze", &written).ok();
            let scores = |line: &str| line.trim_end().split_once(' ').unwrap().1.to_owned();
            assert_eq!(scores(&answer), scores(line), "{written}");
        }
    }
    // No move order reaches this grid, so it stays a grid.
    let line = ok("solve --connect 3 7/7/7/7/3r3/3y3:r");
    assert!(line.starts_with("7/7/7/7/3r3/3y3:r:c3 "), "{line}");
    assert_eq!(run("solve", &line).ok(), line);
    let folder = Folder::new();
    folder.write("set", line + "27 19\n");
    folder.ok("bench --connect 3 set");
}

#[test]
fn every_command_with_a_size_checks_the_length() {
    for command in [
        "play",
        "show",
        "solve",
        "analyze",
        "best",
        "review",
        "match greedy random",
        "grade greedy",
        "engine",
        "positions --ply 1",
        "book build --ply 1 -o a",
        "book pack -o a",
        "bench a",
    ] {
        run(&format!("{command} --connect 8"), "")
            .fails(2, "a line of 8 does not fit a board of 7x6");
        run(&format!("{command} --size 9x6c4 --connect 5"), "").fails(2, "--size gives lines of 4");
    }
    run("solve --connect 2 4", "").fails(2, "3 to 8 discs");
    run("play --load a --connect 5", "").fails(2, "cannot be used with");
    ok("solve --size 7x6c3 --connect 3 27");
}

#[test]
fn a_review_says_the_length() {
    let review = ok("review --size 5x4c3 122343");
    assert!(review.contains("can make three on top of it"), "{review}");
}

#[test]
fn a_match_is_played_over_ugi_and_saved_with_its_length() {
    let folder = Folder::new();
    let engine = format!("cmd:'{}' engine --strategy greedy", crate::support::PROGRAM);
    for (rival, file) in [("greedy", "a"), (&engine, "b")] {
        let rival = quote(rival);
        folder.ok(&format!("match level:3 {rival} --size 6x4c5 --games 2 --seed 1 --save {file}"));
    }
    let (fixture, saved) = (include_str!("../fixtures/match-games-v2.txt"), folder.read("a"));
    assert_eq!(saved.lines().next(), fixture.lines().next());
    // The engine plays as the built-in strategy does, so both matches have the same games.
    for (file, expected) in [(fixture, fixture), (&saved, &saved), (&folder.read("b"), &saved)] {
        let games = run("solve --json", file).json();
        assert_eq!(games.len(), 2);
        assert!(games.iter().all(|game| game["size"] == "6x4c5" && game["finished"] == true));
        assert!(
            games.iter().all(|game| expected.contains(&game["position"].as_str().unwrap()[6..]))
        );
    }
}

#[test]
fn a_saved_game_goes_on_at_its_length() {
    let (folder, saved) = (Folder::new(), include_str!("../fixtures/game-v2-c5.c4"));
    folder.write("game", saved);
    let played = folder.run("play --load game --save game", "5\n").ok();
    assert!(played.contains("five in a row wins") && played.contains("Red has won"), "{played}");
    assert_eq!(
        folder.read("game"),
        saved.replace("game 2", "game 3").replace("moves 61", "moves 615")
    );
}

#[test]
fn a_partial_run_is_not_continued_at_another_length() {
    // A run that reached the end of its input has no note.
    for format in ["", "--json", "--csv"] {
        let (folder, command) =
            (Folder::new(), format!("solve --size 5x4 {format} -o out --resume"));
        folder.run(&format!("{command} --connect 3"), "3\n").ok();
        let first = folder.read("out");
        for other in ["", "--connect 5"] {
            folder.run(&format!("{command} {other}"), "3\n5\n").fails(1, "out");
            assert_eq!(folder.read("out"), first);
        }
        folder.run(&format!("{command} --connect 3"), "3\n5\n").ok();
        assert_eq!(folder.read("out").lines().count(), first.lines().count() + 1);
    }
}

#[test]
fn a_journal_serves_only_its_own_length() {
    let folder = Folder::new();
    let (four, three) = (
        include_str!("../fixtures/5x4-v1.book.journal"),
        include_str!("../fixtures/5x4c3-v2.book.journal"),
    );
    for (journal, size, owner) in
        [(four, "5x4c3", "5x4"), (three, "5x4", "5x4c3"), (three, "5x4c5", "5x4c3")]
    {
        folder.write("a.journal", journal);
        let ran = folder.run(&format!("book build --size {size} --ply 1 --output a"), "");
        ran.fails(1, &format!("is for a {owner} book"));
    }
    folder
        .run("book build --size 5x4c3 --ply 1 --output a", "")
        .fails(0, "with 2 positions solved");
}
