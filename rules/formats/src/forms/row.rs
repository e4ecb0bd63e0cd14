//! One line of a picture: a row of cells, the labels of the columns, a frame, or text.

use itertools::Itertools;

use super::cells::{MIN_SIDE, symbol};
use crate::{
    plain::{is_digits, whole_number},
    value::Scalar,
    vocabulary::{Meaning, is_pictograph},
};

/// The widest board, with a label and a margin at each side.
const MAX_CELLS: usize = 29;
const MAX_LINE_BYTES: usize = 1000;
const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shape {
    Row(Row),
    /// Where its cells are all one symbol, such as `-`, it may yet be an empty row.
    Frame(Row),
    /// The labels of so many columns.
    Labels(usize),
    Text,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// The cells as they are written, with any label. Between bars they keep their spaces.
    pub cells: Vec<String>,
    /// The text beside the cells, such as the name and the time of a chat message.
    pub beside: String,
}

impl Row {
    pub fn of(line: &str) -> Row {
        Row { cells: cut(line), beside: String::new() }
    }

    pub fn symbols(&self) -> impl Iterator<Item = String> + Clone {
        self.cells.iter().map(|cell| symbol(Scalar::Text(cell)).into_owned())
    }
}

impl Shape {
    pub const fn row(&self) -> Option<&Row> {
        if let Shape::Row(row) = self { Some(row) } else { None }
    }
}

/// Whether `line` could be more than text. This spares a list of moves all the rest.
fn may_be_drawn(line: &str) -> bool {
    let is_digit_string = line.len() > 3 && is_digits(line);
    let has_many_digits = is_digit_string && line.bytes().unique().nth(3).is_some();
    line.len() <= MAX_LINE_BYTES && (!has_many_digits || line.bytes().is_sorted())
}

pub fn shape(line: &str) -> Shape {
    if !may_be_drawn(line) {
        return Shape::Text;
    }
    let has_words = line.contains(char::is_alphanumeric) && line.contains(is_pictograph);
    let is_emoji = |symbol: &str| symbol.starts_with(is_pictograph);
    if has_words && let Some(row) = within_text(line, MIN_SIDE, is_emoji) {
        return Shape::Row(row);
    }
    let row = Row::of(line);
    let symbols = row.symbols().collect_vec();
    let filled = symbols.iter().filter(|symbol| !symbol.is_empty()).collect_vec();
    let is_frame_part = |c: char| "-=_+~:^v`/\\ |\t¦‾▼⬇🔽\u{fe0f}".contains(c) || is_box_drawing(c);
    // The first and the last cell may be the labels of the row.
    let inner = symbols.get(1..symbols.len().saturating_sub(1)).unwrap_or_default();
    let is_symbol = |symbol: &&String| {
        symbol.chars().count() <= 2 || is_digits(symbol) || Meaning::of(symbol) != Meaning::Unknown
    };
    let has_few_symbols = inner.iter().unique().count() <= 3
        && filled.iter().filter(|symbol| !is_digits(symbol)).unique().count() <= 3;
    let is_disc = |symbol: &&String| ["x", "o", "r", "y"].contains(&symbol.as_str());

    if line.chars().all(is_frame_part)
        && line.contains(|c| !" \t".contains(c) && !BARS.contains(&c))
    {
        Shape::Frame(row)
    } else if are_labels(&filled) {
        Shape::Labels(filled.len())
    } else if (MIN_SIDE..=MAX_CELLS).contains(&symbols.len())
        && has_few_symbols
        && filled.iter().all(is_symbol)
    {
        Shape::Row(row)
    } else if let Some(row) = within_text(line, MIN_SIDE, is_plain_symbol) {
        Shape::Row(row)
    } else if filled.iter().all(is_disc) && !line.trim().is_empty() && line.contains(' ') {
        // Its empty cells are mere spaces, so it is too short, and the picture is refused whole.
        Shape::Row(row)
    } else {
        Shape::Text
    }
}

const fn is_box_drawing(c: char) -> bool {
    matches!(c, '\u{2500}'..='\u{259f}')
}

fn is_plain_symbol(symbol: &str) -> bool {
    [".", "·", "x", "o", "r", "y"].contains(&symbol)
        || symbol.starts_with(is_pictograph)
        || symbol.contains('_') && Meaning::of(symbol) != Meaning::Unknown
}

