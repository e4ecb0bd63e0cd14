use std::{collections::BTreeMap, fmt};

use connect4_board::{Board, Cell, Cells, Color, Column};
use itertools::Itertools;

use crate::{
    Style, bits, grids,
    marks::{Line, Marks},
    svg,
};

/// A board, and how to draw it. Display it to get the text, which has no final line feed.
///
/// The last move, a winning cell and a cell label show only on a disc. Control characters in a label
/// or a caption are replaced, and markup is escaped, so both may be untrusted text.
///
/// ```
/// # use connect4_render::{Board, Color, Column, Picture, Style};
/// let mut board = Board::default();
/// let cell = board.drop_disc(Column::new(3), Color::Red)?;
/// let svg = Picture::new(&board)
///     .with_style(Style::Svg)
///     .with_cell_labels([(cell, 1)])
///     .with_column_labels([(Column::new(3), "best")])
///     .with_caption("Yellow to move")
///     .to_string();
/// assert!(svg.contains(">Yellow to move</text>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Picture<'a> {
    pub(crate) board: &'a Board,
    pub(crate) style: Style,
    pub(crate) to_move: Color,
    pub(crate) last_move: Option<Cell>,
    pub(crate) winning_cells: Cells,
    pub(crate) marks: Marks,
    pub(crate) cell_labels: BTreeMap<Cell, String>,
    pub(crate) column_labels: BTreeMap<Column, Vec<String>>,
    pub(crate) caption: Option<String>,
}

/// Why a disc stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    LastMove,
    Winning,
}

impl<'a> Picture<'a> {
    /// `board` in the plain style, with nothing marked.
    pub fn new(board: &'a Board) -> Picture<'a> {
        let [red, yellow] = Color::ALL.map(|color| board.discs(color).len());
        Picture {
            board,
            style: Style::default(),
            to_move: if red > yellow { Color::Yellow } else { Color::Red },
            last_move: None,
            winning_cells: Cells::empty(board.size()),
            marks: Marks::default(),
            cell_labels: BTreeMap::new(),
            column_labels: BTreeMap::new(),
            caption: None,
        }
    }

    /// Draws it in `style`.
    pub fn with_style(self, style: Style) -> Self {
        Picture { style, ..self }
    }

    /// Names the side whose discs are the 1s of [`Style::Bits`]. The default is the side with
    /// fewer discs, or else red.
    pub fn with_to_move(self, to_move: Color) -> Self {
        Picture { to_move, ..self }
    }

    /// Marks a disc as the last move. In text, the mark of a winning disc takes its place.
    pub fn with_last_move(self, cell: impl Into<Option<Cell>>) -> Self {
        Picture { last_move: cell.into(), ..self }
    }

    /// Marks discs as winning.
    pub fn with_winning_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.winning_cells.extend(cells);
        self
    }

    /// Points out cells that count for a side, such as its threats. In text an empty one is `<r>`,
    /// `<y>`, or `<+>` if it counts for both. [`Style::Bits`] does not show them.
    pub fn with_marked_cells(mut self, cells: impl IntoIterator<Item = (Cell, Color)>) -> Self {
        self.marks.cells.extend(cells);
        self
    }

    /// Draws a side's lines, each given by its ends. In text their cells stand between strokes, as
    /// in `/R/`. A line that is not straight or leaves the board is left out, as all are in
    /// [`Style::Bits`].
    pub fn with_lines(mut self, lines: impl IntoIterator<Item = (Cell, Cell, Color)>) -> Self {
        let size = self.board.size();
        let lines =
            lines.into_iter().filter(|&(from, to, _)| size.contains(from) && size.contains(to));
        self.marks.lines.extend(lines.filter_map(|(from, to, color)| Line::new(from, to, color)));
        self
    }

    /// Numbers moves, played or still to come. In text a move to come is `r1` or `y2`.
    /// [`Style::Bits`] does not show them.
    pub fn with_numbered_moves(
        mut self,
        moves: impl IntoIterator<Item = (usize, Cell, Color)>,
    ) -> Self {
        let moves = moves.into_iter().map(|(number, cell, color)| (cell, (number, color)));
        self.marks.moves.extend(moves);
        self
    }

    /// The plain style's three characters for a marked cell, a line or a numbered move, and their
    /// side. A program that draws its own board can show the same signs.
    pub fn sign(&self, cell: Cell) -> Option<(String, Color)> {
        self.sign_in(cell, &grids::LETTERS)
    }

    /// A winning disc keeps its own brackets.
    pub(crate) fn sign_in(&self, cell: Cell, symbols: &grids::Symbols) -> Option<(String, Color)> {
        let sign = self.marks.sign(cell, self.board.get(cell), symbols);
        sign.filter(|_| self.mark(cell) != Some(Mark::Winning))
    }

    /// Writes text such as move numbers on discs, in [`Style::Svg`].
    pub fn with_cell_labels(
        mut self,
        labels: impl IntoIterator<Item = (Cell, impl fmt::Display)>,
    ) -> Self {
        let labels = labels.into_iter().map(|(cell, label)| (cell, one_line(&label.to_string())));
        self.cell_labels.extend(labels);
        self
    }

    /// Writes text such as scores over columns, in [`Style::Svg`]. A label may have several lines,
    /// of which the first is the largest.
    pub fn with_column_labels(
        mut self,
        labels: impl IntoIterator<Item = (Column, impl fmt::Display)>,
    ) -> Self {
        for (column, label) in labels {
            if column.index() < self.board.size().width() {
                let lines = label.to_string().lines().map(one_line).collect();
                self.column_labels.insert(column, lines);
            }
        }
        self
    }

    /// Writes one line under the board.
    pub fn with_caption(self, caption: impl fmt::Display) -> Self {
        Picture { caption: Some(one_line(&caption.to_string())), ..self }
    }

    /// The one mark that a text style has room for.
    pub(crate) fn mark(&self, cell: Cell) -> Option<Mark> {
        self.board.get(cell)?;
        if self.winning_cells.contains(cell) {
            Some(Mark::Winning)
        } else {
            (self.last_move == Some(cell)).then_some(Mark::LastMove)
        }
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = match self.style {
            Style::Plain | Style::Color => grids::plain(self),
            Style::Boxed => grids::boxed(self),
            Style::Numbered => grids::numbered(self),
            Style::Emoji => grids::emoji(self),
            Style::Bits => bits::diagrams(self),
            Style::Svg => return svg::write(self, f),
        };
        let lines = lines.iter().chain(&self.caption).map(|line| line.trim_end());
        write!(f, "{}", lines.format("\n"))
    }
}

/// `text` without the characters that control a terminal, reorder a line or are illegal in XML.
fn one_line(text: &str) -> String {
    let replace = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
            char::REPLACEMENT_CHARACTER
        }
        _ => c,
    };
    text.chars().map(replace).collect()
}
