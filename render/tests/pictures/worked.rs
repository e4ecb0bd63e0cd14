//! Pictures whose every character is known in advance.

use connect4_render::{Board, Color, Column, Picture, Size, Style};
use itertools::Itertools;

use crate::played;

fn lines(board: &Board, style: Style) -> Vec<String> {
    Picture::new(board).with_style(style).to_string().lines().map(str::to_owned).collect()
}

/// Each stack is a column from the bottom, in the letters of the boxed style.
fn stacked(stacks: [&str; 7]) -> Board {
    let mut board = Board::default();
    for (index, stack) in stacks.into_iter().enumerate() {
        for letter in stack.chars() {
            let color = if letter == 'R' { Color::Red } else { Color::Yellow };
            board.drop_disc(Column::new(index), color).unwrap();
        }
    }
    board
}

fn assert_boxed(board: &Board, lowest_rows: &[&str]) {
    const EMPTY: &str = " |         |         |         |         |         |         |         |";
    const RULE: &str = " |---------------------------------------------------------------------|";
    const LABELS: &str = "      0         1         2         3         4         5         6";
    let rows = [&vec![EMPTY; 6 - lowest_rows.len()], lowest_rows].concat();
    let expected = rows.into_iter().flat_map(|row| [row, RULE]).chain([LABELS]).collect_vec();
    assert_eq!(lines(board, Style::Boxed), expected);
}

#[test]
fn boxed_drops_into_the_last_column() {
    const ROW: &str = " |         |         |         |         |         |         |    R    |";
    assert_boxed(&Board::default(), &[]);
    assert_boxed(&stacked(["", "", "", "", "", "", "R"]), &[ROW]);
    assert_boxed(&stacked(["", "", "", "", "", "", "RR"]), &[ROW, ROW]);
}

#[test]
fn boxed_diagonals_that_no_game_reaches() {
    assert_boxed(
        &stacked(["", "", "", "BBBR", "BBR", "BR", "R"]),
        &[
            " |         |         |         |    R    |         |         |         |",
            " |         |         |         |    B    |    R    |         |         |",
            " |         |         |         |    B    |    B    |    R    |         |",
            " |         |         |         |    B    |    B    |    B    |    R    |",
        ],
    );
    assert_boxed(
        &stacked(["R", "BR", "BBR", "BBBR", "", "", ""]),
        &[
            " |         |         |         |    R    |         |         |         |",
            " |         |         |    R    |    B    |         |         |         |",
            " |         |    R    |    B    |    B    |         |         |         |",
            " |    R    |    B    |    B    |    B    |         |         |         |",
        ],
    );
}

#[test]
fn numbered_before_and_after_a_drop() {
    let mut board = played(Size::STANDARD, Color::Yellow, "215263333464474744667");
    let mut expected = [
        "  1 2 3 4 5 6 7",
        "6 . . . * . . . 6",
        "5 . . . o . . . 5",
        "4 . . o o . * . 4",
        "3 . . * o . o o 3",
        "2 . * o * . o * 2",
        "1 * o * * o o * 1",
        "  1 2 3 4 5 6 7",
    ];
    assert_eq!(lines(&board, Style::Numbered), expected);

    board.drop_disc(Column::new(4), Color::Red).unwrap();
    expected[5] = "2 . * o * * o * 2";
    assert_eq!(lines(&board, Style::Numbered), expected);
}

#[test]
fn bits_with_either_side_to_move() {
    assert_eq!(
        lines(&played(Size::STANDARD, Color::Red, "435353344644"), Style::Bits),
        [
            "x is to move: x = 1, o = 0",
            "board     position  mask      key       bottom",
            "          0000000   0000000   0000000   0000000",
            ".......   0000000   0000000   0001000   0000000",
            "...o...   0000000   0001000   0010000   0000000",
            "..xx...   0011000   0011000   0011000   0000000",
            "..ox...   0001000   0011000   0001100   0000000",
            "..oox..   0000100   0011100   0000110   0000000",
            "..oxxo.   0001100   0011110   1101101   1111111",
            "position 832700416 + mask 35230302208 = 36063002624",
        ]
    );
    assert_eq!(
        lines(&played(Size::STANDARD, Color::Red, "4353533446444"), Style::Bits),
        [
            "o is to move: o = 1, x = 0",
            "board     position  mask      key       bottom",
            "          0000000   0000000   0001000   0000000",
            "...x...   0000000   0001000   0000000   0000000",
            "...o...   0001000   0001000   0011000   0000000",
            "..xx...   0000000   0011000   0000000   0000000",
            "..ox...   0010000   0011000   0010100   0000000",
            "..oox..   0011000   0011100   0011010   0000000",
            "..oxxo.   0010010   0011110   1110011   1111111",
            "position 34397601792 + mask 35297411072 = 69695012864",
        ]
    );
}

#[test]
fn bits_follow_the_side_that_is_named() {
    let board = played(Size::STANDARD, Color::Yellow, "45");
    let picture = Picture::new(&board).with_style(Style::Bits).with_to_move(Color::Yellow);
    assert!(picture.to_string().ends_with("position 2097152 + mask 270532608 = 272629760"));
}

#[test]
fn bits_of_a_board_that_fills_128_bits() {
    let mut board = Board::new(Size::new(16, 7).unwrap());
    for column in board.size().columns() {
        while board.drop_disc(column, Color::Red).is_ok() {}
    }
    let picture = Picture::new(&board).with_style(Style::Bits).with_to_move(Color::Red).to_string();
    let keys = picture.lines().skip(2).take(8).map(|row| row.split_whitespace().nth_back(1));
    assert_eq!(keys.collect_vec(), [Some("1111111111111111"); 8]);
}

#[test]
fn styles_are_read_by_name() {
    for &style in Style::ALL {
        assert_eq!(style.to_string().to_uppercase().parse(), Ok(style));
    }
    let error = "fancy".parse::<Style>().unwrap_err();
    assert_eq!(error.to_string(), "the styles are plain, boxed, numbered, bits, color, svg, emoji");
}
