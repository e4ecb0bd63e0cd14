//! Scores under PopOut and the cylinder: the published ones, and others against minimax.

use connect4_rules::{Color, Outcome};
use connect4_solver::{Game, Limits, Move, Rules, Score, Solver, Verdict};
use fastrand::Rng;
use itertools::Itertools;
use quickcheck::{Gen, QuickCheck};

fn solver() -> Solver {
    Solver::builder_without_book().memory(128 << 20).build().unwrap()
}

fn empty(rules: Rules, size: &str) -> Game {
    Game::empty(rules, size.parse().unwrap())
}

/// The ply on which the game is won, which is negative for the second player, or 0 for a draw.
fn last_ply(game: &Game) -> isize {
    let score = solver().solve(game, &Limits::none()).score().unwrap();
    isize::from(score.verdict().value()) * score.plies_to_end(game) as isize
}

fn verdicts(size: &str) -> Vec<i8> {
    let analysis = solver().analyze_verdicts(&empty(Rules::PopOut, size), &Limits::none());
    analysis.iter().map(|(_, solution)| solution.verdict().unwrap().value()).collect()
}

#[test]
fn popout_on_7x6_is_won_on_ply_21_from_the_center() {
    let game = empty(Rules::PopOut, "7x6");
    let choice = solver().best_move(&game, &Limits::none()).unwrap();
    assert_eq!(
        (choice.chosen().to_string(), choice.score().unwrap().plies_to_end(&game)),
        ("4".into(), 21)
    );
}

#[test]
fn small_boards_of_popout_have_their_published_outcomes() {
    assert_eq!(verdicts("4x4"), [0; 4]);
    assert_eq!(verdicts("5x4"), [-1, 0, 0, 0, -1]);
    assert_eq!(verdicts("4x5"), [1, 0, 0, 1]);
}

#[test]
fn small_cylinders_have_their_published_outcomes() {
    for size in ["4x4", "4x5", "4x6", "5x4", "5x5", "6x4", "7x4"] {
        assert_eq!(last_ply(&empty(Rules::Cylinder, size)), 0, "{size}");
    }
    assert_eq!(["5x6", "6x5"].map(|size| last_ply(&empty(Rules::Cylinder, size))), [-30, 29]);
}

#[test]
#[ignore = "it takes minutes"]
fn the_large_boards_have_the_outcomes_that_the_docs_give() {
    assert_eq!(verdicts("4x6").iter().map(|&it| it == 1).collect_vec(), [true, false, false, true]);
    let verdict = solver().solve_verdict(&empty(Rules::Cylinder, "7x6"), &Limits::none()).verdict();
    assert_eq!(verdict, Some(Verdict::Win));
}

/// Plain minimax: whether `side` wins within so many moves of its own.
fn wins(game: &Game, side: Color, moves: usize) -> bool {
    if game.is_over() || moves == 0 {
        return game.outcome() == Some(Outcome::Win(side));
    }
    let mut after = game.options().map(|it| game.after(it).unwrap());
    if game.to_move() == side {
        after.any(|it| wins(&it, side, moves - 1))
    } else {
        after.all(|it| wins(&it, side, moves))
    }
}

/// Whether minimax agrees with `score` about each side's wins within so many moves.
fn agrees(game: &Game, score: Score, most: usize) -> bool {
    let winner = if score > Score::DRAW { game.to_move() } else { game.to_move().opponent() };
    itertools::iproduct!(Color::ALL, 1..=most).all(|(side, moves)| {
        wins(game, side, moves)
            == (side == winner && score.moves_to_win(game).is_some_and(|it| it <= moves))
    })
}

fn random_game(rules: Rules, size: &str, plies: usize, rng: &mut Rng) -> Game {
    (0..plies).fold(empty(rules, size), |game, _| {
        let quiet = game.options().filter_map(|it| game.after(it).ok()).filter(|it| !it.is_over());
        rng.choice(quiet.collect_vec()).unwrap_or(game)
    })
}

/// The score is that of minimax and of the best move, however it is asked for, and its line ends as it says.
fn holds_together(game: &Game, solver: &Solver, depth: usize) -> bool {
    let mut in_steps = solver.start_solve(game, &Limits::none());
    while !in_steps.step(1) {}
    let score = in_steps.so_far().score().unwrap();
    let line = solver.best_line(game, &Limits::none());
    let end = line.moves().iter().fold(game.clone(), |game, &it| game.after(it).unwrap());
    let winner = if score > Score::DRAW { game.to_move() } else { game.to_move().opponent() };
    let ends_so = end.outcome() == Some(Outcome::Win(winner))
        && line.moves().len() == score.plies_to_end(game);
    agrees(game, score, depth)
        && solver.analyze(game, &Limits::none()).solution().score() == Some(score)
        && solver.solve_verdict(game, &Limits::none()).verdict() == Some(score.verdict())
        && (score == Score::DRAW || ends_so)
}

#[test]
fn scores_agree_with_minimax_with_their_moves_and_with_their_lines() {
    fn property(seed: u64) -> bool {
        static SOLVER: std::sync::LazyLock<Solver> = std::sync::LazyLock::new(solver);
        let mut rng = Rng::with_seed(seed);
        let popout = random_game(Rules::PopOut, "4x4", rng.usize(..40), &mut rng);
        let cylinder = random_game(Rules::Cylinder, "5x4", rng.usize(13..20), &mut rng);
        // A position that has occurred twice can leave a draw unproved.
        (!popout.repeated_positions().is_empty() || holds_together(&popout, &SOLVER, 3))
            && holds_together(&cylinder, &SOLVER, 4)
    }
    QuickCheck::new()
        .rng(Gen::from_size_and_seed(100, 1))
        .tests(60)
        .quickcheck(property as fn(u64) -> bool);
}

#[test]
fn a_draw_by_repetition_is_a_fact_about_one_game_only() {
    let (solver, size) = (solver(), "6x4c3".parse().unwrap());
    let repeated = Game::from_moves(size, "popout:1 6 p1 p6 1 6 p1").unwrap();
    let fresh =
        Game::from_board_under(Rules::PopOut, *repeated.board(), repeated.to_move()).unwrap();
    let pop = Move::parse(size, "p6").unwrap();
    for _ in 0..2 {
        let of_pop = |game| solver.solve_move(game, pop, &Limits::none()).unwrap().verdict();
        assert_eq!([of_pop(&repeated), of_pop(&fresh)], [Some(Verdict::Draw), Some(Verdict::Loss)]);
    }
}

#[test]
fn a_pop_that_completes_the_other_line_scores_lowest_and_a_search_that_cannot_end_gives_bounds() {
    let game = Game::from_grid("popout:4/4/yrr1/ryyy r", None).unwrap();
    let pop = Move::parse(game.size(), "p1").unwrap();
    assert_eq!(
        solver().solve_move(&game, pop, &Limits::none()).unwrap().score(),
        Some(Score::new(-101))
    );
    assert_eq!(Score::of_finished(&game.after(pop).unwrap()), Some(Score::new(101)));

    let open = solver().solve(&empty(Rules::PopOut, "9x7c6"), &Limits::none().with_nodes(50_000));
    assert!(open.lower_bound() < Score::DRAW && Score::DRAW < open.upper_bound());
}

#[test]
fn an_analysis_in_short_steps_waits_for_the_tablebase() {
    let game = Game::from_moves("4x4".parse().unwrap(), "popout:1234123421432143").unwrap();
    let mut thinking = solver().start_analysis(&game, &Limits::none());
    while !thinking.step(1) {}
    assert!(thinking.so_far().is_exact());
}
