//! The built-in strategies, against plain minimax and against their promises.

use std::{collections::HashMap, time::Duration};

use connect4_arena::{Match, RandomPositions, RefereedGame};
use connect4_strategies::{
    Column, Game, Greedy, Level, Limits, Negamax, Perfect, Position, Random, Score, Size, Solver,
    StopToken, Strategy, StrategyError, StrategyName, StrategyNameError,
};
use fastrand::Rng;
use itertools::Itertools;
use quickcheck::{Gen, QuickCheck};

/// Plain minimax: no pruning, only a memory of whole positions.
#[derive(Default)]
struct Minimax(HashMap<Position, Score>);

impl Minimax {
    fn score(&mut self, position: &Position) -> Score {
        if let Some(&score) = self.0.get(position) {
            return score;
        }
        let scores = position.legal_moves().map(|column| self.score_move(position, column));
        let score = scores.max().unwrap_or(Score::DRAW);
        self.0.insert(*position, score);
        score
    }

    fn score_move(&mut self, position: &Position, column: Column) -> Score {
        match position.after(column) {
            Ok(next) => -self.score(&next),
            Err(_) => Score::win_after(position.size(), position.move_count()),
        }
    }

    /// The replies to `column` that spoil the opponent's verdict.
    fn traps(&mut self, position: &Position, column: Column) -> usize {
        let next = position.after(column).unwrap();
        let verdict = self.score(&next).verdict();
        next.legal_moves()
            .filter(|&reply| self.score_move(&next, reply).verdict() < verdict)
            .count()
    }
}

fn solver() -> Solver {
    Solver::builder().memory(1 << 16).no_book().build().unwrap()
}

fn level(number: u8, seed: u64) -> Level {
    Level::new(number, solver(), seed).unwrap()
}

fn size(text: &str) -> Size {
    text.parse().unwrap()
}

fn column_number(strategy: &mut dyn Strategy, size: Size, moves: &str) -> usize {
    let position = Position::from_moves(size, moves).unwrap();
    strategy.choose(&position, &Limits::none()).unwrap().column().number()
}

/// A position with few empty cells, from play that avoids losing at once, on a random size
/// with a random length of line.
fn late_position(seed: u64) -> Position {
    let mut rng = Rng::with_seed(seed);
    let (size, empty) = (Size::new(rng.usize(4..=9), rng.usize(4..=7)).unwrap(), rng.usize(1..=12));
    // Random play seldom fills a larger board without a line of three.
    let lengths = if size.area() <= 20 { 3..=8 } else { 4..=8 };
    let size = size.with_connect(rng.usize(lengths)).unwrap_or(size);
    let attempt = |_| {
        (0..size.area() - empty).try_fold(Position::new(size), |position, _| {
            position.after(rng.choice(position.non_losing_moves())?.column()).ok()
        })
    };
    (0..).find_map(attempt).unwrap()
}

fn check(property: fn(u64)) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(300).quickcheck(property);
}

fn searchers() -> Vec<Box<dyn Strategy>> {
    let mut searchers: Vec<Box<dyn Strategy>> = vec![
        Box::new(Negamax::new(solver())),
        Box::new(Negamax::new(solver()).with_depth(40)),
        Box::new(Perfect::new(solver())),
    ];
    searchers.extend((3..=Level::HIGHEST).map(|number| Box::new(level(number, 1)) as _));
    searchers
}

#[test]
fn random_plays_every_legal_column_and_no_other() {
    let mut random = Random::new(1);
    let played = (0..200).map(|_| column_number(&mut random, Size::STANDARD, "444444"));
    assert_eq!(played.sorted().dedup().collect_vec(), [1, 2, 3, 5, 6, 7]);
}

#[test]
fn greedy_makes_its_longest_alignment() {
    for (size, moves, column) in [
        ("7x6", "2152633334644747446675", 5), // The only win.
        ("7x6", "start", 4),
        ("8x6", "start", 4),
        ("7x6", "44", 3),    // Two either side of the centre: the left one.
        ("7x6", "17", 2),    // Of two alignments of two, the more central.
        ("7x6", "71727", 3), // It does not block.
    ] {
        assert_eq!(column_number(&mut Greedy, self::size(size), moves), column, "{moves}");
    }
}

