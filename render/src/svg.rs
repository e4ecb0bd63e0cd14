//! The SVG style.
//!
//! The document has no ids, style sheet or outside resource, so that several can be pasted into one
//! page and slide programs draw it as browsers do.

use std::{
    borrow::Cow,
    fmt::{self, Formatter},
};

use connect4_board::{Cell, Color, Column};
use itertools::{Itertools, iproduct};

use crate::{Picture, grids::LETTERS, marks::Line};

const CELL: usize = 72;
const DISC_RADIUS: usize = 28;
const BADGE_RADIUS: usize = 17;
const FRAME: usize = 10;
const MARGIN: usize = 16;
const LINE_HEIGHT: usize = 20;
const NUMBERS_HEIGHT: usize = 26;
const CAPTION_HEIGHT: usize = 34;
/// What each further line of a caption adds.
const CAPTION_LINE_HEIGHT: usize = 26;
const CAPTION_FONT: Font = Font { size: 20, bold: false, color: INK };
/// The viewer picks the typeface, so a letter's width is an estimate, in hundredths of its size.
const LETTER_WIDTH: usize = 56;
const BOLD_LETTER_WIDTH: usize = 70;

const PAPER: &str = "#ffffff";
const INK: &str = "#1b2333";
const FAINT_INK: &str = "#566074";
const BLUE: &str = "#1c4596";
const RIM: &str = "#10295c";
const HOLE: &str = "#e9eff9";
const RED: &str = "#e5383b";
const YELLOW: &str = "#ffd23f";
const DARK_YELLOW: &str = "#b07d00";
const WINNING_TILE: &str = "#9be8c0";

pub(crate) fn write(picture: &Picture, f: &mut Formatter) -> fmt::Result {
    let size = picture.board.size();
    let label_lines = picture.column_labels.values().map(Vec::len).max().unwrap_or(0);
    let mut canvas = Canvas { f, picture, top: MARGIN + label_lines * LINE_HEIGHT };
    if label_lines > 0 {
        canvas.top += FRAME / 2;
    }
    canvas.open()?;
    for (row, column) in iproduct!(size.rows(), size.columns()) {
        canvas.cell(Cell::new(column, row))?;
    }
    for line in &picture.marks.lines {
        canvas.line(line)?;
    }
    for (row, column) in iproduct!(size.rows(), size.columns()) {
        canvas.marks(Cell::new(column, row))?;
    }
    for column in size.columns() {
        canvas.column_texts(column)?;
    }
    canvas.close()
}

struct Canvas<'a, 'f> {
    f: &'a mut Formatter<'f>,
    picture: &'a Picture<'a>,
    /// The upper edge of the frame.
    top: usize,
}

#[derive(Clone, Copy)]
struct Font {
    size: usize,
    bold: bool,
    color: &'static str,
}

