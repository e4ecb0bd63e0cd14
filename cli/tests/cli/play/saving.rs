use std::{fs, io::Write};

use tempfile::{TempDir, tempdir};

use super::{FIXTURES, FRIENDS, complains, last_line, play, says, start_waiting};
use crate::support::Folder;

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn version_1_opens_whole() {
    let folder = tempdir().unwrap();
    let path = format!("{FIXTURES}/game-v1.c4");
    let output = says(play(&["--load", &path, "--save", "copy.c4"]).current_dir(&folder), "");
    assert!(output.contains("Red: You. Yellow: Greedy. Yellow starts."));
    assert!(output.ends_with("44533:r\n445:r\n"), "{output}");
    let original = fs::read_to_string(path).unwrap().replace("game 1", "game 2");
    assert!(read(&folder, "copy.c4").lines().eq(original.lines()));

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

#[test]
fn a_second_writer_is_refused_until_the_first_has_left() {
    let folder = Folder::new();
    let mut first =
        start_waiting(&mut folder.command("play --memory 1M --yellow human --save a.c4"));
    for second in ["--save a.c4 --force", "--load a.c4 --save ./a.c4"] {
        folder.run(&format!("play --memory 1M {second}"), "1\n").fails(1, "another run is writing");
    }
    let typed = folder.run("play --memory 1M", "save a.c4\nyes\n").ok();
    assert!(typed.contains("Another run is writing a.c4"), "{typed}");

    first.stdin.take().unwrap().write_all(b"4\nsave\n5\n").unwrap();
    let output = first.wait_with_output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("Saved as a.c4."));
    folder.run("play --memory 1M --load a.c4 --save a.c4", "6\n").ok();
    assert_eq!(last_line(&folder.read("a.c4")), "moves 456");
}

#[test]
fn a_save_never_replaces_an_input() {
    let folder = Folder::new();
    folder.write("start.txt", "44\n");
    folder.run("play --input start.txt --save ./start.txt --force", "").fails(2, "is the input");
    let mut redirected = folder.command("play --save start.txt --force");
    let output = redirected.stdin(fs::File::open(folder.path("start.txt")).unwrap()).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    assert_eq!(folder.read("start.txt"), "44\n");

    folder.run("book build --size 4x4 --ply 1 --memory 1M -o b.book", "").ok();
    let book = folder.bytes("b.book");
    folder.run("play --size 4x4 -b b.book --save b.book --force", "").fails(2, "is the book");
    assert!(
        folder.run("play --size 4x4 -b b.book", "save b.book\nyes\n").ok().contains("is the book")
    );
    assert_eq!(folder.bytes("b.book"), book);
}

#[test]
fn a_game_that_an_editor_saved_as_utf_16_opens() {
    let folder = Folder::new();
    let text = "\u{feff}connect4 game 1\r\nsize 7x6\r\nstarter red\r\nmoves 44\r\n";
    folder.write("a.c4", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(last_line(&folder.run("play --memory 1M --load a.c4", "").ok()), "44");
}
