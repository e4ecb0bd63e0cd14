//! Data sets, and their split.

use connect4_arena::dataset::{Recipe, split};
use connect4_strategies::{Game, Limits, Size, Solver};
use itertools::Itertools;

fn games(recipe: &Recipe, most: usize) -> Vec<Game> {
    recipe.games(&Solver::new(), Limits::none()).unwrap().take(most).try_collect().unwrap()
}

#[test]
fn a_seed_repeats_the_parts() {
    let mut games = games(&Recipe { plies: 20..=30, ..Recipe::new(Size::STANDARD, 1) }, 5);
    let (train, test) = split(&mut games, 0.4, 1);
    assert_eq!(
        train.iter().join(" "),
        "773642444463646661522723 742344445243662263332316 7364243343664435346662177755"
    );
    assert_eq!(test.iter().join(" "), "53463464474423635336 42464444666667555322222755");
}

#[test]
fn no_position_comes_twice_even_as_its_mirror_image() {
    // Of the 49 positions with two discs, one is its own mirror image.
    assert_eq!(games(&Recipe { plies: 2..=2, ..Recipe::new(Size::STANDARD, 1) }, 50).len(), 25);
}

#[test]
fn each_part_has_its_share_of_early_positions() {
    let mut games = games(&Recipe { plies: 0..=4, ..Recipe::new(Size::STANDARD, 1) }, 400);
    let early = |games: &[Game]| games.iter().filter(|game| game.moves().len() <= 2).count();
    let all = early(&games);
    assert!(early(&games[200..]) < all / 4);
    let (train, test) = split(&mut games, 0.5, 1);
    assert!(early(train).min(early(test)) > all / 4);
}

#[test]
fn a_split_loses_nothing_at_any_fraction() {
    for (fraction, tests) in [(0.0, 0), (0.25, 3), (1.0, 10), (7.0, 10), (-1.0, 0), (f64::NAN, 0)] {
        let mut numbers = (0..10).collect_vec();
        assert_eq!(split(&mut numbers, fraction, 1).1.len(), tests);
        assert!(numbers.into_iter().sorted().eq(0..10));
    }
}

#[test]
fn a_large_board_is_sampled_near_its_end() {
    let plies = |size: &str| Recipe::new(size.parse().unwrap(), 1).plies;
    assert_eq!((plies("7x6"), plies("9x7c3")), (0..=41, 0..=62));
    assert!(*plies("9x7").start() > 20);
}
