use connect4_render::{Board, Cell, Cells, Color, Column, Picture, Size, Style};
use itertools::{Itertools, iproduct};
use quickcheck::{Arbitrary, Gen, QuickCheck, Testable};

#[derive(Clone, Debug)]
struct AnyBoard(Board);

impl Arbitrary for AnyBoard {
    fn arbitrary(g: &mut Gen) -> AnyBoard {
        let sizes = iproduct!(4..=25, 4..=31).filter_map(|(w, h)| Size::new(w, h).ok());
        let mut board = Board::new(*g.choose(&sizes.collect_vec()).unwrap());
        for _ in 0..u8::arbitrary(g) {
            let column = Column::new(usize::from(u8::arbitrary(g)) % board.size().width());
            let _ = board.drop_disc(column, *g.choose(&Color::ALL).unwrap());
        }
        AnyBoard(board)
    }
}

fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(40, 4)).quickcheck(property);
}

fn marked(board: &Board, last: (u8, u8), winning: u128) -> Picture<'_> {
    Picture::new(board)
        .with_last_move(Cell::at(usize::from(last.0 % 8), usize::from(last.1 % 8)))
        .with_winning_cells(Cells::from_bits_truncate(board.size(), winning))
}

#[test]
fn each_grid_has_every_disc_in_its_place() {
    fn property(AnyBoard(board): AnyBoard, last: (u8, u8), winning: u128) {
        let size = board.size();
        for (style, symbols) in
            [(Style::Plain, ['R', 'Y', '.']), (Style::Numbered, ['*', 'o', '.'])]
        {
            let text = marked(&board, last, winning).with_style(style).to_string();
            let expected = iproduct!(size.rows().rev(), size.columns()).map(|(row, column)| {
                symbols[board.get(Cell::new(column, row)).map_or(2, |color| color as usize)]
            });
            itertools::assert_equal(text.chars().filter(|c| symbols.contains(c)), expected);
        }
    }
    check(property as fn(_, _, _));
}

#[test]
fn color_is_plain_with_escape_sequences() {
    fn property(AnyBoard(board): AnyBoard, last: (u8, u8), winning: u128) {
        let plain = marked(&board, last, winning);
        let painted = plain.clone().with_style(Style::Color).to_string();
        let painted = format!("m{painted}");
        let stripped = painted.split('\x1b').map(|part| part.split_once('m').unwrap().1).join("");
        assert_eq!(stripped.lines().map(str::trim_end).join("\n"), plain.to_string());
    }
    check(property as fn(_, _, _));
}

#[test]
fn marks_and_labels_that_have_no_place_change_nothing() {
    fn property(AnyBoard(board): AnyBoard) {
        let outside = Cell::at(usize::MAX, usize::MAX);
        let empty = Cells::from_bits_truncate(board.size(), !board.occupied().bits());
        for &style in Style::ALL {
            let bare = Picture::new(&board).with_style(style);
            let picture = (bare.clone())
                .with_last_move(empty.iter().next().unwrap_or(outside))
                .with_winning_cells(empty.iter().chain([outside]))
                .with_cell_labels(empty.iter().chain([outside]).map(|cell| (cell, "1")))
                .with_column_labels([(outside.column(), "1")]);
            assert_eq!(picture.to_string(), bare.to_string());
        }
    }
    check(property as fn(_));
}

fn assert_inert(text: &str) {
    let board = crate::played(Size::STANDARD, Color::Red, "1");
    let labelled = |style, text: &str| {
        Picture::new(&board)
            .with_style(style)
            .with_cell_labels([(Cell::at(0, 0), text)])
            .with_column_labels([(Column::new(0), format!("a{}", text.replace('\n', "")))])
            .with_caption(text)
            .to_string()
    };
    let (svg, harmless) = (labelled(Style::Svg, text), labelled(Style::Svg, "a"));
    // Each line of a long caption is an element of its own.
    let others =
        |svg: &str, bracket| svg.matches(bracket).count() - 2 * svg.matches("<text x").count();
    for bracket in ['<', '>'] {
        assert_eq!(others(&svg, bracket), others(&harmless, bracket));
    }
    let is_entity = |rest: &str| ["amp;", "lt;", "gt;"].iter().any(|name| rest.starts_with(name));
    assert!(svg.split('&').skip(1).all(is_entity));
    for picture in [svg, labelled(Style::Plain, text)] {
        let is_unsafe = |c: char| c.is_control() && c != '\n' || "\u{202e}\u{ffff}".contains(c);
        assert!(!picture.contains(is_unsafe));
    }
}

#[test]
fn text_cannot_become_markup_or_an_escape_sequence() {
    assert_inert("</text><script>alert(1)</script>]]>&#60;\x1b[2J\u{9b}\0\u{202e}\u{ffff}");
    check((|text: String| assert_inert(&text)) as fn(_));
}

#[test]
fn a_long_caption_is_broken_into_lines_of_full_size() {
    let board = crate::played(Size::STANDARD, Color::Red, "1");
    let number = |text: &str, name: &str| -> usize {
        text.split(&format!(" {name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    for caption in ["Red wins by force. ".repeat(12), "x".repeat(200), "赤".repeat(100)] {
        let svg = Picture::new(&board).with_style(Style::Svg).with_caption(&caption).to_string();
        let texts = svg.lines().filter(|line| line.starts_with("<text"));
        let lines: Vec<_> = texts.skip(Size::STANDARD.width()).collect();
        assert!(lines.iter().all(|line| number(line, "font-size") == 20), "{svg}");
        assert!(number(lines.last().unwrap(), "y") < number(&svg, "height"));
        let shown: String =
            lines.iter().map(|line| line.split(['>', '<']).nth(2).unwrap()).collect();
        assert_eq!(shown.replace(' ', ""), caption.replace(' ', ""));
    }
}
