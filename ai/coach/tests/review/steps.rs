//! A review in steps, against the blocking call.

use connect4_arena::RandomPositions;
use connect4_coach::Review;
use connect4_solver::Judgement;
use connect4_strategies::{Game, Level, Limits, Solver};

/// How far the exact search may overrun a step.
const SLACK: u64 = 5_000;

fn solver(memory: usize) -> Solver {
    Solver::builder_without_book().memory(memory).build().unwrap()
}

fn games(size: &str, plies: std::ops::RangeInclusive<usize>, count: usize) -> Vec<Game> {
    let opponent = Level::new(5, solver(1 << 10), 1).unwrap();
    let games = RandomPositions::new(size.parse().unwrap(), plies, 1);
    games.played_by(opponent, 2, Limits::none()).take(count).map(Result::unwrap).collect()
}

#[test]
fn a_review_in_steps_is_the_same_review() {
    for game in games("6x5", 20..=28, 3) {
        let expected = Review::of(&game, &solver(1 << 22), &Limits::none());
        let mut pending = Vec::new();
        let mut thinking = Review::start(&game, &solver(1 << 22), &Limits::none());
        while !thinking.is_finished() {
            pending.push(thinking.so_far().pending());
            let before = thinking.nodes();
            thinking.step(1);
            assert!(thinking.nodes() - before <= 1 + SLACK);
        }
        assert_eq!(thinking.finish(), expected);
        pending.dedup();
        assert!(pending.len() > 2 && pending.is_sorted_by(|a, b| a > b), "{pending:?}");
    }
}

#[test]
fn a_review_divides_the_limits_of_the_whole_game() {
    let game = &games("9x7", 20..=20, 1)[0];
    let mut thinking =
        Review::start_within(game, &solver(1 << 22), &Limits::none().with_nodes(300_000));
    while !thinking.step(50_000) {}
    assert!((100_000..=300_000 + 20 * 10_100).contains(&thinking.nodes()), "{}", thinking.nodes());
    assert_eq!(thinking.so_far().pending(), 0);
    assert_eq!(thinking.so_far().moves()[0].judgement(), Judgement::Unknown);
}
