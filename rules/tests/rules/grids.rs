//! The one-line grid.

use connect4_rules::Game;

use crate::games::{AnyLength, check};

#[test]
fn the_one_line_grid_reads_back() {
    fn property(AnyLength(game): AnyLength) {
        let set_up = Game::from_board(*game.board(), game.to_move()).unwrap();
        assert_eq!(Game::from_grid(&game.to_grid(), None).as_ref(), Ok(&set_up));
        if set_up.is_set_up() {
            assert!(!set_up.to_string().contains(' '));
            assert_eq!(Game::from_grid(&set_up.to_string().to_uppercase(), None), Ok(set_up));
        }
    }
    check(200, property as fn(_));
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    for (text, connect, cause) in [
        ("7/7/7/6/7/3r3 y", None, "row 3 is too short"),
        ("7/7/7/7/7/3z3", None, "\"z\" in column 4 row 1"),
        ("7/7/7/7/7/3r3 w", None, "ends with the side to move"),
        ("7/7/7/7/7/3r3 r", None, "cannot be to move"),
        ("5/2r2/5/1yr1y", None, "the disc at column 3 row 3 is floating"),
        ("5/5/5/rr1r1", None, "3 red discs against 0 yellow"),
        ("99/99/99/99", None, "too large"),
        ("5/5/5/r4 y c3", Some(5), "the grid says that a line of 3 wins"),
        ("5/5/5/r4 y", Some(6), "the grid is 5x4, and a line of 6 does not fit a board of 5x4"),
        ("5/5/yyy2/rrr2 r", Some(3), "both sides have three in a row"),
        ("5/5/yy3/rrr1y r", Some(3), "Red has three in a row, but the other side moved after that"),
    ] {
        let error = Game::from_grid(text, connect).expect_err(text).to_string();
        assert!(error.contains(cause), "{error}\n{text}");
    }
}
