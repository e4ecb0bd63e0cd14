//! One line of a picture, cut into cells.

use std::mem::discriminant;

use itertools::Itertools;

use super::symbols::{UNDERLINED_BLANK, is_known, is_usually_empty};

/// The fewest cells in a row of any board.
pub(super) const SHORTEST_ROW: usize = 4;

/// What surrounds a cell, as a mark or as the syntax of an array.
const WRAPPERS: [char; 10] = ['(', ')', '[', ']', '{', '}', '<', '>', '\'', '"'];

/// The part that a line plays in a picture of a board, as far as it shows by itself.
///
/// It serves to find where the grids of a longer text begin and end, so that each can go to
/// [`Game::from_grid`](crate::Game::from_grid).
///
/// ```
/// # use connect4_rules::GridLine;
/// assert_eq!(GridLine::of("| | |X|O| | | |"), GridLine::Row);
/// assert_eq!(GridLine::of("+-+-+-+-+-+-+-+"), GridLine::Frame);
/// assert_eq!(GridLine::of(" 1 2 3 4 5 6 7"), GridLine::Labels);
/// assert_eq!(GridLine::of("Your turn!"), GridLine::Other);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridLine {
    /// A row of cells.
    Row,
    /// A rule above, between or under the rows. An unbroken line of dashes counts as one, though
    /// it is an empty row in a grid that draws empty cells so.
    Frame,
    /// The numbers or letters of the columns.
    Labels,
    /// A caption, a blank line, or anything else.
    Other,
}

impl GridLine {
    /// The part that `line` plays.
    pub fn of(line: &str) -> GridLine {
        CutLine::new(line).kind
    }
}

/// What stands between the cells of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Nothing: each character is a cell.
    Packed,
    Spaces,
    /// Commas or the like. A cell may be blank.
    Commas,
    /// Upright bars. A cell may be blank. The margins, which are outside the first bar and the
    /// last, are among the cells.
    Bars {
        /// Whether the two margins look like the first cell and the last.
        padded: bool,
        /// Whether the left margin and the right one are each about as wide as a cell.
        wide_margins: [bool; 2],
    },
}

#[derive(Debug)]
pub(super) struct CutLine {
    pub kind: GridLine,
    pub layout: Layout,
    /// The symbols in lower case, row labels included.
    pub cells: Vec<String>,
    /// The line in lower case, without what is invisible.
    pub text: String,
}

impl CutLine {
    pub fn new(line: &str) -> CutLine {
        let text = visible(line);
        let (layout, cells) = cut(&text);
        let mut line = CutLine { kind: GridLine::Other, layout, cells, text };
        if line.is_frame() {
            line.kind = GridLine::Frame;
        } else if line.is_labels() {
            line.kind = GridLine::Labels;
        } else if line.is_row() {
            line.kind = GridLine::Row;
        }
        line
    }

    /// The cells that are not blank.
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether the line is cut as `row` is, and its symbols are mostly known or else are few.
    pub fn is_like(&self, row: &CutLine) -> bool {
        let inner = self.cells.get(1..self.cells.len().saturating_sub(1)).unwrap_or_default();
        let edges = [self.cells.first(), self.cells.last()].into_iter().flatten();
        let edges = edges.filter(|cell| !cell.is_empty() && label_value(cell).is_none());
        let symbols = inner.iter().chain(edges);
        let is_word = self.text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
        // One unknown number may be the empty cell. More are scores or the like.
        let numbers = symbols.clone().filter(|cell| !is_known(cell) && cell.parse::<f64>().is_ok());
        let has_few = !is_word
            && numbers.unique().count() <= 1
            && !symbols.clone().all_unique()
            && symbols.unique().count() <= 3;
        let is_familiar = self
            .filled()
            .any(|cell| is_usually_empty(cell) && row.cells.iter().any(|other| other == cell));
        let shared = self.cells.iter().filter(|cell| row.cells.contains(cell)).count();
        let is_one_off = row.kind == GridLine::Row && shared + 1 >= self.cells.len();
        let known = self.filled().filter(|cell| is_known(cell)).count();
        discriminant(&self.layout) == discriminant(&row.layout)
            && self.cells.len() == row.cells.len()
            && self.cells.len() >= SHORTEST_ROW
            && (has_few || is_familiar && known * 2 > self.cells.len() || is_one_off)
    }

