//! Thinking in steps, against the blocking calls.

use connect4_arena::RandomPositions;
use connect4_strategies::{
    Choice, Game, Level, Limits, Position, Size, Solver, StopToken, Strategy, StrategyError,
    StrategyName, Thinking,
};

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

/// Runs to the end in steps of `nodes`, and shows `check` each answer on the way.
fn in_steps<T>(mut thinking: Thinking<T>, nodes: u64, mut check: impl FnMut(&T)) -> T {
    while !thinking.is_finished() {
        check(thinking.so_far());
        let before = thinking.nodes();
        thinking.step(nodes);
        assert!(thinking.nodes() - before <= nodes + SLACK);
    }
    thinking.finish()
}

#[test]
fn an_analysis_closes_in_on_the_scores_of_the_blocking_call() {
    let mut steps = 0;
    for game in games("7x6", 11..=22, 12) {
        let (position, none) = (game.position().unwrap(), Limits::none());
        let truth = solver(1 << 22).analyze(&position, &none);
        let thinking = solver(1 << 22).start_analysis(&position, &none);
        let analysis = in_steps(thinking, 1, |so_far| {
            steps += 1;
            for (column, exact) in truth.iter() {
                let bounds = so_far.get(column).unwrap();
                let range = bounds.lower_bound()..=bounds.upper_bound();
                assert!(range.contains(&exact.score().unwrap()), "{game}");
                assert!(!so_far.is_best(column) || truth.is_best(column), "{game}");
            }
        });
        assert!(analysis.is_exact());
        assert!(analysis.best_columns().eq(truth.best_columns()));
        let solution = in_steps(solver(1 << 22).start_solve(&position, &none), 1, |_| ());
        assert_eq!(solution.score(), analysis.solution().score());
        assert_eq!(solution.score(), truth.solution().score());
    }
    assert!(steps > 50, "only {steps} steps");
}

#[test]
fn steps_get_there_even_if_the_table_remembers_next_to_nothing() {
    let position = Position::new("5x5".parse().unwrap());
    for memory in [64, 1 << 10] {
        let mut thinking = solver(memory).start_solve(&position, &Limits::none());
        assert!(!thinking.step(1));
        assert!((0..2_000).any(|_| thinking.step(1)));
        assert_eq!(thinking.so_far().to_string(), "0");
    }
}

#[test]
fn several_threads_take_steps_too() {
    let position = Position::new("6x4".parse().unwrap());
    let mut thinking = solver(1 << 22).with_threads(3).start_solve(&position, &Limits::none());
    while !thinking.step(1) {}
    assert_eq!(thinking.so_far().to_string(), "-1");
}

#[test]
fn a_player_chooses_the_same_move_however_its_turn_is_cut() {
    let names = "random greedy negamax:depth=5 level:1 level:4 level:7 level:9";
    let cases = [
        (names, games("7x6", 0..=30, 4)),
        // On so wide a board the node limit ends level 9's search.
        ("level:9", games("15x7", 2..=8, 2)),
        ("negamax perfect level:10", games("7x6", 15..=30, 8)),
    ];
    for (names, games) in cases {
        for name in names.split(' ').map(|name| name.parse::<StrategyName>().unwrap()) {
            let player = || name.build(&solver(1 << 22), 3).unwrap();
            let (mut blocking, mut stepped) = (player(), [1, 777].map(|nodes| (player(), nodes)));
            for game in &games {
                let expected = blocking.choose(&game.position().unwrap(), &Limits::none()).unwrap();
                for (player, nodes) in &mut stepped {
                    let turn = player.start_turn(game, &Limits::none()).unwrap();
                    let choice = in_steps(turn, *nodes, |c| assert!(game.can_play(c.column())));
                    assert_eq!(choice.column(), expected.column(), "{name} in {game}");
                    assert_eq!(choice.score(), expected.score(), "{name} in {game}");
                }
            }
        }
    }
}

#[test]
fn limits_are_for_all_steps_together() {
    let (solver, game) = (solver(1 << 22), Game::new("9x7".parse().unwrap()));
    let position = game.position().unwrap();
    let limited = solver.start_analysis(&position, &Limits::none().with_nodes(50_000));
    let analysis = in_steps(limited, 7_000, |_| ());
    assert!((50_000..50_000 + SLACK).contains(&analysis.nodes()));

    let stop = StopToken::new();
    let mut player = StrategyName::Perfect.build(&solver, 0).unwrap();
    let mut turn = player.start_turn(&game, &Limits::none().with_stop(stop.clone())).unwrap();
    assert!(!turn.step(20_000));
    stop.stop();
    assert!(turn.step(20_000));
    assert!(turn.so_far().depth() > Some(1));
}

#[test]
fn a_strategy_that_knows_nothing_of_steps_answers_at_once() {
    struct Leftmost;
    impl Strategy for Leftmost {
        fn choose(&mut self, position: &Position, _: &Limits) -> Result<Choice, StrategyError> {
            position.legal_moves().next().map(Choice::new).ok_or(StrategyError::GameOver)
        }
    }
    let turn = Leftmost.start_turn(&Game::new(Size::STANDARD), &Limits::none()).unwrap();
    assert!(turn.is_finished());
    assert_eq!(turn.so_far().column().number(), 1);
}

#[test]
fn a_quick_win_is_found_although_it_takes_more_than_one_step() {
    // Proving only that this is won takes very much longer than finding the quickest win.
    let position = Position::from_moves("10x6".parse().unwrap(), "jefghjigj").unwrap();
    let limits = Limits::none().with_nodes(2_000_000);
    for nodes in [1, 50_000] {
        let solution = in_steps(solver(1 << 22).start_solve(&position, &limits), nodes, |_| ());
        assert_eq!(solution.score().map(|score| score.value()), Some(21), "steps of {nodes}");
    }
}