#[test]
fn a_full_board_has_no_move() {
    let mut position = Position::from_moves(size("4x4"), "121221213434434").unwrap();
    position.play(Column::new(2)).unwrap();
    let others: [Box<dyn Strategy>; 3] =
        [Box::new(Random::new(1)), Box::new(Greedy), Box::new(level(1, 1))];
    for mut strategy in searchers().into_iter().chain(others) {
        assert!(matches!(
            strategy.choose(&position, &Limits::none()),
            Err(StrategyError::GameOver)
        ));
    }
}

#[test]
fn the_exact_players_agree_with_minimax() {
    check(|seed| {
        let (position, mut minimax) = (late_position(seed), Minimax::default());
        let players: [&mut dyn Strategy; 3] =
            [&mut Negamax::new(solver()), &mut Perfect::new(solver()), &mut level(10, seed)];
        for player in players {
            let choice = player.choose(&position, &Limits::none()).unwrap();
            assert_eq!(choice.score(), Some(minimax.score(&position)), "{position:?}");
            assert_eq!(choice.score(), Some(minimax.score_move(&position, choice.column())));
        }
    });
}

#[test]
fn a_score_is_exact_or_absent_under_any_limit() {
    check(|seed| {
        let (position, mut minimax) = (late_position(seed), Minimax::default());
        let (depth, nodes) = (seed as usize % 12, seed % 300);
        for limits in [Limits::none().with_depth(depth), Limits::none().with_nodes(nodes)] {
            for mut strategy in searchers() {
                let choice = strategy.choose(&position, &limits).unwrap();
                let truth = minimax.score_move(&position, choice.column());
                assert!(choice.score().is_none_or(|score| score == truth), "{position:?}");
            }
        }
    });
}

#[test]
fn perfect_leaves_the_most_ways_to_go_wrong() {
    let mut differences = 0;
    for position in (0..600).map(late_position) {
        let mut minimax = Minimax::default();
        let score = minimax.score(&position);
        if score > Score::DRAW {
            continue;
        }
        let best = position.legal_moves().filter(|&c| minimax.score_move(&position, c) == score);
        let most = best.collect_vec().into_iter().map(|c| minimax.traps(&position, c)).max();
        let chosen = Perfect::new(solver()).choose(&position, &Limits::none()).unwrap().column();
        assert_eq!(Some(minimax.traps(&position, chosen)), most, "{position:?}");
        let plain = Negamax::new(solver()).choose(&position, &Limits::none()).unwrap().column();
        differences += usize::from(chosen != plain);
    }
    assert!(differences > 10, "only {differences} positions called for a trap");
}

#[test]
fn wins_and_blocks_in_one_are_never_missed_even_with_nothing_to_spend() {
    let stopped = StopToken::new();
    stopped.stop();
    let spent = [
        Limits::none().with_stop(stopped),
        Limits::none().with_time(Duration::ZERO),
        Limits::none().with_nodes(0),
        Limits::none().with_depth(0),
    ];
    let mut searchers = searchers();
    for board in ["4x4", "7x6", "8x7", "9x7", "25x4", "4x31", "7x6c3", "9x6c5", "4x31c6"].map(size)
    {
        let games = RandomPositions::new(board, 0..=20, 1).take(40);
        for (game, limits) in games.cartesian_product(&spent) {
            let position = game.position().unwrap();
            for strategy in &mut searchers {
                let column = strategy.choose(&position, limits).unwrap().column();
                let cell = game.board().landing_cell(column).unwrap();
                if position.can_win_next() {
                    assert!(position.is_winning_move(column), "{game}");
                } else if !position.non_losing_moves().is_empty() {
                    assert!(position.non_losing_moves().contains(cell), "{game}");
                }
            }
        }
    }
}

#[test]
fn careful_levels_open_in_the_middle() {
    for (board, middle) in [("7x6", 3..=5), ("6x5", 2..=5), ("9x7", 3..=7), ("5x4", 2..=4)] {
        let board = size(board);
        for number in Level::LAST_CARELESS + 1..Level::HIGHEST {
            let first = |seed| column_number(&mut level(number, seed), board, "start");
            let reply = |seed| {
                let opening = (seed as usize % board.width() + 1).to_string();
                column_number(&mut level(number, seed), board, &opening)
            };
            let games = if number < 8 { 40 } else { 10 };
            for moves in [(0..games).map(first).collect_vec(), (0..games).map(reply).collect()] {
                let central = moves.iter().filter(|&column| middle.contains(column)).count();
                assert!(central * 5 >= moves.len() * 4, "level {number} on {board}: {moves:?}");
            }
        }
    }
}

