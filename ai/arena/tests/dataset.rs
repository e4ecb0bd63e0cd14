//! Data sets, and their split.

use std::ops::RangeInclusive;

use connect4_arena::dataset::{Exclusion, Recipe, Split};
use connect4_strategies::{Game, Limits, Position, Size, Solver};
use itertools::Itertools;

fn games(recipe: &Recipe, most: usize) -> Vec<Game> {
    recipe.games(&Solver::new(), Limits::none()).unwrap().take(most).try_collect().unwrap()
}

fn positions(plies: RangeInclusive<usize>, most: usize) -> Vec<Position> {
    let games = games(&Recipe { plies, ..Recipe::new(Size::STANDARD, 1) }, most);
    games.iter().filter_map(Game::position).collect()
}

fn are_neighbours(a: &Position, b: &Position) -> bool {
    let leads_to = |a: &Position, b: &Position| {
        b.move_count() == a.move_count() + 1
            && a.legal_moves()
                .filter_map(|it| a.after(it).ok())
                .any(|it| it == *b || it == b.mirrored())
    };
    leads_to(a, b) || leads_to(b, a)
}

/// The number of positions with a neighbour in another part, which the split must own up to.
fn leaks(positions: &[Position], split: &Split) -> usize {
    for (home, part) in split.parts.iter().enumerate() {
        let others =
            split.parts.iter().enumerate().filter(|&(it, _)| it != home).flat_map(|(_, it)| it);
        for &index in part {
            let leaks = others.clone().any(|&it| are_neighbours(&positions[index], &positions[it]));
            assert_eq!(split.has_neighbour_elsewhere[index], leaks);
        }
    }
    split.has_neighbour_elsewhere.iter().filter(|&&it| it).count()
}

#[test]
fn no_position_comes_twice_even_as_its_mirror_image() {
    // Of the 49 positions with two discs, one is its own mirror image.
    assert_eq!(games(&Recipe { plies: 2..=2, ..Recipe::new(Size::STANDARD, 1) }, 50).len(), 25);
}

#[test]
fn neighbours_stay_in_one_part() {
    let positions = positions(0..=14, 1000);
    let split = Split::new(&positions, &[0.1, 0.2], 1);
    assert_eq!(split.parts.iter().map(Vec::len).collect_vec(), [700, 100, 200]);
    assert_eq!(leaks(&positions, &split), 0);
    assert_eq!(split, Split::new(&positions, &[0.1, 0.2], 1));
    assert_ne!(split, Split::new(&positions, &[0.1, 0.2], 2));
}

#[test]
fn a_family_that_must_be_cut_is_owned_up_to() {
    let positions = positions(0..=4, 400);
    let split = Split::new(&positions, &[0.5], 1);
    assert_eq!(split.parts[1].len(), 200);
    assert!(leaks(&positions, &split) > 0);
}

#[test]
fn a_split_loses_nothing_at_any_fraction() {
    let positions = positions(0..=41, 10);
    for (fraction, tests) in [(0.0, 0), (0.25, 3), (1.0, 10), (7.0, 10), (-1.0, 0), (f64::NAN, 0)] {
        let parts = Split::new(&positions, &[fraction], 1).parts;
        assert_eq!(parts[1].len(), tests);
        assert!(parts.concat().into_iter().sorted().eq(0..10));
    }
}

#[test]
fn an_exclusion_covers_mirror_images_and_neighbours() {
    let position = |moves| Position::from_moves(Size::STANDARD, moves).unwrap();
    let mut exclusion = Exclusion::default();
    exclusion.insert(&position("123"));
    let excluded = ["123", "321", "765", "12", "76", "1234", "1", "12344", "124"]
        .map(|it| exclusion.contains(&position(it)));
    assert_eq!(excluded, [true, true, true, true, true, true, false, false, false]);
}

#[test]
fn a_large_board_is_sampled_near_its_end() {
    let plies = |size: &str| Recipe::new(size.parse().unwrap(), 1).plies;
    assert_eq!((plies("7x6"), plies("9x7c3")), (0..=41, 0..=62));
    assert!(*plies("9x7").start() > 20);
}
