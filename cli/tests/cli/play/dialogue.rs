use super::{friends, last_line};
use crate::support::{Folder, assert_in_order, ok, run};

#[test]
fn a_whole_session() {
    let input = "help\nx\n9\nhint\nanalyze\nboard\n3\n1\nreview\n2\nyes\n2\nundo\nredo\nquit\n";
    insta::assert_snapshot!(friends("--size 4x4 12121", input));
}

#[test]
fn a_mistyped_move_is_asked_again_and_changes_nothing() {
    let mut input = b"\n0\n4 4\n-1\n99999999999999999999999\n\xff\x1b[2J\n".to_vec();
    input.extend(format!("4{}x\n", " ".repeat(100_000)).bytes());
    input.extend("1\r\n".repeat(10).bytes());
    let output = friends("", input);
    assert_eq!(output.matches("Column 1 is full.").count(), 4);
    assert_eq!(last_line(&output), "111111");
    assert!(!output.contains('\x1b'));
}

#[test]
fn plain_connect4_plays_and_leaves_at_the_end_of_input() {
    assert_eq!(last_line(&ok("")), "start");
    let output = run("--yellow greedy", "4").ok();
    assert_eq!(last_line(&output).len(), 2);
}

#[test]
fn the_starter_alternates_and_the_tally_runs() {
    let game = "1\n2\n1\n2\n1\n2\n1\n";
    let output = friends("", [game; 3].join("y\n"));
    let starters: Vec<_> =
        output.lines().filter_map(|line| line.strip_suffix(" starts.")).collect();
    assert!(starters.iter().zip(["Red", "Yellow", "Red"]).all(|(line, side)| line.ends_with(side)));
    assert_eq!(starters.len(), 3);
    assert!(output.contains("Tally: Red 2, Yellow 1, drawn 0."));
    assert!(friends("--to-move yellow", "").contains("Yellow starts."));
}

#[test]
fn two_strategies_play_to_the_end_and_a_seed_repeats_the_game() {
    let game =
        |seed| Folder::new().play(&format!("--red level:3 --yellow random --seed {seed}"), "");
    assert!(game("1").contains("Tally"));
    assert_eq!(game("1"), game("1"));
    assert_ne!(game("1"), game("2"));
}

#[test]
fn any_game_can_be_stepped_through_and_branched() {
    let moves = |input| last_line(&friends("44533", input)).to_owned();
    assert_eq!(moves("back\nback\nforward\n"), "4453");
    assert_eq!(moves("back\nback\n1\n"), "4451");
    assert_eq!(moves("back\nback\n1\nreturn\nforward\nforward\n"), "44533");
}

#[test]
fn a_game_starts_from_a_grid() {
    let output = friends("'5/5/5/1ry2 r'", "5\n");
    assert_eq!(last_line(&output), "5x4:235");
}

#[test]
fn a_wide_board_takes_numbers_and_letters() {
    assert_eq!(last_line(&friends("--size 25x4", "25\nq\n12\n")), "25x4:yql");
}

#[test]
fn a_program_that_fails_forfeits_with_the_reason() {
    let output = Folder::new().play("--yellow cmd:./no-such-program", "4\n");
    assert!(output.contains("Yellow forfeits: cannot run `./no-such-program`"), "{output}");
    assert!(output.contains("Red has won."));
}

#[test]
fn a_bad_start_is_refused() {
    run("play 4444444", "").fails(1, "column 4 is full");
    run("play 44 55", "").fails(2, "one position");
    run("slove", "").fails(2, "'solve'");
}

#[test]
fn a_mistake_is_shown_and_retried_and_the_position_played_again() {
    let input = "idea\nhint\n3\n1\nwhy\nlast\nwhy 99\nretry 6\n4\nretry\n1\nagain\n";
    let output = friends("--size 4x4 12121", input);
    let parts = [
        "Ask for a hint again",
        "Try column 1.",
        "The line: Y3 R1.",
        "<r>",
        "Line, 2 of 2: Red 1. Red has won.",
        "This game has no move 99.",
        "Column 4 does not hold.",
        "Column 1 holds",
    ];
    assert_in_order(&output, &parts);
    assert_eq!(last_line(&output), "4x4:12121");
}
