use std::fs;

use tempfile::{TempDir, tempdir};

use super::{FRIENDS, complains, last_line, play, says};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn version_1_opens_and_is_written_the_same() {
    let folder = tempdir().unwrap();
    let path = format!("{FIXTURES}/game-v1.c4");
    let output = says(play(&["--load", &path, "--save", "copy.c4"]).current_dir(&folder), "");
    assert!(output.contains("Red: You. Yellow: Greedy. Yellow starts."));
    assert!(output.ends_with("44533\n445\n"), "{output}");
    assert!(read(&folder, "copy.c4").lines().eq(fs::read_to_string(path).unwrap().lines()));

    let output = says(play(&FRIENDS).args(["--load", "game-v1-grid.c4"]).current_dir(FIXTURES), "");
    assert_eq!(last_line(&output), "5/5/1ry2/yyrrr:y");
}

#[test]
fn a_saved_game_goes_on_in_its_own_file() {
    let folder = tempdir().unwrap();
    says(play(&FRIENDS).args(["--save", "a.c4"]).current_dir(&folder), "4\n4\n");
    says(play(&["--load", "a.c4", "--save", "./a.c4"]).current_dir(&folder), "5\n");
    assert_eq!(last_line(&read(&folder, "a.c4")), "moves 445");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "no temporary file is left");
}

#[test]
fn the_next_game_does_not_replace_the_last() {
    let folder = tempdir().unwrap();
    let output =
        says(play(&FRIENDS).args(["--save", "a.c4"]).current_dir(&folder), "4\nnew\n1\n2\nnew\n");
    assert!(output.contains("This game is saved as a-2.c4."));
    assert_eq!(last_line(&read(&folder, "a.c4")), "moves 4");
    assert_eq!(last_line(&read(&folder, "a-2.c4")), "moves 12");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn another_file_is_overwritten_only_on_request() {
    let folder = tempdir().unwrap();
    let play = |args: &[&str]| {
        fs::write(folder.path().join("notes"), "precious").unwrap();
        let mut command = play(args);
        command.current_dir(&folder);
        command
    };
    assert!(complains(&mut play(&["--save", "notes"]), 1).contains("--force"));
    assert_eq!(read(&folder, "notes"), "precious");
    assert!(says(&mut play(&[]), "save notes\n\n").contains("Not saved."));
    assert_eq!(read(&folder, "notes"), "precious");

    says(&mut play(&[]), "save notes\nyes\n");
    assert_eq!(last_line(&read(&folder, "notes")), "moves start");
    says(&mut play(&["--save", "notes", "--force"]), "");
    assert_eq!(last_line(&read(&folder, "notes")), "moves start");
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_the_game_goes_on() {
    let folder = tempdir().unwrap();
    let error = complains(play(&["--save", "none/a.c4"]).current_dir(&folder), 1);
    assert!(error.contains("cannot save to none/a.c4: there is no such folder"), "{error}");

    let output = says(play(&FRIENDS).current_dir(&folder), "4\nload missing\nsave .\n5\n");
    assert!(output.contains("Cannot load missing") && output.contains("not an ordinary file"));
    assert_eq!(last_line(&output), "45");
}
