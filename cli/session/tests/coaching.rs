//! Reviews with reasons, their lessons, hints in stages, and another try at a move.

use std::time::Duration;

use connect4_ai::{Color, Column, Game, Judgement, Limits, Size, Solver, StopToken};
use connect4_coach::Review;
use connect4_session::{
    Controller, HintStage, Pace, Players, Seed, Session, Thinker, Timeline, phrases,
    review::{ExplainedReview, Reviewing, Walkthrough, wording},
};
use itertools::Itertools;

const NO_HURRY: Option<Duration> = Some(Duration::from_secs(3600));

fn solver() -> Solver {
    Solver::builder().memory(4 << 20).threads(1).no_book().build().unwrap()
}

fn game(size: &str, moves: &str) -> Game {
    Game::from_moves(size.parse().unwrap(), moves).unwrap()
}

fn review(game: &Game, solver: &Solver, step_nodes: u64) -> ExplainedReview {
    let mut reviewing = Reviewing::start(game, solver, NO_HURRY, &StopToken::new());
    while !reviewing.step(step_nodes) {}
    reviewing.so_far().clone()
}

/// Random games on small boards, with their reviews.
fn reviewed_games() -> impl Iterator<Item = (Game, ExplainedReview)> {
    let (mut rng, solver) = (fastrand::Rng::with_seed(14), solver());
    ["5x4", "4x5", "5x4c3", "5x5"].into_iter().cycle().take(40).map(move |size| {
        let mut game = Game::new(size.parse::<Size>().unwrap());
        while let Some(column) = rng.choice(game.legal_moves().collect_vec()) {
            game.play(column).unwrap();
        }
        let review = review(&game, &solver, 5_000);
        (game, review)
    })
}

fn numbers(text: &impl ToString) -> Vec<usize> {
    text.to_string()
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|word| word.parse().ok())
        .collect()
}

