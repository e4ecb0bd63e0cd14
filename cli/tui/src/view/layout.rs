//! Fitting the board and its text into the window.

use connect4_rules::{Column, Row, Size};
use ratatui::layout::{Constraint, Rect};

const MAX_TILE_HEIGHT: u16 = 7;
/// A board too tall for the window scrolls, and shows at least this many rows.
const MIN_ROWS: u16 = 6;
/// The width of the row numbers of a board that scrolls.
pub const GUTTER: u16 = 3;

const PANEL_WIDTH: u16 = 30;
const PANEL_GAP: u16 = 3;
const PANEL_HEIGHT: u16 = 22;
const MAX_PANEL_HEIGHT: u16 = 26;
const MIN_PANEL_HEIGHT: u16 = 19;

const MIN_WIDTH: u16 = 36;
const TEXT_WIDTH: u16 = 64;
const LINES_ABOVE: u16 = 1;
const LINES_BELOW: u16 = 5;
const MAX_LINES_BELOW: u16 = 14;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board: BoardLayout,
    pub text: TextPlace,
}

#[derive(Clone, Copy, Debug)]
pub enum TextPlace {
    Beside(Rect),
    Around { above: Rect, below: Rect },
}

/// Where the parts of the board are. From the top: the header, the column labels, the rows of
/// discs, the foot.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    pub area: Rect,
    pub size: Size,
    pub tile_height: u16,
    /// The number of rows that the window has room for.
    pub rows: u16,
}

impl Layout {
    /// The layout with the largest discs, or `None` if the window is too small.
    pub fn fit(window: Rect, size: Size) -> Option<Layout> {
        let height = size.height() as u16;
        let whole = (1..=MAX_TILE_HEIGHT).rev().map(|tile_height| (tile_height, height));
        let scrolling = (MIN_ROWS..height).rev().map(|rows| (1, rows));
        whole.chain(scrolling).find_map(|(tile_height, rows)| {
            let board = BoardLayout::new(size, tile_height, rows);
            Layout::beside(window, board).or_else(|| Layout::around(window, board))
        })
    }

    /// The width and height of the smallest window that `fit` accepts.
    pub fn smallest_window(size: Size) -> (u16, u16) {
        let board = BoardLayout::new(size, 1, MIN_ROWS.min(size.height() as u16));
        (board.width_when_centered(), board.area.height + LINES_ABOVE + LINES_BELOW)
    }

    fn beside(window: Rect, board: BoardLayout) -> Option<Layout> {
        let gutter = board.gutter();
        let width = gutter + board.area.width + PANEL_GAP + PANEL_WIDTH;
        if width > window.width || board.area.height.max(MIN_PANEL_HEIGHT) > window.height {
            return None;
        }
        let width = width + ((window.width - width) / 4).min(PANEL_GAP);
        let both = centered(window, width, board.area.height.max(PANEL_HEIGHT));
        let area =
            Rect { x: both.x + gutter, ..centered(both, board.area.width, board.area.height) };
        // Beside a large board, the panel keeps its shape and starts level with the frame.
        let y = (both.y + board.header_height())
            .min(both.bottom().saturating_sub(PANEL_HEIGHT))
            .max(both.y);
        let height = MAX_PANEL_HEIGHT.min(both.bottom() - y);
        let panel = Rect::new(both.right() - PANEL_WIDTH, y, PANEL_WIDTH, height);
        Some(Layout { board: BoardLayout { area, ..board }, text: TextPlace::Beside(panel) })
    }

    fn around(window: Rect, board: BoardLayout) -> Option<Layout> {
        let height = LINES_ABOVE + board.area.height + LINES_BELOW;
        if board.width_when_centered() > window.width || height > window.height {
            return None;
        }
        let gap = u16::from(height < window.height);
        let all = centered(window, board.area.width.max(TEXT_WIDTH), height + gap);
        let area = Rect {
            y: all.y + LINES_ABOVE + gap,
            ..centered(all, board.area.width, board.area.height)
        };
        let above = Rect { height: LINES_ABOVE, ..all };
        let height = MAX_LINES_BELOW.min(window.bottom() - area.bottom());
        let below = Rect { y: area.bottom(), height, ..all };
        Some(Layout {
            board: BoardLayout { area, ..board },
            text: TextPlace::Around { above, below },
        })
    }
}

impl BoardLayout {
    fn new(size: Size, tile_height: u16, rows: u16) -> BoardLayout {
        let mut board = BoardLayout { area: Rect::ZERO, size, tile_height, rows };
        board.area.width =
            2 * board.margin() + (size.width() as u16 - 1) * board.pitch() + board.tile_width();
        board.area.height = board.header_height() + 1 + rows * tile_height + 1;
        board
    }

    /// The width is odd, so that a tile has a middle character. A cell is about twice as high as it is wide.
    pub fn tile_width(self) -> u16 {
        if self.tile_height == 2 { 5 } else { 2 * self.tile_height - 1 }
    }

    /// The width of a disc. The smallest round one needs parts of a fourth and a fifth cell.
    pub fn diameter(self) -> f32 {
        if self.tile_height == 2 { 3.8 } else { self.tile_width().into() }
    }

    /// The distance from one column to the next.
    fn pitch(self) -> u16 {
        self.tile_width()
            + match self.tile_height {
                2 => 0,
                3 | 4 => 1,
                _ => 2,
            }
    }

    /// The frame to the left and right of the tiles.
    fn margin(self) -> u16 {
        if self.tile_height == 2 { 1 } else { 2 }
    }

    fn header_height(self) -> u16 {
        self.tile_height.div_ceil(2).max(2)
    }

    fn gutter(self) -> u16 {
        if self.scrolls() { GUTTER } else { 0 }
    }

    fn width_when_centered(self) -> u16 {
        (self.area.width + 2 * self.gutter()).max(MIN_WIDTH)
    }

    pub fn scrolls(self) -> bool {
        usize::from(self.rows) < self.size.height()
    }

    /// The labels and the rows of discs.
    pub fn frame(self) -> Rect {
        let y = self.area.y + self.header_height();
        Rect { y, height: self.area.bottom() - 1 - y, ..self.area }
    }

    /// The line of the frame under `column`.
    pub fn foot(&self, column: Column) -> Rect {
        Rect { y: self.frame().bottom(), height: 1, ..self.header(column) }
    }

    /// The space over `column`, as wide as a tile.
    pub fn header(self, column: Column) -> Rect {
        let x = self.area.x + self.margin() + column.index() as u16 * self.pitch();
        Rect::new(x, self.area.y, self.tile_width(), self.header_height())
    }

    /// Everything that a click on `column` may hit.
    pub fn click_area(self, column: Column) -> Rect {
        let x = self.header(column).x - (self.pitch() - self.tile_width()) / 2;
        Rect { x, width: self.pitch(), ..self.area }
    }

    /// The place of a disc, unless it is scrolled out of sight. `lowest` is the lowest row shown.
    pub fn tile(self, column: Column, row: Row, lowest: usize) -> Option<Rect> {
        let from_top = self.rows.checked_sub(row.index().checked_sub(lowest)? as u16 + 1)?;
        let y = self.frame().y + 1 + from_top * self.tile_height;
        Some(Rect { y, height: self.tile_height, ..self.header(column) })
    }
}

pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    area.centered(Constraint::Length(width), Constraint::Length(height))
}
