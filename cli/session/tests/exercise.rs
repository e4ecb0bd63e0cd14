//! The judging of a lesson's exercise.

use connect4_ai::{Solver, StopToken};
use connect4_rules::{Color, Column, Game, Size};
use connect4_session::{
    Controller, Exercise, Pace, Players, Seed, Session, Standing, Thinker, Timeline,
};

/// A win by force in column 5, and then in columns 6 and 7.
fn exercise(starter: Color) -> Exercise {
    let start = Game::from_moves(Size::STANDARD, "43444454532336").unwrap().begun_by(starter);
    let (answers, decoy) = (vec![Column::new(4)], Some(Column::new(0)));
    Exercise { start, answers, decoy, is_played_out: true }
}

/// Plays the user's `moves`, each with all the thinking that follows it.
fn attempt(exercise: &Exercise, moves: &str) -> Controller {
    let session = Session::new(Players::new(None, None), Timeline::new(Game::default()));
    let mut controller = Controller::new(session, Pace::Instant);
    let mut thinker = Thinker::new(Solver::new(), Seed::Fresh(0));
    exercise.begin(&mut controller);
    for digit in moves.bytes() {
        exercise.play(&mut controller, Column::new(usize::from(digit - b'1'))).unwrap();
        while controller.wanted_task().is_some() || controller.is_thinking() {
            controller.think(&mut thinker, &StopToken::new());
            controller.play_due_move();
        }
    }
    controller
}

#[test]
fn the_lesson_judges_the_first_move_and_the_solver_the_rest() {
    for starter in Color::ALL {
        let exercise = exercise(starter);
        assert_eq!(exercise.side(), starter);
        for (moves, standing) in [
            ("", Standing::Untried),
            ("1", Standing::Decoy),
            ("2", Standing::Wrong),
            ("5", Standing::Started),
            ("56", Standing::Finishing),
            ("51", Standing::Slipped),
            ("567", Standing::Won),
        ] {
            assert_eq!(exercise.standing(&attempt(&exercise, moves)), standing, "{moves}");
        }
    }
}

#[test]
fn the_computer_replies_only_to_a_win_that_is_played_out() {
    let exercise = Exercise { is_played_out: false, ..exercise(Color::Red) };
    let controller = attempt(&exercise, "5");
    assert_eq!(exercise.standing(&controller), Standing::Right);
    assert_eq!(controller.session().game().moves().len(), 15);
}

#[test]
fn another_try_takes_back_a_slip_alone() {
    let exercise = exercise(Color::Red);
    for (moves, standing) in
        [("51", Standing::Started), ("2", Standing::Untried), ("567", Standing::Untried)]
    {
        let mut controller = attempt(&exercise, moves);
        exercise.try_again(&mut controller);
        assert_eq!(exercise.standing(&controller), standing, "{moves}");
    }
}

#[test]
fn a_wrong_move_gets_a_reason_and_a_line_but_not_the_answer() {
    let exercise = exercise(Color::Red);
    let comment = exercise.comment(&attempt(&exercise, "2")).unwrap().to_string();
    assert!(
        comment.starts_with("Column 2 does not hold. This turns a win into a loss. Now Yellow")
    );
    assert!(comment.contains("The line: R2 Y") && !comment.contains("would have"), "{comment}");
}

#[test]
fn a_slip_gets_no_reply_and_a_good_move_new_words() {
    let exercise = exercise(Color::Red);
    assert_eq!(attempt(&exercise, "51").session().game().moves().len(), 17);
    let comment = exercise.comment(&attempt(&exercise, "56")).unwrap().to_string();
    assert_eq!(comment, "That keeps the win. Red wins in 1 move.");
}

#[test]
fn a_picture_can_be_played_out() {
    let exercise = Exercise { answers: Vec::new(), ..exercise(Color::Red) };
    let controller = attempt(&exercise, "1");
    assert_eq!(exercise.standing(&controller), Standing::Exploring);
    assert_eq!(controller.session().game().moves().len(), 16);
}
