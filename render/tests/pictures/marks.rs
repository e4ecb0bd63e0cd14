//! Marked cells, lines and numbered moves.

use connect4_render::{
    Board, Cell,
    Color::{Red, Yellow},
    Column, Picture, Row, Size, Style,
};

fn cell(column: usize, row: usize) -> Cell {
    Cell::new(Column::new(column), Row::new(row))
}

fn board() -> Board {
    let mut board = Board::new(Size::new(5, 4).unwrap());
    for (column, color) in [(0, Red), (1, Yellow), (1, Red), (4, Yellow)] {
        board.drop_disc(Column::new(column), color).unwrap();
    }
    board
}

fn marked(board: &Board) -> Picture<'_> {
    Picture::new(board)
        .with_lines([(cell(3, 3), cell(0, 0), Red)])
        .with_marked_cells([(cell(3, 3), Red), (cell(4, 2), Red), (cell(4, 2), Yellow)])
        .with_numbered_moves([
            (1, cell(4, 0), Yellow),
            (2, cell(2, 0), Red),
            (11, cell(2, 1), Yellow),
        ])
}

#[test]
fn text_shows_each_kind_without_colour() {
    let rows = [
        " .  .  . <r> .",
        " .  . /./ . <+>",
        " . /R/y11 .  .",
        "/R/ Y  r2 .  Y1",
        " 1  2  3  4  5",
    ];
    assert_eq!(marked(&board()).to_string(), rows.join("\n"));
    for style in [Style::Boxed, Style::Numbered, Style::Color] {
        let text = marked(&board()).with_style(style).to_string();
        assert!(["<r>", "<+>", "y11"].iter().all(|sign| text.contains(sign)), "{text}");
    }
}

#[test]
fn svg_names_the_side_of_each_mark() {
    let svg = marked(&board()).with_style(Style::Svg).to_string();
    for part in
        [">R<", ">RY<", ">Y1<", ">R2<", ">Y11<", r#"<line x1="278" y1="62" x2="62" y2="278""#]
    {
        assert!(svg.contains(part), "{part} in {svg}");
    }
}

#[test]
fn marks_that_cannot_be_drawn_are_left_out() {
    let board = board();
    for &style in &[Style::Plain, Style::Svg] {
        let bare = Picture::new(&board).with_style(style);
        let ends = [cell(0, 0), cell(1, 2), cell(9, 0)];
        let picture = bare
            .clone()
            .with_lines(ends.map(|to| (cell(0, 0), to, Red)))
            .with_marked_cells([(cell(9, 9), Red)])
            .with_numbered_moves([(1, cell(0, 0), Yellow)]);
        assert_eq!(picture.to_string(), bare.to_string());
    }
}
