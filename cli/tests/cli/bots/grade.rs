use super::{connect4, json_lines, run, words};

#[test]
fn a_perfect_player_gets_full_marks_in_every_phase() {
    let (output, _) =
        run(&mut connect4(&words("grade perfect --size 4x4 --random 60 --seed 1 --json")), 0);
    let grade = &json_lines(&output)[0];
    assert_eq!((&grade["positions"], &grade["perfect"]), (&60.into(), &60.into()));
    for phase in ["opening", "middlegame", "endgame"] {
        assert_eq!(grade["phases"][phase]["perfect_share"], 1.0);
    }
    assert_eq!(grade["worst"], serde_json::json!([]));
}

#[test]
fn piped_positions_are_graded_and_bad_ones_reported() {
    // A win in one, a missed block, a finished game and no game at all.
    let mut command = connect4(&words("grade greedy --size 4x4 --seed 1"));
    let (output, errors) = run(command.write_stdin("121212\n12131\n1212121\n19\n"), 1);
    insta::assert_snapshot!(output);
    assert!(
        errors.contains("1212121: not graded: the game is over") && errors.contains("line 4"),
        "{errors}"
    );
}

#[test]
fn with_no_positions_it_samples_the_same_on_any_number_of_threads() {
    let grade = |threads| {
        let command = format!("grade level:2 --size 4x4 --seed 3 --json --threads {threads}");
        json_lines(&run(connect4(&words(&command)).write_stdin(""), 0).0).remove(0)
    };
    let single = grade(1);
    assert_eq!(single["positions"], 500);
    assert_eq!(single["worst"].as_array().unwrap().len(), 10);
    assert_eq!(single, grade(3));
}

#[test]
fn a_sample_that_falls_short_says_so() {
    let (_, errors) = run(&mut connect4(&words("grade greedy --size 4x4 --ply 1 --random 9")), 1);
    assert!(errors.contains("found only 4 distinct positions"), "{errors}");
}

#[test]
fn a_random_players_figures_stand_beside_the_grade() {
    // Of four columns, only the first wins.
    let (output, _) = run(&mut connect4(&words("grade greedy --size 4x4 --json 121212")), 0);
    let grade = &json_lines(&output)[0];
    assert!(grade["random_perfect_share"] == 0.25 && grade["random_kept_outcome_share"] == 0.25);
    assert!(grade["phases"]["endgame"]["random_perfect_share"].is_null());
}