#[test]
fn only_the_careless_levels_miss_a_win_in_one() {
    for number in Level::LOWEST..=Level::HIGHEST {
        let wins = |seed| column_number(&mut level(number, seed), Size::STANDARD, "121212") == 1;
        assert_eq!((0..40).all(wins), number > Level::LAST_CARELESS, "level {number}");
    }
}

#[test]
fn a_level_blocks_even_when_that_does_not_save_it() {
    for number in 3..=Level::HIGHEST {
        // Red has the bottom of columns 2 to 4, and wins at either end.
        let column = column_number(&mut level(number, 1), Size::STANDARD, "22334");
        assert!([1, 5].contains(&column), "level {number} played {column}");
    }
}

#[test]
fn negamax_keeps_near_its_node_limit_on_a_board_that_it_cannot_solve() {
    let limits = Limits::none().with_nodes(100_000);
    let choice = Negamax::new(solver()).choose(&Position::new(size("9x7")), &limits).unwrap();
    assert_eq!(choice.score(), None);
    assert!(
        choice.depth() >= Some(6) && (100_000..110_000).contains(&choice.nodes()),
        "{choice:?}"
    );
}

#[test]
fn the_highest_level_bounds_its_own_effort_on_a_large_board() {
    let position = Position::from_moves(size("10x8"), "ef").unwrap();
    let choice = level(10, 1).choose(&position, &Limits::none()).unwrap();
    assert!(choice.depth() >= Some(8), "{choice:?}");
}

#[test]
fn the_lowest_levels_overlook_some_wins_and_blocks() {
    for (number, moves) in [1, 2].into_iter().cartesian_product(["121212", "12121"]) {
        let mut level = level(number, 1);
        let seen =
            (0..100).filter(|_| column_number(&mut level, Size::STANDARD, moves) == 1).count();
        assert!((10..95).contains(&seen), "level {number} saw {seen} of 100 in {moves}");
    }
}

#[test]
fn a_seed_repeats_a_game_and_other_seeds_vary_it() {
    for (number, board) in [(1, "7x6"), (4, "7x6"), (8, "7x6"), (10, "4x4")] {
        // The table is shared, so the second game finds it full of the first.
        let solver = solver();
        let play = |seed| {
            let [mut red, mut yellow] =
                [seed, seed + 100].map(|seed| Level::new(number, solver.clone(), seed).unwrap());
            let game = Game::new(size(board));
            RefereedGame::play(game, &mut red, &mut yellow, &Limits::none()).game().clone()
        };
        assert_eq!(play(1), play(1));
        assert!((1..=5).map(play).unique().count() >= 4, "level {number}");
    }
}

#[test]
fn there_are_ten_levels() {
    for number in [0, 11] {
        let error = Level::new(number, solver(), 1).unwrap_err();
        assert_eq!(error.to_string(), "the levels are 1 to 10");
    }
}

#[test]
fn every_name_reads_back() {
    for text in "random greedy negamax negamax:depth=6 perfect level:1 level:10".split(' ') {
        assert_eq!(text.parse::<StrategyName>().unwrap().to_string(), text);
        assert_eq!(text.to_uppercase().parse::<StrategyName>(), text.parse());
    }
}

#[test]
fn a_mistake_in_a_name_is_explained() {
    for (text, error) in [
        ("level:11", StrategyNameError::Level),
        ("level", StrategyNameError::Level),
        ("negamax:6", StrategyNameError::Depth),
        ("negamax:depth=0", StrategyNameError::Depth),
        ("greedy:2", StrategyNameError::Unknown),
        ("human", StrategyNameError::Unknown),
    ] {
        assert_eq!(text.parse::<StrategyName>(), Err(error), "{text}");
    }
}

#[test]
fn higher_levels_are_stronger_at_other_lengths() {
    for board in ["6x5c3", "9x6c5"] {
        let games = Match::new(size(board), 30, 1);
        let tally = games.play(&mut level(5, 1), &mut level(2, 2), &Limits::none());
        assert!(tally.games() == 30 && tally.wins() > tally.losses(), "{board}: {tally:?}");
    }
}

#[test]
fn longer_lines_come_within_reach_later() {
    let can_finish =
        |board, moves| Negamax::can_finish(&Position::from_moves(size(board), moves).unwrap());
    assert!(can_finish("7x6", "start") && can_finish("7x6c3", "start"));
    assert!(!can_finish("7x6c5", "444") && can_finish("7x6c5", "4444"));
}
