//! From a board back to moves.

use std::collections::HashSet;

use connect4_rules::{Board, Color, Game, MoveOrderError, Size};
use itertools::Itertools;

use crate::games::{AnyLength, check};

fn order(grid: &str) -> Result<String, MoveOrderError> {
    Game::from_grid(grid, None).unwrap().find_move_order().map(|game| game.to_string())
}

#[test]
fn gravity_and_counts_do_not_make_a_grid_reachable() {
    assert_eq!(order("7/7/7/2r4/2y4/r1y4"), Err(MoveOrderError::Unreachable));
    assert_eq!(order("7/7/7/4y2/2r1r2/2yry2").as_deref(), Ok("433555"));
}

#[test]
fn the_winning_disc_must_come_last() {
    assert_eq!(order("7/7/7/7/yyy4/rrrr3").as_deref().map(|moves| &moves[6..]), Ok("4"));
    assert_eq!(order("7/7/7/7/yyry3/rrrr2y"), Err(MoveOrderError::Unreachable));
}

#[test]
fn an_order_is_found_for_any_game() {
    fn property(AnyLength(game): AnyLength) {
        let found = Game::from_board(*game.board(), game.to_move()).unwrap().find_move_order();
        let found = found.unwrap();
        assert_eq!((found.board(), found.to_move()), (game.board(), game.to_move()));
        assert!(!found.is_set_up());
    }
    check(1000, property as fn(_));
}

#[test]
fn an_order_is_found_for_exactly_the_boards_that_play_reaches() {
    let size = Size::new(4, 4).unwrap();
    let (mut games, mut heaps) = (vec![Game::new(size)], HashSet::from([Board::new(size)]));
    for discs in 1..=9 {
        let played = games.iter().cartesian_product(size.columns()).filter_map(|(game, column)| {
            let mut game = game.clone();
            game.play(column).ok().map(|_| game)
        });
        games = played.unique_by(|game| *game.board()).collect();
        let dropped =
            itertools::iproduct!(heaps.iter().copied().collect_vec(), size.columns(), Color::ALL);
        heaps =
            dropped.filter_map(|(mut b, c, color)| b.drop_disc(c, color).ok().map(|_| b)).collect();

        let set_up =
            heaps.iter().filter_map(|&heap| Game::from_board(heap, Color::ALL[discs % 2]).ok());
        assert!(
            set_up.clone().all(|game| game.is_unreachable() == game.find_move_order().is_err())
        );
        let found = set_up.filter_map(|game| game.find_move_order().ok()).map(|game| *game.board());
        assert!(found.collect::<HashSet<_>>() == games.iter().map(|game| *game.board()).collect());
    }
}
