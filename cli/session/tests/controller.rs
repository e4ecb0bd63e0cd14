//! A session driven as a front end without threads drives it.

use std::time::Duration;

use connect4_ai::{
    Choice, Color, Column, Game, Limits, Outcome, Position, Solver, StopToken, Strategy,
    StrategyError,
};
use connect4_session::{
    Controller, Event, Pace, Player, Players, Refusal, Seed, Session, Tally, Task, TaskResult,
    Thinker, Timeline, reports,
};

fn controller(size: &str, moves: &str, yellow: Player, pace: Pace) -> Controller {
    let game = Game::from_moves(size.parse().unwrap(), moves).unwrap();
    Controller::new(Session::new(Players::new(None, Some(yellow)), Timeline::new(game)), pace)
}

fn against(yellow: &str) -> Controller {
    controller("7x6", "", yellow.parse().unwrap(), Pace::Instant)
}

fn thinker() -> Thinker {
    let solver = Solver::builder().memory(4 << 20).no_book().build().unwrap();
    Thinker::new(solver, Seed::Given(1))
}

fn play(controller: &mut Controller, moves: &str) {
    for digit in moves.bytes() {
        controller.play(Column::new(usize::from(digit - b'1'))).unwrap();
    }
}

/// Thinks until nothing is wanted, and returns the last event.
fn think(controller: &mut Controller, thinker: &mut Thinker) -> Option<Event> {
    let mut event = None;
    while controller.wanted_task().is_some() {
        event = controller.think(thinker, &StopToken::new());
    }
    event
}

fn tally(controller: &Controller) -> [usize; 2] {
    Color::ALL.map(|color| controller.session().tally.wins(color))
}

#[test]
fn a_result_for_a_position_that_has_gone_is_dropped() {
    for arrives_before_the_undo in [false, true] {
        let mut controller = against("greedy");
        play(&mut controller, "4");
        let task = controller.wanted_task().filter(|task| matches!(task, Task::Move(_))).unwrap();
        let late = TaskResult::Move(Err("too late".to_owned()));
        if arrives_before_the_undo {
            controller.receive(&task, late.clone());
        }
        controller.undo().unwrap();
        play(&mut controller, "1");
        controller.receive(&task, late);
        assert_eq!(controller.play_due_move(), None);
        assert!(controller.is_thinking());
    }
}

#[test]
fn a_hint_for_a_position_that_has_gone_is_dropped() {
    let mut controller = against("human");
    controller.request_hint();
    let task = controller.wanted_task().unwrap();
    play(&mut controller, "4");
    controller.request_hint();
    assert_eq!(controller.receive(&task, TaskResult::Hint(None)), None);
    assert!(controller.wants_hint());
}

#[test]
fn a_step_returns_on_a_board_that_cannot_be_solved_and_the_next_follows_the_position() {
    let mut thinker = thinker().with_time(Some(Duration::from_secs(3600)));
    let mut controller = controller("9x7", "", "perfect".parse().unwrap(), Pace::Instant);
    let mut step = |controller: &mut Controller| controller.think(&mut thinker, &StopToken::new());
    controller.is_analysis_on = true;
    step(&mut controller);
    assert!(controller.analysis().is_some() && !controller.is_analysis_finished());

    play(&mut controller, "5");
    assert_eq!(controller.analysis(), None);
    step(&mut controller);
    assert_eq!(controller.play_due_move(), None);
    assert_eq!(controller.play(Column::new(0)), Err(Refusal::ComputersTurn));

    controller.open_review().unwrap();
    step(&mut controller);
    assert_eq!(controller.review().unwrap().pending(), 1);
}

#[test]
fn work_that_was_stopped_has_no_result() {
    let stop = StopToken::new();
    let work = thinker().start(Task::Hint(Game::default()), &stop);
    stop.stop();
    assert_eq!(work.finish(), None);
}

#[test]
fn the_computer_waits_for_its_pace_and_while_it_is_paused() {
    let mut controller = controller("7x6", "", "greedy".parse().unwrap(), Pace::Animated);
    let mut thinker = thinker();
    play(&mut controller, "4");
    think(&mut controller, &mut thinker);
    controller.now = Duration::from_millis(300);
    assert_eq!(controller.play_due_move(), None);
    controller.now = Duration::from_millis(400);
    assert!(matches!(controller.play_due_move(), Some(Event::Moved(_))));

    controller.back().unwrap();
    assert!(controller.is_paused() && controller.accepts_move());
    assert_eq!(controller.wanted_task(), None);
    controller.set_paused(false).unwrap();
    assert!(matches!(controller.wanted_task(), Some(Task::Move(_))));
}

