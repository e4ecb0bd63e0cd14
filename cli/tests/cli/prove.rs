use std::{process::Stdio, thread, time::Duration};

use connect4_solver::{Position, Proof, Step, Verdict};

use crate::support::{Folder, PATIENCE, json_lines};

const PROOF: &str = include_str!("../fixtures/6x4-v1.proof");
const JOURNAL: &str = include_str!("../fixtures/6x4-v1.proof.journal");
const PROVE: &str = "prove --memory 8M --leaf-nodes 2000 --output p";

#[test]
fn each_outcome_is_proved_and_passes_the_check() {
    for (position, outcome) in [("6x4:start", "-1"), ("5x4:start", "0"), ("6x4:1", "1")] {
        let folder = Folder::new();
        assert_eq!(folder.ok(&format!("{PROVE} {position}")), format!("{position} {outcome}\n"));
        assert_eq!(folder.names(), ["p"]);
        let checked = folder.run("prove --check p --memory 8M", "");
        assert!(checked.err.contains("all of them hold"), "{}", checked.err);
        assert!(checked.ok().ends_with(&format!(" {outcome}\n")));
    }
}

#[test]
fn a_killed_run_goes_on_from_its_journal() {
    let (folder, line) = (Folder::new(), format!("{PROVE} --size 8x4 start"));
    let mut run = folder.command(&line).stderr(Stdio::null()).spawn().unwrap();
    let lines =
        || std::fs::read_to_string(folder.path("p.journal")).map_or(0, |it| it.lines().count());
    let waits = (0..PATIENCE.as_millis()).take_while(|_| lines() < 20);
    waits.for_each(|_| thread::sleep(Duration::from_millis(1)));
    run.kill().unwrap();
    run.wait().unwrap();

    let resumed = folder.run(&line, "");
    assert!(resumed.err.contains("resuming from p.journal"), "{}", resumed.err);
    assert_eq!(resumed.ok(), "start -1\n");
    assert_eq!(folder.ok("prove --check p --sample 5 --memory 8M"), "8x4:start -1\n");
    assert_eq!(folder.ok(&line), "start -1\n");
}

#[test]
fn version_1_of_a_proof_and_of_its_journal_open() {
    let folder = Folder::new();
    folder.write("old", format!("\u{feff}{}", PROOF.replace('\n', "\r\n")));
    assert_eq!(folder.ok("prove --check old --memory 8M"), "6x4:start -1\n");

    // The journal is whole, apart from a torn line, so no more work is done.
    folder.write("p.journal", format!("{JOURNAL}1234 win ye"));
    let resumed = folder.run(&format!("{PROVE} 6x4:start"), "");
    assert!(resumed.err.contains(&format!("on {} positions", JOURNAL.lines().count() - 1)));
    assert_eq!((resumed.ok().as_str(), folder.read("p").as_str()), ("6x4:start -1\n", PROOF));
}

#[test]
fn a_false_or_damaged_proof_fails_the_check() {
    let folder = Folder::new();
    let claim = |size: &str| {
        let position = Position::new(size.parse().unwrap());
        Proof::new(position, Verdict::Win, |_, _| Some(Step::Leaf)).unwrap().to_string()
    };
    for (text, cause) in [
        (claim("4x4"), "wrong about its leaf 4x4:start, where the side to move cannot win"),
        (claim("9x9"), "was not solved in time"),
        (PROOF.replace("\n-1\n", "\n1\n"), "cut short or damaged"),
        (PROOF.replace("proof 1", "proof 2"), "version 2"),
        ("44533 2".to_owned(), "not a connect4 proof"),
    ] {
        folder.write("p", text);
        assert_eq!(folder.run("prove --check p --time 1s --memory 8M", "").fails(1, cause), "");
    }
}

#[test]
fn nothing_else_is_overwritten_and_bad_calls_are_named() {
    let folder = Folder::new();
    folder.write("p", PROOF);
    folder.run(&format!("{PROVE} 5x4:start"), "").fails(1, "exists");
    folder.run(&format!("{PROVE} 4x4:1 4x4:2"), "").fails(2, "exactly one position");
    folder.run(&format!("{PROVE} 1212121"), "").fails(1, "the game is over");
    folder.run(&format!("{PROVE} 4 --book p"), "").fails(2, "rests on no book");
    assert_eq!((folder.names(), folder.read("p")), (vec!["p".to_owned()], PROOF.to_owned()));

    folder.write("p.journal", JOURNAL);
    folder.run(&format!("{PROVE} 5x4:start --force"), "").fails(1, "it is for a 6x4 proof");
    folder.run("solve --book p 44533", "").fails(1, "is for a 6x4 board");
}

#[test]
fn level_10_wins_by_a_proof_on_a_board_that_it_cannot_solve() {
    let folder = Folder::new();
    folder.write("p", include_str!("../fixtures/10x4-v1.proof"));
    assert_eq!(folder.ok("solve -w --book p --memory 8M 10x4:start"), "10x4:start -1\n");
    let games = "match level:10 level:8 --size 10x4 --book p --opening 0 --games 4 --seed 1";
    let games = json_lines(&folder.ok(&format!("{games} --memory 64M --json")));
    let as_yellow: Vec<_> = games.iter().filter(|game| game["yellow"] == "level:10").collect();
    assert!(
        as_yellow.len() == 2 && as_yellow.iter().all(|game| game["winner"] == "yellow"),
        "{games:?}"
    );
}
