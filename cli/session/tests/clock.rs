//! Clocks, and games that end before their board does.

use std::time::Duration;

use connect4_formats::{Ending, SavedGame};
use connect4_rules::{Color, Column, Game, OpeningRule, Outcome};
use connect4_session::{
    Clock, Controller, Pace, Player, Players, Session, Sides, TimeControl, Timeline,
};

fn timed(control: &str, opening: Option<OpeningRule>) -> Controller {
    let timeline = Timeline::new(Game::default()).with_opening(opening);
    let session = Session::new(Players::new(None, Some(Player::Human)), timeline);
    let mut controller = Controller::new(session, Pace::Instant);
    controller.set_clock(Some(Clock::new(control.parse().unwrap())));
    controller
}

fn play_after(controller: &mut Controller, seconds: u64, column: usize) {
    controller.now += Duration::from_secs(seconds);
    controller.play(Column::new(column)).unwrap();
}

fn seconds_left(controller: &Controller) -> [u32; 2] {
    let left = controller.session().clock.unwrap().answer(controller.now).left;
    [left.red / 1000, left.yellow / 1000]
}

#[test]
fn the_first_turns_are_free_and_each_later_move_earns_the_increment() {
    let mut game = timed("1+2", None);
    play_after(&mut game, 500, 3);
    play_after(&mut game, 500, 3);
    assert_eq!(seconds_left(&game), [60, 60]);
    play_after(&mut game, 10, 2);
    game.now += Duration::from_secs(5);
    assert_eq!(seconds_left(&game), [52, 55]);
}

#[test]
fn a_late_move_loses_once_and_the_rematch_has_a_fresh_clock() {
    let mut game = timed("1+2", None);
    (0..2).for_each(|column| play_after(&mut game, 0, column));
    game.now += Duration::from_secs(60);
    assert!(game.play(Column::new(3)).is_err() && !game.check_clock());
    assert_eq!(game.session().outcome(), Some(Outcome::Win(Color::Yellow)));
    assert_eq!(game.session().ending_notice().unwrap().to_string(), "Red ran out of time.");
    assert!(game.session().to_saved().to_string().contains("ended red-out-of-time"));

    // After a takeback the game goes on without the clock.
    game.undo().unwrap();
    [4, 4, 4].into_iter().for_each(|column| play_after(&mut game, 100, column));
    assert_eq!((game.session().outcome(), game.session().to_saved().ending()), (None, None));
    game.rematch();
    assert_eq!((seconds_left(&game), game.session().tally.yellow), ([60, 60], 1));
}

#[test]
fn no_time_runs_for_a_player_who_is_excused_or_in_a_takeback() {
    let mut game = timed("1+0", Some(OpeningRule::Swap));
    (0..3).for_each(|column| play_after(&mut game, 100, column));
    game.swap().unwrap();
    play_after(&mut game, 100, 3);
    game.now += Duration::from_secs(10);
    game.set_excused(Sides { red: true, yellow: false });
    play_after(&mut game, 100, 3);
    game.undo().unwrap();
    game.now += Duration::from_secs(100);
    assert_eq!((game.check_clock(), seconds_left(&game)), (false, [50, 60]));
}

#[test]
fn an_ending_is_saved_and_does_not_stop_a_study() {
    let mut game = timed("1+0", None);
    play_after(&mut game, 0, 3);
    game.end(Ending::AgreedDraw).unwrap();
    let saved: SavedGame = game.session().to_saved().to_string().parse().unwrap();
    game.load(&saved).unwrap();
    assert_eq!(game.session().outcome(), Some(Outcome::Draw));
    assert!(game.end(Ending::Resigned(Color::Red)).is_err());
    game.study(&saved);
    assert!(game.accepts_move());
}

#[test]
fn a_time_control_reads_as_it_is_written_or_is_refused() {
    for text in TimeControl::USUAL.into_iter().chain(["0.5+0", "0.05+0", "180+180"]) {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
    for text in ["", "5", "0+3", "-1+3", "NaN+1", "0.125+0", "+3", "181+0", "5+181", "5+0.5"] {
        assert!(text.parse::<TimeControl>().unwrap_err().contains("as in 5+3"), "{text}");
    }
}
