use std::{fs, io::Write};

use super::{last_line, start_waiting};
use crate::support::Folder;

#[test]
fn version_1_opens_whole() {
    let (folder, original) = (Folder::new(), include_str!("../../fixtures/game-v1.c4"));
    folder.write("a.c4", original);
    let output = folder.play("--load a.c4 --save copy.c4", "");
    assert!(output.contains("Red: You. Yellow: Greedy. Yellow starts."));
    assert!(output.ends_with("44533:r\n445:r\n"), "{output}");
    assert!(folder.read("copy.c4").lines().eq(original.replace("game 1", "game 3").lines()));

    folder.write("grid.c4", include_str!("../../fixtures/game-v1-grid.c4"));
    assert_eq!(last_line(&folder.play("--yellow human --load grid.c4", "")), "5/5/1ry2/yyrrr:y");
}

#[test]
fn a_saved_game_goes_on_in_its_own_file() {
    let folder = Folder::new();
    folder.play("--yellow human --save a.c4", "4\n4\n");
    folder.play("--load a.c4 --save ./a.c4", "5\n");
    assert_eq!(last_line(&folder.read("a.c4")), "moves 445");
    assert_eq!(folder.names(), ["a.c4"], "no temporary file is left");
}

#[test]
fn the_next_game_does_not_replace_the_last() {
    let folder = Folder::new();
    let output = folder.play("--yellow human --save a.c4", "4\nnew\n1\n2\nnew\n");
    assert!(output.contains("This game is saved as a-2.c4."));
    assert_eq!(last_line(&folder.read("a.c4")), "moves 4");
    assert_eq!(last_line(&folder.read("a-2.c4")), "moves 12");
    assert_eq!(folder.names().len(), 2);
}

#[test]
fn another_file_is_overwritten_only_on_request() {
    let folder = Folder::new();
    folder.write("notes", "precious");
    folder.run_light("play --save notes", "").fails(1, "--force");
    assert!(folder.play("", "save notes\n\n").contains("Not saved."));
    assert_eq!(folder.read("notes"), "precious");

    for (flags, input) in [("", "save notes\nyes\n"), ("--save notes --force", "")] {
        folder.write("notes", "precious");
        folder.play(flags, input);
        assert_eq!(last_line(&folder.read("notes")), "moves start");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_the_game_goes_on() {
    let folder = Folder::new();
    let refused = folder.run_light("play --save none/a.c4", "");
    refused.fails(1, "cannot save to none/a.c4: there is no such folder");

    let output = folder.play("--yellow human", "4\nload missing\nsave .\n5\n");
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

    folder.ok("book build --size 4x4 --ply 1 --memory 1M -o b.book");
    let book = folder.bytes("b.book");
    folder.run("play --size 4x4 -b b.book --save b.book --force", "").fails(2, "is the book");
    let typed = folder.run("play --size 4x4 -b b.book", "save b.book\nyes\n").ok();
    assert!(typed.contains("is the book"), "{typed}");
    assert_eq!(folder.bytes("b.book"), book);
}

#[test]
fn a_game_that_an_editor_saved_as_utf_16_opens() {
    let folder = Folder::new();
    let text = "\u{feff}connect4 game 1\r\nsize 7x6\r\nstarter red\r\nmoves 44\r\n";
    folder.write("a.c4", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(last_line(&folder.ok("play --memory 1M --load a.c4")), "44");
}
