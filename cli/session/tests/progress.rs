//! Ratings, the record of progress, and the drill that is scheduled by it.

use connect4_ai::{Level, Solver, StopToken, Verdict};
use connect4_coach::{Kind, repertoire::Repertoire};
use connect4_rules::{Color, Column, Game};
use connect4_session::{
    Controller, Pace, Player, Players, Seed, Session, Thinker, Timeline,
    openings::{Drill, Stage},
    progress::{Deed, HEADER, Practice, Progress, ProgressError, Rating},
};
use itertools::Itertools;

const VERSION_1: &str = include_str!("progress-1.txt");
const DAY: u64 = 24 * 60 * 60;

#[test]
fn version_1_opens_whole_and_is_written_the_same() {
    let progress: Progress = VERSION_1.parse().unwrap();
    assert_eq!(format!("{HEADER}\n{}\n", progress.entries().iter().join("\n")), VERSION_1);
    assert_eq!((progress.game_ratings().len(), progress.puzzle_ratings().len()), (3, 1));
    assert_eq!(
        progress.weaknesses(),
        [(Practice::Puzzles(Kind::Defence), 2), (Practice::Openings, 1)]
    );
    assert_eq!(VERSION_1.replace('\n', "  \r\n\r\n").repeat(2).parse(), Ok(progress));
}

#[test]
fn what_is_no_record_is_refused_with_its_cause() {
    assert_eq!("4455".parse::<Progress>(), Err(ProgressError::Foreign));
    assert_eq!("connect4 progress 2".parse::<Progress>(), Err(ProgressError::Newer));
    let error = format!("{HEADER}\n\n12 game many win 44").parse::<Progress>().unwrap_err();
    assert!(error.to_string().starts_with("line 3"), "{error}");
}

#[test]
fn a_rating_settles_where_the_results_are_even() {
    let results = [Verdict::Win, Verdict::Loss].into_iter().cycle().take(60);
    let rating =
        results.fold(Rating::default(), |rating, result| rating.after(Level::RATINGS[6], result));
    assert_eq!((rating.level(), rating.is_provisional()), (7, false));
    assert!(Rating::default().is_provisional());
}

/// Plays the leftmost column until the computer has won, after doing what `before` does.
fn lose(before: impl FnOnce(&mut Controller)) -> Controller {
    let players = Players::new(None, Some(Player::rated(Rating::default())));
    let mut controller =
        Controller::new(Session::new(players, Timeline::new(Game::default())), Pace::Instant);
    let mut thinker = Thinker::new(Solver::new(), Seed::Given(1));
    controller.set_rating(Rating::default());
    before(&mut controller);
    while controller.session().outcome().is_none() {
        if controller.wanted_task().is_none() && controller.accepts_move() {
            let leftmost = controller.playable().next().unwrap();
            controller.play(leftmost).unwrap();
        }
        controller.think(&mut thinker, &StopToken::new());
        controller.play_due_move();
    }
    controller
}

#[test]
fn a_game_is_rated_unless_it_had_help_and_the_opponent_follows() {
    let mut controller = lose(|_| ());
    let rating = controller.session().rating.unwrap();
    assert!(rating.value() < Rating::default().value());
    assert!(matches!(controller.session().deeds[..], [Deed::Game { result: Verdict::Loss, .. }]));
    controller.rematch();
    assert_eq!(controller.session().players.yellow, Player::rated(rating));

    assert_eq!(lose(Controller::request_hint).session().deeds, []);
    assert_eq!(lose(|it| it.is_analysis_on = true).session().deeds, []);
    let take_back = |it: &mut Controller| {
        it.play(Column::new(3)).unwrap();
        it.undo().unwrap();
    };
    assert_eq!(lose(take_back).session().deeds, []);
}

#[test]
fn a_review_counts_the_blunders_of_the_user() {
    let (mut controller, mut thinker) = (lose(|_| ()), Thinker::new(Solver::new(), Seed::Given(1)));
    controller.take_deeds();
    controller.open_review().unwrap();
    while controller.wanted_task().is_some() {
        controller.think(&mut thinker, &StopToken::new());
    }
    assert_eq!(
        controller.take_deeds()[0],
        Deed::Mistake { kind: Kind::Theory, game: "1".to_owned() }
    );
}

/// Answers rightly until the sitting ends, and returns the number of moves.
fn sit(drill: &mut Drill, now: u64) -> usize {
    let mut moves = 0;
    while drill.stage != Stage::Done {
        match Repertoire::standard(drill.side).node(&drill.game.position().unwrap()) {
            Some(node) if drill.stage == Stage::Asking => {
                drill.play(node.answer().unwrap(), now).unwrap()
            }
            _ => drill.next_line(now),
        }
        moves += 1;
        assert!(moves < 2000, "the sitting never ends");
    }
    moves
}

#[test]
fn a_repertoire_is_learned_in_sittings_that_get_shorter() {
    for side in Color::ALL {
        let (mut entries, mut moves) = (Vec::new(), Vec::new());
        for now in (1..=40).map(|day| day * DAY) {
            let mut drill = Drill::new(side, &Progress::new(entries.clone()), now, now);
            moves.push(sit(&mut drill, now));
            entries.append(&mut drill.entries);
        }
        let counts = Drill::new(side, &Progress::new(entries), 0, 40 * DAY).cards.counts(40 * DAY);
        assert_eq!((counts.seen, counts.due), (counts.all, 0));
        assert!(
            moves[30..].iter().sum::<usize>() < moves[..10].iter().sum::<usize>() / 2,
            "{moves:?}"
        );
    }
}

#[test]
fn a_wrong_move_stays_off_the_board_and_is_due_again_soon() {
    let mut drill = Drill::new(Color::Red, &Progress::default(), 1, DAY);
    drill.play(Column::new(0), DAY).unwrap();
    assert_eq!((drill.stage, drill.game.moves()), (Stage::Told(Column::new(3)), &[][..]));
    assert_eq!(drill.remarks[0].to_string(), "Column 1 leads to a loss.");
    drill.play(Column::new(3), DAY).unwrap();
    assert_eq!(drill.entries.iter().join(""), "86400 drill wrong start");
    assert_eq!([0, 600].map(|later| drill.cards.counts(DAY + later).due), [0, 1]);
}