/// `1 2 3 4`, `0 1 2 3` or `a b c d`.
fn are_labels(cells: &[&String]) -> bool {
    let index = |cell: &&String| match cell.as_bytes() {
        &[letter @ b'a'..=b'z'] => Some(i64::from(letter - b'a')),
        _ => whole_number(cell),
    };
    let starts_at = |first| cells.iter().map(index).eq((first..).take(cells.len()).map(Some));
    cells.len() >= MIN_SIDE && (starts_at(0) || starts_at(1))
}

/// The cells of a line: between its bars, commas or tabs, or else its words, or else its characters.
pub fn cut(line: &str) -> Vec<String> {
    let line = line.replace(BARS, "|").replace('\u{fe0f}', "").replace('\u{20e3}', " ");
    let separator = ['|', ',', ';', '\t'].into_iter().find(|&it| line.matches(it).count() >= 3);
    // Tabs may only indent a line.
    let separator = separator
        .filter(|&it| it != '\t' || line.split('\t').all(|cell| !cell.trim().contains(' ')));
    if let Some(separator) = separator {
        let bare = |cell: &str| cell.replace(['[', ']', '{', '}'], "");
        return line.split(separator).map(bare).collect();
    }
    let line = line.replace("[ ]", " _ ").replace("( )", " _ ");
    let words = atoms(&line);
    let labels = words.iter().filter(|word| is_digits(word) && word.len() <= 2).count();
    if words.len() - labels > 1 || labels > 2 {
        return words;
    }
    let is_usual = |c: char| Meaning::of(&c.to_lowercase().to_string()) != Meaning::Unknown;
    let cells = |word: String| match is_packed(&word) && (labels == 0 || word.chars().all(is_usual))
    {
        true => word.chars().map(String::from).collect(),
        false => vec![word],
    };
    words.into_iter().flat_map(cells).collect()
}

/// Whether `word` is cells with nothing between them, and not one number or name.
fn is_packed(word: &str) -> bool {
    let is_number =
        word.contains(['.', '-']) && !word.starts_with('.') && whole_number(word).is_some();
    word.chars().count() >= MIN_SIDE && !is_number && Meaning::of(word) == Meaning::Unknown
}

/// The words of a line, where an emoji is a word, and brackets and quotes separate as spaces do.
fn atoms(line: &str) -> Vec<String> {
    let is_gap =
        |c: char| c.is_whitespace() || "|,;[](){}\"'`\u{fe0f}".contains(c) || BARS.contains(&c);
    let spaced = line.replace("::", ": :");
    // Dots among shapes are cells too, unless they may be the punctuation of some words.
    let has_dots = line.contains(is_pictograph) && !line.contains(char::is_alphabetic);
    let is_word = |c: char| is_pictograph(c) || has_dots && "·._".contains(c);
    let spaced = spaced.chars().flat_map(|c| if is_word(c) { vec![' ', c, ' '] } else { vec![c] });
    let spaced: String = spaced.collect();
    spaced.split(is_gap).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The longest run of symbols in a line that has other text too, if it has `least` cells or more.
pub fn within_text(line: &str, least: usize, is_symbol: impl Fn(&str) -> bool) -> Option<Row> {
    let is_cell = |word: &str| is_symbol(&symbol(Scalar::Text(word)));
    let cells = |word: &String| -> Option<Vec<String>> {
        let packed = word.chars().map(String::from).collect_vec();
        if packed.len() >= MIN_SIDE && packed.iter().all(|cell| is_cell(cell)) {
            return Some(packed);
        }
        is_cell(word).then(|| vec![word.clone()])
    };
    let words = atoms(line.get(..MAX_LINE_BYTES).unwrap_or(line));
    let runs = words.chunk_by(|a, b| cells(a).is_some() == cells(b).is_some()).collect_vec();
    let cells_of = |run: &[String]| run.iter().filter_map(cells).concat();
    let longest = runs.iter().position_max_by_key(|run| cells_of(run).len())?;
    let others = runs.iter().enumerate().filter(|&(index, _)| index != longest);
    let row =
        Row { cells: cells_of(runs[longest]), beside: others.flat_map(|(_, run)| *run).join(" ") };
    (least..=MAX_CELLS).contains(&row.cells.len()).then_some(row)
}
