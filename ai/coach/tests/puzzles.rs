//! Puzzles, with each claim checked by a solver of its own.

use std::task::Poll;

use connect4_coach::{
    Coach, Kind,
    puzzle::{Difficulty, Puzzle, Puzzles},
};
use connect4_network::Network;
use connect4_strategies::{Color, Column, Game, Level, Limits, Size, Solver, Strategy, Verdict};
use itertools::Itertools;

fn puzzles(size: &str, seed: u64) -> Puzzles {
    Puzzles::new(&Solver::new(), size.parse().unwrap(), seed)
}

fn summary(puzzle: Puzzle) -> String {
    format!("{} {} {} {}", puzzle.game(), puzzle.column(), puzzle.theme(), puzzle.difficulty())
}

fn assert_is_true(puzzle: &Puzzle, judge: &Solver) {
    let (game, verdict) = (puzzle.game(), puzzle.score().verdict());
    let position = game.position().unwrap();
    let analysis = judge.analyze_verdicts(&position, &Limits::none());
    let keeping = analysis.iter().filter(|(_, result)| result.verdict().unwrap() >= verdict);
    assert_eq!(keeping.map(|(column, _)| column).collect_vec(), [puzzle.column()], "{game}");
    assert_eq!(judge.score(&position), puzzle.score(), "{game}");
    assert_ne!(verdict, Verdict::Loss, "{game}");
    let coach = Coach::new(judge.clone());
    let why = coach.explain_move(&position, game.to_move(), puzzle.column(), &Limits::none());
    assert_eq!(why.unwrap().kind(), puzzle.theme(), "{game}");
    assert!(Puzzle::themes().contains(&puzzle.theme()), "{game}");
}

#[test]
fn exactly_one_column_keeps_the_result_on_any_board() {
    let judge = Solver::builder_without_book().build().unwrap();
    for (size, count) in
        [("7x6", 30), ("5x4", 10), ("6x5", 10), ("8x7", 4), ("6x5c3", 3), ("11x10", 1)]
    {
        let found = puzzles(size, 1).take(count).collect_vec();
        assert_eq!(found.len(), count, "{size}");
        found.iter().for_each(|puzzle| assert_is_true(puzzle, &judge));
    }
}

#[test]
fn there_are_wins_and_draws_for_both_sides() {
    let kinds = puzzles("7x6", 2).take(60).map(|p| (p.game().to_move(), p.score().verdict()));
    assert_eq!(kinds.unique().count(), 4);
}

#[test]
fn a_seed_repeats_its_puzzles_with_any_solver_and_any_steps() {
    let expected = puzzles("7x6", 3).take(8).map(summary).collect_vec();
    let other = Solver::builder_without_book().memory(256 << 10).build().unwrap().with_threads(3);
    let other = other.with_network(Network::standard());
    let mut stepped = Puzzles::new(&other, Size::STANDARD, 3);
    let steps = std::iter::repeat_with(|| stepped.step(1));
    let found = steps.filter_map(|step| if let Poll::Ready(puzzle) = step { puzzle } else { None });
    assert_eq!(found.take(8).map(summary).collect_vec(), expected);
    assert_ne!(puzzles("7x6", 4).take(8).map(summary).collect_vec(), expected);
}

#[test]
fn a_small_board_runs_out_without_a_repeat_or_a_mirror_image() {
    let positions = puzzles("4x4c3", 1).map(|p| p.game().position().unwrap()).collect_vec();
    assert!(!positions.is_empty());
    assert!(positions.iter().map(|p| p.key().min(p.mirrored().key())).all_unique());
}

#[test]
fn each_theme_can_be_asked_for() {
    let judge = Solver::new();
    for theme in Puzzle::themes() {
        let puzzle =
            puzzles("7x6", 1).with_theme(theme).next().unwrap_or_else(|| panic!("no {theme}"));
        assert_eq!(puzzle.theme(), theme);
        assert_is_true(&puzzle, &judge);
    }
}

#[test]
fn a_combination_that_does_not_exist_ends() {
    let mut none = puzzles("5x4", 1).with_theme(Kind::Win).with_difficulty(Difficulty::Hard);
    assert!(none.next().is_none());
}

#[test]
fn the_themes_take_turns() {
    let themes = puzzles("7x6", 6).take(20).map(|puzzle| puzzle.theme()).collect_vec();
    assert!(themes.windows(3).all(|three| three.iter().all_unique()), "{themes:?}");
}

/// Level 6 has no part in the rating, and these seeds are not those of the rating.
#[test]
fn a_level_solves_fewer_of_the_harder_puzzles() {
    let solver = Solver::new();
    let solved = Difficulty::ALL.iter().map(|&difficulty| {
        let found = puzzles("7x6", 5).with_difficulty(difficulty).take(20);
        let tries = found.cartesian_product(100..105).filter(|(puzzle, seed)| {
            assert_eq!(puzzle.difficulty(), difficulty);
            let mut level = Level::new(6, solver.clone(), *seed).unwrap();
            let choice = level.choose(&puzzle.game().position().unwrap(), &Limits::none());
            choice.unwrap().column() == puzzle.column()
        });
        tries.count()
    });
    let solved = solved.collect_vec();
    assert!(solved.is_sorted_by(|easier, harder| easier > harder), "{solved:?}");
}

#[test]
fn the_blunders_of_a_game_become_puzzles() {
    let solver = Solver::new();
    let game = Game::from_moves(Size::STANDARD, "64615466376343355455644353122277722111").unwrap();
    let mirrored = game.moves().iter().map(|column| 8 - column.number()).join("");
    let games = [game.clone(), Game::from_moves(Size::STANDARD, &mirrored).unwrap()];
    let found = Puzzles::from_games(&solver, games).collect_vec();
    assert!(!found.is_empty());
    assert!(found.iter().map(|puzzle| puzzle.game().moves().len()).all_unique());
    for puzzle in &found {
        let mut played = puzzle.game().clone();
        played.play(puzzle.played().unwrap()).unwrap();
        assert!(
            game.to_string().starts_with(&played.to_string())
                || mirrored.starts_with(&played.to_string())
        );
        assert_ne!(puzzle.played(), Some(puzzle.column()));
        assert_is_true(puzzle, &solver);
    }
}

#[test]
fn a_missed_win_is_a_puzzle_for_the_side_that_missed_it() {
    // Red has three in column 1, yellow has a double threat, and red plays elsewhere.
    let game = Game::from_moves(Size::STANDARD, "14137714357").unwrap();
    let of = |side| Puzzles::from_games(&Solver::new(), [game.clone()]).with_side(side).last();
    let puzzle = of(Color::Red).unwrap();
    assert_eq!((puzzle.column(), puzzle.theme()), (Column::new(0), Kind::Win));
    assert!(of(Color::Yellow).is_none_or(|puzzle| puzzle.game().to_move() == Color::Yellow));
}
