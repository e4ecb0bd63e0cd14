//! The text styles that draw one grid. Each gives its lines, top first.

use connect4_board::{Cell, Color, Row};
use itertools::{Itertools, chain};

use crate::{Picture, Style, picture::Mark};

const BOX_WIDTH: usize = 9;
pub(crate) const LETTERS: Symbols = Symbols('R', 'Y', '.');

/// The symbols of a red disc, a yellow disc and an empty cell.
pub(crate) struct Symbols(pub char, pub char, pub char);

impl Symbols {
    pub(crate) const fn of(&self, disc: Option<Color>) -> char {
        match disc {
            Some(Color::Red) => self.0,
            Some(Color::Yellow) => self.1,
            None => self.2,
        }
    }
}

pub(crate) fn plain(picture: &Picture) -> Vec<String> {
    let size = picture.board.size();
    let draw = |cell| {
        let text = bracketed(picture, cell, &LETTERS);
        if picture.style == Style::Color { painted(picture, cell, text) } else { text }
    };
    let rows = size.rows().rev().map(|row| cells(picture, row).map(draw).collect());
    chain(rows, [wide_labels(picture)]).collect()
}

pub(crate) fn boxed(picture: &Picture) -> Vec<String> {
    let size = picture.board.size();
    let draw = |cell| format!("{:^BOX_WIDTH$}", bracketed(picture, cell, &Symbols('R', 'B', ' ')));
    let rule = format!(" |{}|", "-".repeat((BOX_WIDTH + 1) * size.width() - 1));
    let rows = size.rows().rev().map(|row| cells(picture, row).map(draw).join("|"));
    let labels = size.columns().map(|column| format!("{:^BOX_WIDTH$}", column.index())).join(" ");
    chain(rows.flat_map(|row| [format!(" |{row}|"), rule.clone()]), [format!("  {labels}")])
        .collect()
}

pub(crate) fn numbered(picture: &Picture) -> Vec<String> {
    const SYMBOLS: Symbols = Symbols('*', 'o', '.');
    let (board, size) = (picture.board, picture.board.size());
    // Brackets and two-digit labels need a third character for each column.
    let wide = size.width() > 9
        || !picture.marks.is_empty()
        || board.occupied().iter().any(|cell| picture.mark(cell).is_some());
    let margin = size.height().to_string().len();
    let labels = if wide { wide_labels(picture) } else { size.columns().join(" ") };
    let labels = format!("{:margin$} {labels}", "");
    let rows = size.rows().rev().map(|row| {
        let discs = if wide {
            cells(picture, row).map(|cell| bracketed(picture, cell, &SYMBOLS)).collect()
        } else {
            cells(picture, row).map(|cell| SYMBOLS.of(board.get(cell))).join(" ")
        };
        format!("{row:>margin$} {discs} {row}")
    });
    chain!([labels.clone()], rows, [labels]).collect()
}

pub(crate) fn emoji(picture: &Picture) -> Vec<String> {
    const SYMBOLS: Symbols = Symbols('🔴', '🟡', '⚪');
    let (board, size) = (picture.board, picture.board.size());
    let row = |row| cells(picture, row).map(|cell| SYMBOLS.of(board.get(cell))).collect();
    let keycap =
        |number| if number == 10 { "🔟".to_owned() } else { format!("{number}\u{fe0f}\u{20e3}") };
    // There are no keycaps past ten, and nothing else is as wide as a disc in every font.
    let labels = (size.width() <= 10).then(|| (1..=size.width()).map(keycap).collect());
    chain(size.rows().rev().map(row), labels).collect()
}

pub(crate) fn cells(picture: &Picture, row: Row) -> impl Iterator<Item = Cell> + use<> {
    picture.board.size().columns().map(move |column| Cell::new(column, row))
}

/// Three characters: the symbol of `cell`, between its mark or spaces.
fn bracketed(picture: &Picture, cell: Cell, symbols: &Symbols) -> String {
    if let Some((sign, _)) = picture.sign_in(cell, symbols) {
        return sign;
    }
    let symbol = symbols.of(picture.board.get(cell));
    match picture.mark(cell) {
        Some(Mark::Winning) => format!("[{symbol}]"),
        Some(Mark::LastMove) => format!("({symbol})"),
        None => format!(" {symbol} "),
    }
}

/// Column numbers whose last digits stand under the symbols of [`bracketed`].
fn wide_labels(picture: &Picture) -> String {
    picture.board.size().columns().map(|column| format!("{column:>2} ")).collect()
}

/// The terminal's own red and yellow suit its background, whether that is dark or light.
fn painted(picture: &Picture, cell: Cell, text: String) -> String {
    let sign = picture.sign(cell).map(|(_, side)| side);
    let color = match picture.board.get(cell).or(sign) {
        Some(Color::Red) => 31,
        Some(Color::Yellow) => 33,
        None => return text,
    };
    match picture.mark(cell) {
        Some(Mark::Winning) => format!("\x1b[1;7;{color}m{text}\x1b[0m"),
        Some(Mark::LastMove) => format!("\x1b[1;{color}m{text}\x1b[0m"),
        None if sign.is_some() => format!("\x1b[1;{color}m{text}\x1b[0m"),
        None => format!(" \x1b[1;{color}m{}\x1b[0m ", text.trim()),
    }
}
