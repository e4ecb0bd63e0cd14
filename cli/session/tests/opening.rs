//! The pie rule, the swap opening and the presets.

use connect4_ai::{Color, Column, Limits, Solver, StopToken};
use connect4_rules::{OpeningRule, Preset};
use connect4_session::{
    Controller, Event, OpeningStage, Pace, Players, Refusal, Seed, Session, Thinker, Timeline,
    phrases,
};

fn start(preset: &str, rule: OpeningRule, [red, yellow]: [&str; 2]) -> Controller {
    let players = Players { red: red.parse().unwrap(), yellow: yellow.parse().unwrap() };
    let timeline = Timeline::new(Preset::named(preset).unwrap().game()).with_opening(Some(rule));
    Controller::new(Session::new(players, timeline), Pace::Instant)
}

fn play(controller: &mut Controller, moves: &str) {
    for digit in moves.bytes() {
        controller.play(Column::new(usize::from(digit - b'1'))).unwrap();
    }
}

/// What the computer does until a person is to act.
fn answer(controller: &mut Controller, seed: u64) -> Vec<Event> {
    let (mut thinker, mut events) = (Thinker::new(Solver::new(), Seed::Given(seed)), Vec::new());
    while controller.is_thinking() {
        controller.think(&mut thinker, &StopToken::new());
        events.extend(controller.play_due_move());
    }
    events
}

fn you(controller: &Controller) -> Color {
    controller.session().players.you().unwrap()
}

#[test]
fn the_computer_takes_a_first_move_that_wins_and_leaves_one_that_loses() {
    let mut controller = start("7x6", OpeningRule::Pie, ["human", "level:3"]);
    play(&mut controller, "4");
    assert_eq!(answer(&mut controller, 1), [Event::Swapped]);
    let news = phrases::opening(&controller).unwrap().to_string();
    assert_eq!(news, "The colours are swapped: you now play Yellow.");
    assert_eq!(controller.swap(), Err(Refusal::NoSwap));

    // Taking the disc back opens the choice again.
    controller.undo().unwrap();
    assert_eq!(controller.session().opening_stage(), Some(OpeningStage::Placing(1)));
    play(&mut controller, "1");
    assert!(matches!(answer(&mut controller, 1)[..], [Event::Moved(_)]));
    assert_eq!((you(&controller), controller.session().opening_stage()), (Color::Red, None));
}

#[test]
fn the_computer_opens_with_three_discs_that_leave_a_draw() {
    for seed in 0..5 {
        let mut controller = start("7x6", OpeningRule::Swap, ["level:3", "human"]);
        assert_eq!(answer(&mut controller, seed).len(), 3);
        assert!(controller.offers_swap() && !controller.session().can_undo());
        let position = controller.session().game().position().unwrap();
        assert_eq!(Solver::new().solve(&position, &Limits::none()).to_string(), "0", "{position}");
        controller.swap().unwrap();
        assert_eq!((answer(&mut controller, seed).len(), you(&controller)), (1, Color::Red));
    }
}

#[test]
fn a_person_places_all_three_discs_and_gets_no_hint_for_them() {
    let mut controller = start("9x8", OpeningRule::Swap, ["human", "level:3"]);
    for left in (1..=3).rev() {
        assert_eq!(controller.session().opening_stage(), Some(OpeningStage::Placing(left)));
        assert!(!controller.offers_hint() && !controller.offers_swap());
        play(&mut controller, "5");
    }
    assert!(controller.is_thinking() && !controller.offers_swap());
}

#[test]
fn wins_follow_the_players_and_they_take_turns_to_open() {
    let mut controller = start("7x6", OpeningRule::Pie, ["human", "human"]);
    play(&mut controller, "1");
    controller.swap().unwrap();
    play(&mut controller, "212121");
    assert_eq!(controller.session().tally.red, 1);
    controller.rematch();
    let session = controller.session();
    assert_eq!((session.tally.yellow, session.tally.red, session.seat()), (1, 0, Color::Yellow));
    assert_eq!(session.opening_stage(), Some(OpeningStage::Placing(1)));
}

#[test]
fn a_game_is_saved_and_loaded_at_every_stage() {
    let mut controller = start("five-in-a-row", OpeningRule::Swap, ["human", "human"]);
    for step in ["", "5", "55", "swap", "4"] {
        match step {
            "swap" => controller.swap().unwrap(),
            moves => play(&mut controller, moves),
        }
        let mut loaded = start("7x6", OpeningRule::Pie, ["human", "level:1"]);
        loaded.load(&controller.session().to_saved().to_string().parse().unwrap()).unwrap();
        assert_eq!(loaded.session().timeline, controller.session().timeline);
        assert_eq!(phrases::headline(&loaded), phrases::headline(&controller));
    }
}

#[test]
fn the_discs_of_a_preset_stay_for_an_undo_and_for_the_next_game() {
    let mut controller = start("five-in-a-row", OpeningRule::Pie, ["human", "human"]);
    assert_eq!(controller.undo(), Err(Refusal::NothingToUndo));
    play(&mut controller, "55");
    controller.rematch();
    assert_eq!(controller.session().game().to_string(), "9x6c5:199119911991:y");
    assert_eq!(controller.session().opening_stage(), Some(OpeningStage::Placing(1)));
}
