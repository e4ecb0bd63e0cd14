//! Reviews of games that are too big to solve.

use connect4_coach::{MoveReview, Review};
use connect4_solver::Judgement;
use connect4_strategies::{Color, Game, Limits, Solver};
use itertools::Itertools;

fn review(size: &str, moves: &str, solver: &Solver) -> Review {
    let game = Game::from_moves(size.parse().unwrap(), moves).unwrap();
    Review::of(&game, solver, &Limits::none().with_nodes(20_000))
}

#[test]
fn every_move_that_is_not_judged_has_an_estimate_that_leads_to_the_next() {
    let review = review("9x8", "5564191827336", &Solver::new());
    let estimates = review.moves().iter().map(|it| it.estimate().unwrap()).collect_vec();
    for (one, next) in estimates.iter().tuple_windows() {
        assert!(
            one.before() >= one.after() && one.after().points() + next.before().points() > 0.99
        );
    }
    assert!(review.swings().all(|judged| judged.judgement() == Judgement::Unknown));
}

#[test]
fn a_side_that_lost_by_a_mistake_has_no_perfect_accuracy() {
    let without_network = Solver::builder_without_book().build().unwrap();
    for (solver, has_network) in [(Solver::new(), true), (without_network, false)] {
        let review = review("9x7", "4455637", &solver);
        let accuracy = review.accuracy(Color::Yellow);
        assert_eq!((accuracy.mistakes(), accuracy.weighted()), (1, None));
        assert_eq!(accuracy.estimated().map(|share| share < 0.95), has_network.then_some(true));
        assert_eq!(review.moves().iter().any(|it| it.estimate().is_some()), has_network);
    }
}

#[test]
fn a_win_that_is_left_for_a_move_at_the_edge_is_a_swing() {
    let review = review("9x8", "44559", &Solver::new());
    assert_eq!(review.swings().next_back().map(MoveReview::number), Some(5));
    let estimate = review.moves()[4].estimate().unwrap();
    assert!([3, 6].contains(&estimate.better().unwrap().number()));
    assert_eq!(estimate.before().percent(), 99);
}

#[test]
fn a_game_that_is_solved_gets_no_estimates() {
    let review = review("7x6", "4455637", &Solver::new());
    assert!(review.moves().iter().all(|judged| judged.estimate().is_none()));
}