impl<'a> Canvas<'a, '_> {
    fn frame_width(&self) -> usize {
        self.picture.board.size().width() * CELL + 2 * FRAME
    }

    fn frame_height(&self) -> usize {
        self.picture.board.size().height() * CELL + 2 * FRAME
    }

    fn bottom(&self) -> usize {
        self.top + self.frame_height()
    }

    /// The caption, broken so that it fits under the board at its full size.
    fn caption_lines(&self) -> Vec<Cow<'a, str>> {
        let letters = 100 * self.frame_width() / (LETTER_WIDTH * CAPTION_FONT.size);
        self.picture.caption.iter().flat_map(|caption| textwrap::wrap(caption, letters)).collect()
    }

    fn open(&mut self) -> fmt::Result {
        let Picture { board, caption, .. } = self.picture;
        let (top, frame_width, frame_height) = (self.top, self.frame_width(), self.frame_height());
        let width = frame_width + 2 * MARGIN;
        let caption_height = match self.caption_lines().len() {
            0 => 0,
            lines => CAPTION_HEIGHT + (lines - 1) * CAPTION_LINE_HEIGHT,
        };
        let height = self.bottom() + NUMBERS_HEIGHT + caption_height + MARGIN / 2;
        let title = escaped(caption.as_deref().unwrap_or("Connect Four"));
        let columns = board.size().columns().format_with(" ", |column, emit| {
            let mut discs = board.size().rows().filter_map(|row| board.get(Cell::new(column, row)));
            let discs = discs.join(", ").to_lowercase();
            emit(&format_args!("{column}: {}.", if discs.is_empty() { "empty" } else { &discs }))
        });
        writeln!(
            self.f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
<title>{title}</title>
<desc>The columns, each from the bottom. {columns}</desc>
<rect width="{width}" height="{height}" rx="12" fill="{PAPER}"/>
<rect x="{MARGIN}" y="{top}" width="{frame_width}" height="{frame_height}" rx="18" fill="{BLUE}"/>"#
        )
    }

    fn cell(&mut self, cell: Cell) -> fmt::Result {
        let picture = self.picture;
        let (x, y) = self.middle(cell);
        let Some(color) = picture.board.get(cell) else {
            return self.disc(x, y, HOLE);
        };
        if picture.winning_cells.contains(cell) {
            let side = CELL - 2;
            let (left, top) = (x - side / 2, y - side / 2);
            writeln!(
                self.f,
                r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="12" fill="{WINNING_TILE}"/>"#
            )?;
        }
        if picture.last_move == Some(cell) {
            let paint = format_args!(r#"fill="{PAPER}" stroke="{RIM}" stroke-width="1.5""#);
            self.circle(x, y, DISC_RADIUS + 6, paint)?;
        }
        let (fill, ink) = paints(color);
        self.disc(x, y, fill)?;
        // The ring tells yellow from red, and from an empty hole, without colour.
        if color == Color::Yellow {
            let paint = format_args!(r#"fill="none" stroke="{DARK_YELLOW}" stroke-width="3""#);
            self.circle(x, y, DISC_RADIUS - 6, paint)?;
        }
        let Some(label) = picture.cell_labels.get(&cell) else { return Ok(()) };
        self.text(x, y, label, 2 * (DISC_RADIUS - 9), Font { size: 20, bold: true, color: ink })
    }

    fn middle(&self, cell: Cell) -> (usize, usize) {
        (center(cell.column()), self.bottom() - FRAME - cell.row().index() * CELL - CELL / 2)
    }

    /// Red's lines are solid and yellow's are dotted, each in a dark casing.
    fn line(&mut self, line: &Line) -> fmt::Result {
        let [(x1, y1), (x2, y2)] =
            [0, line.cells.len() - 1].map(|end| self.middle(line.cells[end]));
        let dots = if line.color == Color::Yellow { r#" stroke-dasharray="1 10""# } else { "" };
        for (paint, width, dots) in [(INK, 10, ""), (paints(line.color).0, 6, dots)] {
            writeln!(
                self.f,
                r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" stroke="{paint}" stroke-width="{width}" stroke-linecap="round"{dots}/>"#
            )?;
        }
        Ok(())
    }

    /// A marked cell gets a dashed ring. It and a numbered move get a small disc, whose text names
    /// the side.
    fn marks(&mut self, cell: Cell) -> fmt::Result {
        let (marks, disc) = (&self.picture.marks, self.picture.board.get(cell));
        let (x, y) = self.middle(cell);
        let initial = |color| LETTERS.of(Some(color));
        let sides = marks.sides(cell).collect_vec();
        if !sides.is_empty() {
            let paint = format_args!(
                r#"fill="none" stroke="{INK}" stroke-width="3" stroke-dasharray="7 5""#
            );
            self.circle(x, y, DISC_RADIUS - 4, paint)?;
        }
        let (label, (fill, ink)) = match (marks.moves.get(&cell), disc, &sides[..]) {
            (Some(&(number, side)), ..) if disc.is_none_or(|disc| disc == side) => {
                (format!("{}{number}", initial(side)), paints(side))
            }
            (_, None, &[side]) => (initial(side).to_string(), paints(side)),
            (_, None, [_, _]) => ("RY".to_owned(), (PAPER, INK)),
            _ => return Ok(()),
        };
        let paint = format_args!(r#"fill="{fill}" stroke="{INK}" stroke-width="1.5""#);
        self.circle(x, y, BADGE_RADIUS, paint)?;
        self.text(x, y, &label, 2 * BADGE_RADIUS - 4, Font { size: 16, bold: true, color: ink })
    }

    /// The label over a column, and its number under it.
    fn column_texts(&mut self, column: Column) -> fmt::Result {
        let x = center(column);
        let lines = self.picture.column_labels.get(&column).into_iter().flatten();
        for (index, line) in lines.enumerate() {
            let font = match index {
                0 => Font { size: 20, bold: true, color: INK },
                _ => Font { size: 12, bold: false, color: FAINT_INK },
            };
            self.text(x, MARGIN + index * LINE_HEIGHT + LINE_HEIGHT / 2, line, CELL - 2, font)?;
        }
        let font = Font { size: 16, bold: false, color: FAINT_INK };
        self.text(x, self.bottom() + NUMBERS_HEIGHT / 2 + 2, &column.to_string(), CELL, font)
    }

    fn close(&mut self) -> fmt::Result {
        let (room, first) =
            (self.frame_width(), self.bottom() + NUMBERS_HEIGHT + CAPTION_HEIGHT / 2);
        for (index, line) in self.caption_lines().iter().enumerate() {
            let y = first + index * CAPTION_LINE_HEIGHT;
            self.text(MARGIN + room / 2, y, line, room, CAPTION_FONT)?;
        }
        self.f.write_str("</svg>")
    }

    fn disc(&mut self, x: usize, y: usize, fill: &str) -> fmt::Result {
        let paint = format_args!(r#"fill="{fill}" stroke="{RIM}" stroke-width="2""#);
        self.circle(x, y, DISC_RADIUS, paint)
    }

    fn circle(&mut self, x: usize, y: usize, radius: usize, paint: fmt::Arguments) -> fmt::Result {
        writeln!(self.f, r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
    }

    /// Centres `text` on a point, in a smaller size if it would be wider than `room`.
    fn text(&mut self, x: usize, y: usize, text: &str, room: usize, font: Font) -> fmt::Result {
        let (narrow, weight) = if font.bold {
            (BOLD_LETTER_WIDTH, r#" font-weight="bold""#)
        } else {
            (LETTER_WIDTH, "")
        };
        let width: usize = text.chars().map(|c| if c < '\u{1100}' { narrow } else { 100 }).sum();
        let size = (100 * room / width.max(1)).clamp(1, font.size);
        // Not every viewer knows `dominant-baseline`.
        let (baseline, color, text) = (y + (size * 36).div_ceil(100), font.color, escaped(text));
        writeln!(
            self.f,
            r#"<text x="{x}" y="{baseline}" font-size="{size}"{weight} fill="{color}">{text}</text>"#
        )
    }
}

/// The colour of a side's discs, and of text on them.
const fn paints(color: Color) -> (&'static str, &'static str) {
    match color {
        Color::Red => (RED, PAPER),
        Color::Yellow => (YELLOW, INK),
    }
}

const fn center(column: Column) -> usize {
    MARGIN + FRAME + column.index() * CELL + CELL / 2
}

/// Escapes an element's content. No user's text goes into an attribute.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
