use std::collections::BTreeSet;

use connect4_rules::{Column, Size};

use super::*;

fn timeline(moves: &str) -> Timeline {
    Timeline::new(Game::from_moves(Size::STANDARD, moves).unwrap())
}

fn play(timeline: &mut Timeline, number: usize) -> Option<LineChange> {
    timeline.play(Column::new(number - 1).into()).unwrap().1
}

fn lines(timeline: &Timeline) -> Vec<String> {
    timeline.lines().iter().map(Game::to_string).collect()
}

#[test]
fn another_move_begins_a_variation_and_both_lines_stay() {
    let mut timeline = timeline("44533");
    timeline.go_to(2);
    assert_eq!(play(&mut timeline, 5), None, "the same move again is a step forward");
    assert!(!timeline.is_branch());
    assert_eq!(play(&mut timeline, 1), Some(LineChange::Began(1)));
    assert_eq!(timeline.fork(1), Some(Fork { line: MAIN_LINE, ply: 3 }));

    timeline.leave_branch().unwrap();
    assert_eq!(timeline.shown().to_string(), "445");
    assert_eq!(timeline.line().to_string(), "44533");
    assert_eq!(timeline.leave_branch(), Err(Refusal::NoBranch));

    assert_eq!(play(&mut timeline, 1), Some(LineChange::Joined(1)));
    assert_eq!(lines(&timeline), ["44533", "4451"]);
}

#[test]
fn a_takeback_changes_the_main_line_of_an_unfinished_game_only() {
    let mut open = timeline("121212");
    open.take_back_to(5);
    assert_eq!(play(&mut open, 1), Some(LineChange::Replaced(1)));
    assert_eq!(lines(&open), ["121211", "121212"]);
    open.leave_branch().unwrap();
    assert_eq!(lines(&open), ["121212", "121211"]);

    let mut finished = timeline("1212121");
    finished.take_back_to(5);
    assert_eq!(play(&mut finished, 1), Some(LineChange::Began(1)));
    assert_eq!(lines(&finished), ["1212121", "121211"]);
}

#[test]
fn a_takeback_outlasts_saving_and_loading() {
    for (moves, after) in [("121212", ["121211", "121212"]), ("1212121", ["1212121", "121211"])] {
        let mut first = timeline(moves);
        first.take_back_to(5);
        let mut loaded = Timeline::from(&first.to_saved().to_string().parse().unwrap());
        assert_eq!(play(&mut loaded, 1), play(&mut first, 1));
        assert_eq!(lines(&loaded), after);
    }
}

#[test]
fn a_promoted_variation_is_the_line_that_the_others_branch_from() {
    let mut timeline = timeline("4455");
    timeline.go_to(1);
    play(&mut timeline, 3);
    assert_eq!(timeline.promote(), Ok(1));
    assert_eq!(timeline.promote(), Err(Refusal::AlreadyMainLine));
    assert!(!timeline.is_branch());

    timeline.go_to_line(1).unwrap();
    timeline.leave_branch().unwrap();
    assert_eq!((timeline.line_index(), timeline.ply()), (MAIN_LINE, 1));
    assert_eq!(lines(&timeline), ["43", "4455"]);
    assert_eq!(timeline.go_to_line(2), Err(Refusal::NoSuchVariation(2)));
}

#[test]
fn a_move_that_could_not_be_saved_is_refused() {
    let add = |saved: SavedGame, _| saved.with_variation([Column::new(0)]);
    let full = (0..SavedGame::MAX_VARIATIONS).try_fold(timeline("4").to_saved(), add).unwrap();
    let mut timeline = Timeline::from(&full.with_shown(0));
    let before = timeline.clone();
    assert_eq!(timeline.play(Column::new(1).into()), Err(Refusal::TooManyVariations));
    assert_eq!(timeline, before);
}

#[test]
fn whatever_is_done_every_move_stays_in_the_tree_and_in_its_file() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..50 {
        let mut timeline = Timeline::new(Game::new(Size::new(4, 4).unwrap()));
        let mut reached = BTreeSet::from([Vec::new()]);
        for _ in 0..150 {
            let main_line = timeline.lines()[MAIN_LINE].clone();
            let action = rng.u8(..30);
            match action {
                0 => drop(timeline.promote()),
                1 => drop(timeline.leave_branch()),
                2 => drop(timeline.go_to_line(rng.usize(..5))),
                3 | 4 => timeline.go_to(rng.usize(..16)),
                5 | 6 => timeline.take_back_to(rng.usize(..16)),
                _ => drop(timeline.play(Column::new(rng.usize(..4)).into())),
            }
            reached.insert(timeline.shown().moves().to_vec());
            assert!(timeline.line().moves().starts_with(timeline.shown().moves()));
            if main_line.is_over() && action != 0 {
                assert_eq!(timeline.lines()[MAIN_LINE], main_line);
            }
        }
        let reopened = Timeline::from(&timeline.to_saved().to_string().parse().unwrap());
        assert_eq!((reopened.lines(), reopened.line()), (timeline.lines(), timeline.line()));
        assert_eq!(reopened.shown(), timeline.shown());

        let beginnings = |line: &Game| {
            let moves = line.moves().to_vec();
            (0..=moves.len()).map(move |ply| moves[..ply].to_vec())
        };
        assert_eq!(reopened.lines().iter().flat_map(beginnings).collect::<BTreeSet<_>>(), reached);
    }
}
