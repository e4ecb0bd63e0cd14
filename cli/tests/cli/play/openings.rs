//! The presets and the opening rules.

use super::{friends, last_line};
use crate::support::Folder;

#[test]
fn two_people_open_with_three_discs_and_swap() {
    insta::assert_snapshot!(friends("--size 4x4 --opening swap", "1\nswap\n1\n2\nswap\nswap\n3\n"));
}

#[test]
fn the_computer_takes_the_winning_first_move_under_the_pie_rule() {
    let output = Folder::new().play("--opening pie", "4\n");
    assert!(output.contains("The colours are swapped: you now play Yellow."), "{output}");
    assert_eq!(last_line(&output), "4");
}

#[test]
fn a_preset_brings_its_size_and_its_discs() {
    let output = friends("--preset five-in-a-row --to-move yellow", "5\n");
    assert_eq!(last_line(&output), "9x6c5:1991199119915:r");
}

#[test]
fn version_3_opens_and_is_written_the_same() {
    let (folder, text) = (Folder::new(), include_str!("../../fixtures/game-v3.c4"));
    folder.write("a.c4", text);
    assert_eq!(last_line(&folder.play("--load a.c4 --save copy.c4", "")), "9x8:55463");
    assert!(folder.read("copy.c4").lines().eq(text.lines()));
}