    fn is_frame(&self) -> bool {
        let is_stroke = |c| "-=_#‾¯–—".contains(c) || matches!(c, '\u{2500}'..='\u{259f}');
        let is_joint = |c: char| c.is_whitespace() || "|+:/\\".contains(c);
        // In `| - | - |` and `- - -`, the dashes are empty cells.
        let is_cell = |symbol| is_known(symbol) && symbol != UNDERLINED_BLANK;
        let has_cells = self.layout != Layout::Packed && self.filled().all(is_cell);
        self.text.chars().all(|c| is_stroke(c) || is_joint(c))
            && self.text.chars().filter(|&c| is_stroke(c)).count() >= 3
            && !has_cells
    }

    fn is_labels(&self) -> bool {
        let packed = self.layout == Layout::Packed;
        // Packed labels have room for the last digit only.
        let follows = |(a, b)| b == a + 1 || packed && (a, b) == (9, 0);
        let values = self.filled().map(label_value).collect::<Option<Vec<_>>>();
        values.is_some_and(|values| {
            values.len() >= SHORTEST_ROW
                && values[0] <= 1
                && values.iter().copied().tuple_windows().all(follows)
        })
    }

    fn is_row(&self) -> bool {
        let mut cells = &self.cells[..];
        // Packed cells have a label only where a space sets it apart.
        let words = self.text.replace('|', " ");
        let words = words.split_whitespace().collect_vec();
        let is_label = |cell: &String, word: Option<&&str>| match self.layout {
            Layout::Packed => words.len() > 1 && word == Some(&cell.as_str()),
            _ => !is_known(cell) && label_value(cell).is_some(),
        };
        if let [first, rest @ ..] = cells
            && is_label(first, words.first())
        {
            cells = rest;
        }
        if let [rest @ .., last] = cells
            && is_label(last, words.last())
        {
            cells = rest;
        }
        let unknown = cells.iter().filter(|cell| !is_known(cell)).count();
        let is_gap = |cell: &&String| is_usually_empty(cell) && *cell != "e";
        let gaps = cells.iter().filter(is_gap).count();
        let framed = self.text.matches('|').count() >= 2;
        // A damaged row must not pass for a caption, or the grid would be read without it. So a
        // line that is mostly a row is one, and the grid is refused for what is wrong with it.
        if cells.len() < SHORTEST_ROW {
            let is_number = self.text.trim().bytes().all(|byte| byte.is_ascii_digit());
            return unknown == 0 && (framed || gaps >= 2 && !is_number);
        }
        if self.layout == Layout::Packed {
            // Any word or number is a run of characters, so a packed row needs more evidence.
            let kinds = cells.iter().filter(|cell| is_known(cell)).unique().count();
            let is_number = cells.iter().all(|cell| cell.bytes().all(|b| b.is_ascii_digit()));
            let stray = unknown == 1 && !is_number && gaps >= 2;
            return kinds <= 3 && (unknown == 0 || stray);
        }
        // A row has three kinds of cell, so a sentence such as `Red - column 1` is none.
        unknown * 3 <= cells.len() && !cells.iter().all_unique()
    }
}

/// The place in its sequence of a row's or a column's label: `a` is 1.
pub(super) fn label_value(label: &str) -> Option<usize> {
    match label.trim_end_matches([':', '.']).as_bytes() {
        [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
        [digit @ b'0'..=b'9'] => Some(usize::from(digit - b'0')),
        [tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
            Some(usize::from((tens - b'0') * 10 + ones - b'0'))
        }
        _ => (label == "🔟").then_some(10),
    }
}

/// `line` in lower case, without terminal colours and emoji modifiers, and with one kind of bar.
fn visible(line: &str) -> String {
    let mut text = String::with_capacity(line.len());
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' if chars.next_if_eq(&'[').is_some() => {
                chars.find(|c| ('@'..='~').contains(c));
            }
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{200b}'..='\u{200d}' | '\u{feff}' => {}
            '│' | '┃' | '║' | '¦' | '┆' | '┊' | '｜' => text.push('|'),
            '−' => text.push('-'),
            _ => text.push(c.to_ascii_lowercase()),
        }
    }
    text
}

