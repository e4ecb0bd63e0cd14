use crate::support::run_light;

#[test]
fn a_perfect_player_gets_full_marks_in_every_phase() {
    let grade = &run_light("grade perfect --size 4x4 --random 60 --seed 1 --json", "").json()[0];
    assert_eq!((&grade["positions"], &grade["perfect"]), (&60.into(), &60.into()));
    for phase in ["opening", "middlegame", "endgame"] {
        assert_eq!(grade["phases"][phase]["perfect_share"], 1.0);
    }
    assert_eq!(grade["worst"], serde_json::json!([]));
}

#[test]
fn piped_positions_are_graded_and_bad_ones_reported() {
    // A win in one, a missed block, a finished game and no game at all.
    let ran = run_light("grade greedy --size 4x4 --seed 1", "121212\n12131\n1212121\n19\n");
    assert!(ran.err.contains("1212121: not graded: the game is over"), "{}", ran.err);
    let output = ran.fails(1, "line 4");
    insta::assert_snapshot!(output);
}

#[test]
fn with_no_positions_it_samples_the_same_on_any_number_of_threads() {
    let grade = |threads| {
        let command = format!("grade level:2 --size 4x4 --seed 3 --json --threads {threads}");
        run_light(&command, "").json().remove(0)
    };
    let single = grade(1);
    assert_eq!(single["positions"], 500);
    assert_eq!(single["worst"].as_array().unwrap().len(), 10);
    assert_eq!(single, grade(3));
}

#[test]
fn a_sample_that_falls_short_says_so() {
    run_light("grade greedy --size 4x4 --ply 1 --random 9", "")
        .fails(1, "found only 4 distinct positions");
}

#[test]
fn a_random_players_figures_stand_beside_the_grade() {
    // Of four columns, only the first wins.
    let grade = &run_light("grade greedy --size 4x4 --json 121212", "").json()[0];
    assert!(grade["random_perfect_share"] == 0.25 && grade["random_kept_outcome_share"] == 0.25);
    assert!(grade["phases"]["endgame"]["random_perfect_share"].is_null());
}
