//! Moves as text.

use connect4_rules::{
    Column, Game, ParseMovesError, Position, Size, format_column, format_moves, parse_column,
};
use itertools::Itertools;

use crate::games::{AnyGame, check, standard};

fn read(size: &str, moves: &str) -> Result<String, String> {
    let game = Game::from_moves(size.parse().unwrap(), moves);
    game.map(|game| game.short_notation()).map_err(|error| error.to_string())
}

#[test]
fn every_spelling_gives_the_same_game() {
    for moves in [
        "DdEcC",
        " 44533\t",
        "\"44533\"",
        "4;4;5;3;3;",
        "4-4-5-3-3",
        "(4, 4, 5, 3, 3)",
        "['d', 'd', 'e', 'c', 'c']",
        "d1 d2 e1 c1 c2",
        "1.d1 d2 2.e1!? c1 3.c2+ *",
        "1. 4 4\n2. 5 3\n3. 3 1-0",
        "1) d 2) d 3) e 4) c 5) c",
        "1. d1 1... d2 2. e1 2... c1 3. c2",
    ] {
        assert_eq!(read("7x6", moves).as_deref(), Ok("44533"), "{moves}");
    }
    for empty in ["", "start", "Start", " start ", "[]"] {
        assert_eq!(read("25x4", empty).as_deref(), Ok("start"));
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    for (moves, message) in [
        ("4453x", "move 5: digits and letters are mixed"),
        ("d 4", "move 2: digits and letters are mixed"),
        ("4403", "move 3: there is no column 0, as columns count from 1"),
        ("448", "move 3: there is no column 8: the columns are 1 to 7"),
        ("4 45 3", "move 2: there is no column 45: the columns are 1 to 7"),
        ("[12]", "move 1: there is no column 12: the columns are 1 to 7"),
        ("3333333", "move 7: column 3 is full"),
        ("34343435", "the game ended at move 7"),
        ("44é", "move 3: 'é' is not a column"),
        (",,", "move 1: ',' is not a column"),
        ("4 -2", "move 2: '-' is not a column"),
        ("1.5", "move 2: '.' is not a column"),
        ("d1 d3", "move 2: the disc lands in row 2, not in the row that is named"),
        ("2. d1 d2", "move 1: the move numbers do not match the moves"),
        ("1. 1. 1.", "move 1: the move numbers do not match the moves"),
    ] {
        assert_eq!(read("7x6", moves), Err(message.to_owned()), "{moves}");
    }
}

#[test]
fn digits_on_a_wide_board_are_read_where_they_have_one_meaning() {
    assert_eq!(read("12x5", "44533").as_deref(), Ok("ddecc"));
    assert_eq!(read("12x5", "12, 1 2").as_deref(), Ok("lab"));
    assert_eq!(read("12x5", "10").as_deref(), Ok("j"));
    assert_eq!(read("11x5", "12").as_deref(), Ok("ab"));
    let ambiguous = ParseMovesError::Ambiguous { number: 2, digits: 12 };
    assert_eq!(Game::from_moves(Size::new(12, 5).unwrap(), "412"), Err(ambiguous));
}

#[test]
fn a_refused_sequence_changes_nothing() {
    let mut game = standard("44");
    assert!(game.play_moves("5 3 9").is_err());
    assert_eq!(game, standard("44"));

    let mut position = Position::from_moves(Size::STANDARD, "1212").unwrap();
    assert_eq!(position.play_moves("121"), Err(ParseMovesError::Ended { number: 7 }));
    position.play_moves("12").unwrap();
    assert_eq!(Some(position), standard("121212").position());
}

#[test]
fn a_position_may_be_full() {
    let drawn = Position::from_moves(Size::new(4, 4).unwrap(), "1212212134344343");
    assert!(drawn.unwrap().is_full());
}

#[test]
fn games_read_back_in_every_spelling() {
    fn property(AnyGame(game): AnyGame) {
        let (size, moves) = (game.size(), game.moves());
        let mut replay = Game::new(size);
        let mut cells = moves.iter().map(|&column| {
            let row = replay.play(column).unwrap().row();
            format!("{}{row}", char::from(b'A' + column.index() as u8))
        });
        let numbers = format!("[{}]", moves.iter().join(" "));
        for text in [cells.join(" "), numbers, game.to_string(), format_moves(size, moves)] {
            assert_eq!(Game::from_moves(size, &text).unwrap().moves(), moves, "{text}");
        }
        let from_zero = format!("{:?}", moves.iter().map(|column| column.index()).collect_vec());
        assert_eq!(Game::from_zero_based_moves(size, &from_zero).unwrap().moves(), moves);
        for column in size.columns() {
            assert_eq!(parse_column(size, &format_column(size, column).to_string()), Some(column));
            assert_eq!(parse_column(size, &column.to_string()), Some(column));
        }
        assert_eq!(format_column(size, Column::new(size.width())), '?');
    }
    check(200, property as fn(_));
}

#[test]
fn any_text_is_read_or_refused() {
    fn property(text: String, AnyGame(game): AnyGame) {
        if let Ok(read) = Game::from_moves(game.size(), &text) {
            assert!(read.moves().len() <= text.len());
        }
        if let Ok(read) = Game::from_grid(&text, None) {
            assert!(read.size().height() <= text.len());
        }
    }
    check(300, property as fn(_, _));
}

#[test]
fn arrows_separate_moves_and_cells_may_run_together() {
    let read = |text| Game::from_moves(Size::STANDARD, text).map(|game| game.to_string());
    for text in ["4 -> 4 -> 5", "4->4->5", "d→d→e", "d1d2e1", "D1D2E1"] {
        assert_eq!(read(text).as_deref(), Ok("445"), "{text}");
    }
    assert!(matches!(read("d1d3"), Err(ParseMovesError::WrongRow { number: 2, .. })));
    assert_eq!(read("d1de"), Err(ParseMovesError::Mixed { number: 2 }));
}

#[test]
fn the_game_that_spells_start_reads_back() {
    let size = Size::new(20, 4).unwrap();
    let game = Game::from_moves(size, "19 20 1 18 20").unwrap();
    assert_eq!(game.to_string(), "20x4:s-t-a-r-t");
    assert_eq!(Game::from_moves(size, &game.to_string()), Ok(game));
}