fn cut(text: &str) -> (Layout, Vec<String>) {
    // `[ ][x][ ]` draws its bars as brackets.
    for (open, blank, close) in [('[', "[ ]", ']'), ('(', "( )", ')')] {
        if text.contains(blank) && text.matches(open).count() >= SHORTEST_ROW {
            let inside = text.split(open).skip(1).filter_map(|rest| rest.split(close).next());
            return (Layout::Spaces, inside.map(symbol).collect());
        }
    }
    let is_one_cell = |piece: &&str| !bare(piece).contains(char::is_whitespace);
    let pieces = text.split('|').collect_vec();
    if let [first, inner, _, .., last] = pieces[..]
        && pieces.iter().all(is_one_cell)
        && !text.contains("||")
    {
        let as_wide = |outer: &str| !outer.is_empty() && inner.len().abs_diff(outer.len()) <= 1;
        // Seven cells joined by " | " are far likelier to have lost their last spaces than
        // five are to be indented by just two.
        let trimmed = (pieces.len(), first.len(), inner.len(), last.len()) == (7, 2, 3, 0);
        let padded = first.len() == last.len() && as_wide(first) || trimmed;
        let wide_margins = [first, last].map(as_wide);
        return (Layout::Bars { padded, wide_margins }, pieces.into_iter().map(symbol).collect());
    }
    let text = text.replace('|', " ");
    // The comma after a row of a nested list separates rows.
    let listed = text.trim_end().strip_suffix(',').filter(|row| {
        row.ends_with([']', '}', ')']) || row.ends_with(['"', '\'']) && !row.contains(',')
    });
    let text = listed.unwrap_or(&text);
    let pieces = text.split([',', ';', '\t']).collect_vec();
    if pieces.len() >= SHORTEST_ROW && pieces.iter().all(is_one_cell) {
        return (Layout::Commas, pieces.into_iter().map(symbol).collect());
    }
    let text = text.replace("::", ": :");
    let words = text.split_whitespace().collect_vec();
    let is_label = |word| label_value(word).is_some();
    let (before, packed, after) = match words[..] {
        [word] => (None, word, None),
        [label, word] if is_label(label) && !is_label(word) => (Some(label), word, None),
        [word, label] if is_label(label) && !is_label(word) => (None, word, Some(label)),
        [left, word, right] if is_label(left) && left == right && !is_label(word) => {
            (Some(left), word, Some(right))
        }
        _ => {
            let words =
                text.split(|c: char| c.is_whitespace() || c == ',' || WRAPPERS.contains(&c));
            return (Layout::Spaces, words.filter(|word| !word.is_empty()).map(symbol).collect());
        }
    };
    let cells = packed.chars().filter(|c| !WRAPPERS.contains(c)).map(String::from);
    let cells = itertools::chain!(before.map(String::from), cells, after.map(String::from));
    (Layout::Packed, cells.collect())
}

fn bare(piece: &str) -> &str {
    piece.trim_matches(|c: char| c.is_whitespace() || WRAPPERS.contains(&c))
}

/// The symbol that `text` puts in one cell, as a picture's symbols are spelled.
pub fn cell_symbol(text: &str) -> String {
    symbol(&visible(text))
}

/// Whether `line` could be a row of the picture that `row` is in, even if its symbols are unknown.
pub fn is_like_row(line: &str, row: &str) -> bool {
    CutLine::new(line).is_like(&CutLine::new(row))
}

/// The symbol of one cell without its decoration. `_x_` and `xxx` are `x`, and `1.0e+00` is `1`.
fn symbol(piece: &str) -> String {
    let piece = bare(piece);
    if piece.starts_with('&') && piece.ends_with(';') {
        // An HTML entity such as `&nbsp;` keeps a cell of a Markdown table open.
        return String::new();
    } else if piece.len() > 1 && piece.starts_with('_') && piece.ends_with('_') {
        let disc = bare(piece.trim_matches('_'));
        return if disc.is_empty() { UNDERLINED_BLANK } else { disc }.to_owned();
    }
    let undecorated = piece.trim_matches(['*', '-', '=', '~', '`']);
    if let Ok(disc @ ('x' | 'o' | 'r' | 'y')) = undecorated.chars().all_equal_value() {
        return disc.to_string();
    }
    match piece.parse::<f32>() {
        Ok(number) if piece.contains(['.', '+']) && number == f32::from(number as i8) => {
            (number as i8).to_string()
        }
        _ => piece.to_owned(),
    }
}