#[test]
fn the_cost_of_a_slower_move_agrees_with_the_outlooks() {
    let (solver, mut seen) = (solver(), [0, 0]);
    for (game, review) in reviewed_games() {
        let distance = |judged| numbers(&wording::outlook(judged)).first().copied();
        for (index, judged) in review.moves().iter().enumerate().skip(1) {
            if judged.judgement() != Judgement::Slower {
                continue;
            }
            let cost = &wording::explanation(&review, index)[1];
            let after = distance(judged).unwrap();
            if cost.id() == "cost-longer-win" {
                let mut best = game.rewound(index);
                best.make(judged.better().unwrap()).unwrap();
                let best = Review::of(&best, &solver, &Limits::none());
                let best = numbers(&wording::outlook(&best.moves()[index]));
                assert_eq!(numbers(cost), [vec![after], best].concat(), "{game}: {cost}");
                seen[0] += 1;
            } else {
                let before = distance(&review.moves()[index - 1]).unwrap();
                assert_eq!(numbers(cost), [before - after], "{game}: {cost}");
                seen[1] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count >= 5), "{seen:?}");
}

#[test]
fn every_mistake_has_a_comment_and_a_line_to_the_end() {
    for (game, review) in reviewed_games() {
        for (index, judged) in review.moves().iter().enumerate() {
            assert_eq!(review.comment(index).is_some(), judged.is_mistake(), "{game} {index}");
            let Some(mut walkthrough) = Walkthrough::new(&review, index) else { continue };
            walkthrough.go_to(usize::MAX);
            assert!(walkthrough.game.is_over(), "{game} {index}");
        }
    }
}

#[test]
fn a_simple_reason_is_there_before_any_search() {
    let reviewing = Reviewing::start(&game("7x6", "4455"), &solver(), None, &StopToken::new());
    let reason = wording::reason(reviewing.so_far(), 3).to_string();
    assert_eq!(
        reason,
        "Allowed a double threat: Red plays column 3, and then threatens columns 2 and 6."
    );
}

#[test]
fn the_lessons_lead_with_the_deciding_move_and_repeat_nothing() {
    for (game, review) in reviewed_games() {
        let lessons = review.lessons(None);
        assert!(lessons.len() <= 3 && lessons.iter().all_unique(), "{game}");
        assert!(lessons.iter().all(|&index| review.first_of_run(index).is_none()), "{game}");
        if let Some(turn) = review.turning_point().map(|turn| turn.number() - 1) {
            assert_eq!(lessons[0], review.first_of_run(turn).unwrap_or(turn), "{game}");
        }
        let reds = review.lessons(Some(Color::Red));
        assert!(reds.iter().all(|&index| review.moves()[index].color() == Color::Red));
    }
}

#[test]
fn a_win_that_is_missed_again_and_again_is_one_lesson() {
    let review = review(&game("5x4", "12121555445"), &solver(), u64::MAX);
    assert_eq!(review.repeats(6).collect_vec(), [8, 10]);
    assert_eq!([6, 8, 10].map(|index| review.first_of_run(index)), [None, Some(6), Some(6)]);
    assert!(wording::lesson(&review, 6).to_string().ends_with("Repeated at moves 9 and 11."));
    let folded = wording::folded_explanation(&review, 10);
    assert_eq!(
        Vec::from_iter(folded.iter().map(ToString::to_string)),
        ["The same mistake as move 7. Better was column 1."]
    );
}

struct Table {
    controller: Controller,
    thinker: Thinker,
}

impl Table {
    fn new(size: &str, moves: &str, yellow: &str) -> Table {
        let players = Players::new(None, Some(yellow.parse().unwrap()));
        let session = Session::new(players, Timeline::new(game(size, moves)));
        let thinker = Thinker::new(solver(), Seed::Given(1)).with_time(NO_HURRY);
        Table { controller: Controller::new(session, Pace::Instant), thinker }
    }

    fn think(&mut self) -> &mut Controller {
        while self.controller.wanted_task().is_some() {
            self.controller.think(&mut self.thinker, &StopToken::new());
        }
        &mut self.controller
    }

    fn try_column(&mut self, number: usize) -> String {
        self.controller.play(Column::new(number - 1)).unwrap();
        phrases::retry(self.think()).unwrap().to_string()
    }
}

#[test]
fn a_hint_gives_the_idea_and_then_the_column() {
    let mut table = Table::new("4x4", "12121", "human");
    table.controller.request_hint();
    let (hint, stage) = table.think().hint().unwrap();
    assert_eq!((stage, numbers(&hint.text(stage))), (HintStage::Idea, vec![]));
    assert_eq!(table.controller.hinted_move(), None);

    table.controller.request_hint();
    assert_eq!(table.controller.hinted_move(), Some(Column::new(0).into()));
    table.controller.play(Column::new(0)).unwrap();
    table.controller.request_hint();
    assert_eq!(table.think().hint().unwrap().1, HintStage::Idea, "each position starts afresh");
}

#[test]
fn each_try_is_judged_while_the_computer_waits() {
    let mut table = Table::new("4x4", "41213121", "greedy");
    table.controller.retry(6).unwrap();
    assert!(table.try_column(4).starts_with("Column 4 does not hold."));
    assert!(table.controller.is_paused());
    table.controller.undo().unwrap();
    assert!(table.controller.is_retrying());
    assert!(table.try_column(1).starts_with("Column 1 holds"));

    table.controller.set_paused(false).unwrap();
    table.think().play_due_move().unwrap();
    assert_eq!(phrases::retry(&table.controller), None);
    assert_eq!(table.controller.session().timeline.lines()[0].to_string(), "4x4:41213121");
}

#[test]
fn a_game_is_played_again_from_where_it_began() {
    let mut controller = Table::new("7x6", "121212", "human").controller;
    for round in 1..=2 {
        controller.play(Column::new(0)).unwrap();
        controller.restart();
        let session = controller.session();
        assert_eq!((session.game().to_string().as_str(), session.round), ("121212", round));
    }
    controller.rematch();
    assert!(!controller.session().began_from_position());
}
