//! Going back and playing another move loses nothing.

use super::{friends, last_line};
use crate::support::Folder;

#[test]
fn variations_are_listed_visited_and_promoted() {
    let input = "1\nundo\n3\n4\nback\n2\nvariations\nvariation 1\nvariation 7\nreturn\nmain\n\
                 variation 2\npromote\n";
    insta::assert_snapshot!(friends("--size 4x4 121212", input));
}

#[test]
fn a_finished_game_stays_in_its_file_and_other_commands_read_it() {
    let folder = Folder::new();
    let input = "1\nundo\n3\n2\n";
    let output = folder.play("--yellow human --save a.c4 121212", input);
    assert!(output.contains("Yellow has won.\nTally: Red 1, Yellow 0, drawn 0."), "{output}");
    assert!(folder.read("a.c4").ends_with("moves 1212121\nvariation 12121232\n"));
    assert!(folder.ok("solve --memory 1M --input a.c4").starts_with("1212121 "));
}

#[test]
fn after_a_takeback_the_game_as_it_went_on_is_the_main_line() {
    let folder = Folder::new();
    let output = folder.play("--yellow human --save a.c4 44", "undo\n5\n3\n");
    assert!(output.contains("The moves taken back are now variation 1."), "{output}");
    assert!(folder.read("a.c4").ends_with("moves 453\nvariation 44\n"));
}

#[test]
fn version_2_opens_whole() {
    let folder = Folder::new();
    let text = include_str!("../../fixtures/game-v2.c4");
    folder.write("a.c4", text);
    let output = folder.play("--load a.c4 --save copy.c4", "");
    assert!(output.contains("Variation 2, from move 8 of variation 1: 5."), "{output}");
    assert_eq!(last_line(&output), "121211");
    assert!(folder.read("copy.c4").lines().eq(text.replace("game 2", "game 3").lines()));
}

#[test]
fn a_game_with_the_most_variations_is_still_one_game() {
    let folder = Folder::new();
    let variation = |n: usize| {
        let digits = [n / 343, n / 49 % 7, n / 7 % 7, n % 7].map(|digit| (digit + 1).to_string());
        format!("variation {}\n", digits.concat())
    };
    let variations: String = (0..1000).map(variation).collect();
    folder.write("a.c4", format!("connect4 game 2\nsize 7x6\nstarter red\nmoves 44\n{variations}"));
    assert_eq!(folder.ok("solve --memory 1M --input a.c4"), "44 1\n");
    let output = folder.play("--yellow human --load a.c4", "back\n5\n");
    assert!(output.contains("A game keeps at most 1000 variations"));
}
