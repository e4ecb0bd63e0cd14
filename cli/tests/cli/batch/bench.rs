//! Timing and checking.

use super::{Folder, LATE, PROGRAM, WON, json_lines, late_positions, quote, run};

fn folder_with_sets() -> Folder {
    let folder = Folder::new();
    let scored = run("solve", late_positions(30, 8)).ok();
    folder.write("right", format!("{scored}{WON} -18\n"));
    folder.write("wrong", format!("{scored}{LATE} 3\n"));
    folder
}

/// The flag that makes our own program a peer.
fn peer(name: &str, flags: &str) -> String {
    format!("--peer {}", quote(&format!("{name}={} solve --from pons {flags}", quote(PROGRAM))))
}

#[test]
fn each_file_has_a_row_and_a_wrong_answer_fails() {
    let folder = folder_with_sets();
    let table = folder.run("bench right wrong", "").fails(1, "wrong: line 31");
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(
        rows[0],
        ["file", "solver", "positions", "wrong", "seconds", "nodes", "nodes/s", "ratio"]
    );
    assert_eq!(rows[1][..4], ["right", "connect4", "31", "0"]);
    assert_eq!(rows[2][..4], ["wrong", "connect4", "31", "1"]);

    let rows = folder.run("bench wrong wrong --limit 30 --json --threads 1", "").json();
    assert_eq!([&rows[0]["positions"], &rows[0]["wrong"]], [30, 0]);
    assert_eq!(rows[0]["nodes"], rows[1]["nodes"], "each file has a fresh table");
    folder.run("bench -", "").fails(1, "no scored position");
}

#[test]
fn a_long_pipe_is_checked_to_its_end_by_every_solver() {
    let scored = run("solve", late_positions(100, 8)).ok().repeat(200);
    let command = format!("bench - --json {}", peer("twin", ""));
    let ran = run(&command, format!("start 1\n{scored}{LATE} 3\n"));
    assert!(ran.err.contains("line 20002: connect4 scores"), "{}", ran.err);
    let rows = json_lines(&ran.fails(1, "line 20002: twin scores"));
    let counts = rows.iter().map(|row| [&row["positions"], &row["wrong"]]);
    assert_eq!(Vec::from_iter(counts), [[20002, 1]; 2]);
}

#[test]
fn grids_are_checked_whoever_began() {
    let grids = "4/ry2/ry2/ry2:r 5\nr3/ry2/ry2/ry2:y -5\n4/yr2/yr2/yr2:y 5\n";
    let rows = run("bench - --json --size 4x4", grids).json();
    assert_eq!([&rows[0]["positions"], &rows[0]["wrong"]], [3, 0]);
}

#[test]
fn a_peer_is_timed_and_checked() {
    let command = format!("bench right --json {} {}", peer("twin", ""), peer("weak", "-w"));
    let rows = json_lines(&folder_with_sets().run(&command, "").fails(1, "weak scores"));
    assert!(rows[1]["solver"] == "twin" && rows[1]["wrong"] == 0 && rows[2]["wrong"] != 0);
    let number = |row: usize, key| rows[row][key].as_f64().unwrap();
    assert!((number(1, "ratio") * number(0, "seconds") - number(1, "seconds")).abs() < 1e-6);
}

#[cfg(unix)]
#[test]
fn a_peer_that_dies_or_talks_nonsense_is_an_error() {
    let folder = folder_with_sets();
    for (command, message) in [
        ("false", "before it answered line 1"),
        ("cat", "it answered line 1 with"),
        ("yes 4 4", "it answered line 1 with \"4 4\""),
        ("./missing", "cannot run `./missing`"),
    ] {
        folder.run(&format!("bench right --peer 'odd={command}'"), "").fails(1, message);
    }
    let silent = "bench right --peer 'silent=sleep 600' --peer-timeout 50ms";
    folder.run(silent, "").fails(1, "did not answer line 1 within 50ms");
    folder.run("bench right --peer cat", "").fails(2, "a name and a command");
}
