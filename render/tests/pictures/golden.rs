use connect4_render::{Board, Cell, Color, Column, Picture, Size, Style};
use itertools::Itertools;

use crate::played;

/// Red wins along the bottom row of each, in the four columns on the right.
const GAMES: [(&str, &str); 4] =
    [("4x4", "1122334"), ("7x6", "4455667"), ("12x4", "iijjkkl"), ("4x11", "11111111112233214")];

fn won_game(size: &str, moves: &str) -> (Board, Vec<Cell>) {
    let size: Size = size.parse().unwrap();
    let line = (size.width() - 4..size.width()).map(|column| Cell::at(column, 0)).collect();
    (played(size, Color::Red, moves), line)
}

#[test]
fn text_styles() {
    for &style in Style::ALL.iter().filter(|&&style| style != Style::Svg) {
        for (size, moves) in GAMES {
            let (board, line) = won_game(size, moves);
            let bare = Picture::new(&board).with_style(style);
            let last = bare.clone().with_last_move(line[3]);
            let won = last.clone().with_winning_cells(line).with_caption("Red has won");
            let pictures = [bare, last, won].iter().join("\n\n").replace('\x1b', "\\e");
            insta::assert_snapshot!(format!("{style}_{size}"), format!("{size}\n{pictures}"));
        }
    }
}

#[test]
fn svg() {
    for (size, moves) in GAMES {
        let (board, line) = won_game(size, moves);
        let picture = Picture::new(&board).with_style(Style::Svg).with_last_move(line[3]);
        insta::assert_snapshot!(format!("svg_{size}"), picture.with_winning_cells(line));
    }
}

#[test]
fn svg_with_labels() {
    let board = played(Size::new(4, 4).unwrap(), Color::Red, "223");
    let picture = Picture::new(&board)
        .with_style(Style::Svg)
        .with_cell_labels([(Cell::at(1, 0), 1), (Cell::at(1, 1), 2), (Cell::at(2, 0), 124)])
        .with_column_labels([(Column::new(0), "-1\nloss in 7"), (Column::new(3), "0")])
        .with_caption("Yellow to move");
    insta::assert_snapshot!("svg_labelled", picture);
}