#[test]
fn a_hint_an_analysis_and_a_review_are_worded() {
    let mut controller = controller("4x4", "12121", Player::Human, Pace::Instant);
    let mut thinker = thinker();
    controller.request_hint();
    assert_eq!(think(&mut controller, &mut thinker), Some(Event::Hint));
    assert_eq!(
        controller.hint().unwrap().0.suggestion().to_string(),
        "Try column 1. A draw with best play."
    );

    controller.is_analysis_on = true;
    think(&mut controller, &mut thinker);
    let columns = reports::analysis(controller.findings().unwrap(), Color::Yellow);
    assert_eq!(
        [0, 1].map(|index| columns[index].to_string()),
        ["Column 1: draw (best).", "Column 2: loss in 1 move."]
    );

    play(&mut controller, "31");
    controller.open_review().unwrap();
    think(&mut controller, &mut thinker);
    assert_eq!(controller.review().unwrap().turning_point().unwrap().number(), 6);
}

#[test]
fn a_finished_game_stays_in_the_tally_and_counts_once() {
    let mut controller = against("human");
    play(&mut controller, "1212121");
    controller.undo().unwrap();
    play(&mut controller, "3");
    assert_eq!(tally(&controller), [1, 0]);
    play(&mut controller, "2");
    assert_eq!(controller.session().outcome(), Some(Outcome::Win(Color::Yellow)));
    controller.rematch();
    assert_eq!(tally(&controller), [1, 0]);
    let games = reports::all_games(controller.session());
    assert_eq!(games, ["Game 1: 1212121", "Variation 1: 12121232", "start:y"]);
}

struct OffTheBoard;

impl Strategy for OffTheBoard {
    fn choose(&mut self, _: &Position, _: &Limits) -> Result<Choice, StrategyError> {
        Ok(Choice::new(Column::new(9)))
    }
}

#[test]
fn an_external_player_comes_from_the_factory_and_forfeits_by_an_illegal_move() {
    let with_factory = thinker().with_factory(Box::new(|_, _, _| Ok(Box::new(OffTheBoard))));
    for (mut thinker, reason) in [(thinker(), "`mine` cannot play here"), (with_factory, "10")] {
        let mut controller = controller("7x6", "4", Player::External("mine".into()), Pace::Instant);
        think(&mut controller, &mut thinker);
        assert_eq!(controller.play_due_move(), Some(Event::Forfeited));
        let notice = controller.session().ending_notice().unwrap().to_string();
        assert!(notice.starts_with("Yellow forfeits: ") && notice.contains(reason), "{notice}");
        assert_eq!(tally(&controller), [1, 0]);
        assert_eq!(controller.session().to_saved().player(Color::Yellow), None);
    }
}

#[test]
fn a_saved_game_with_an_unknown_player_changes_nothing() {
    let saved = "connect4 game 1\nsize 7x6\nstarter red\nred mine\nmoves 44\n".parse().unwrap();
    let mut controller = against("human");
    assert!(controller.load(&saved).unwrap_err().to_string().contains("`mine` is no player"));
    assert_eq!(controller.session().game(), &Game::default());
}

#[test]
fn a_resumed_tally_does_not_count_its_game_again() {
    let mut controller = controller("7x6", "1212121", Player::Human, Pace::Instant);
    controller.set_tally(Tally {
        red: 3,
        yellow: 1,
        draws: 0,
        counts_this_game: true,
        is_unrated: false,
    });
    controller.undo().unwrap();
    play(&mut controller, "1");
    assert_eq!(tally(&controller), [3, 1]);
    controller.rematch();
    play(&mut controller, "1212121");
    assert_eq!(tally(&controller), [3, 2]);
}

#[test]
fn a_solved_position_gets_a_best_line_and_no_guess() {
    let mut controller = controller("7x6", "4455", Player::Human, Pace::Instant);
    controller.is_analysis_on = true;
    controller.is_best_line_on = true;
    think(&mut controller, &mut Thinker::new(Solver::new(), Seed::Given(1)));
    let line = controller.best_line().unwrap();
    assert_eq!((line.moves().len(), line.moves()[0].to_string()), (3, "3".to_owned()));
    assert!(line.is_complete());
    let findings = controller.findings().unwrap();
    assert_eq!(
        (findings.guess(), findings.outlook(), findings.expected_line()),
        (None, None, &[][..])
    );
    controller.back().unwrap();
    assert_eq!(controller.best_line(), None);
}

#[test]
fn an_unsolved_position_gets_a_guess_in_the_first_step_and_figures_only_from_the_network() {
    for (size, has_network) in [("11x10", true), ("11x10c5", false)] {
        let mut controller = controller(size, "6", Player::Human, Pace::Instant);
        (controller.is_analysis_on, controller.is_best_line_on) = (true, true);
        controller.think(&mut thinker(), &StopToken::new());
        let findings = controller.findings().unwrap();
        let guess = findings.guess().unwrap();
        assert_eq!(findings.estimate(guess).is_some(), has_network);
        assert_eq!(findings.outlook(), findings.estimate(guess));
        assert_eq!(findings.expected_line().first(), has_network.then_some(&guess));
        assert!(matches!(controller.wanted_task(), Some(Task::Analyze(_))));
        assert_eq!(controller.best_line(), None);
        controller.back().unwrap();
        assert_eq!(controller.findings(), None);
    }
}
