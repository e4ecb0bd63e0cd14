//! Drawing the game.

mod board;
mod circle;
mod keys;
mod layout;
mod panel;
mod review;
mod tile;
mod windows;

use board::BoardView;
use layout::{Grid, Layout, TextPlace};
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Text},
    widgets::{Paragraph, Widget, Wrap},
};

use super::{app::App, controls::Target};

/// The picture being drawn, and the places in it that answer to the mouse.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, self.buffer);
    }

    fn wrap<'t>(&mut self, text: impl Into<Text<'t>>, area: Rect) {
        self.put(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }
}

pub fn draw(app: &mut App, buffer: &mut Buffer) {
    let (window, size) = (buffer.area, app.session.game().size());
    let mut canvas = Canvas { buffer, targets: Vec::new() };
    let layout = Layout::fit(window, size);
    app.is_visible = layout.is_some();
    if let Some(Layout { grid, text }) = layout {
        scroll(app, grid);
        BoardView::new(app, grid).draw(canvas.buffer);
        canvas.targets.extend(size.columns().map(|it| (grid.lane(it), Target::Column(it))));
        match (app.review().filter(|_| app.is_reviewing()), text) {
            (Some(judged), text) => review::draw(app, judged, &mut canvas, text),
            (None, TextPlace::Beside(area)) => panel::draw_beside(app, &mut canvas, area),
            (None, TextPlace::Around { above, below }) => {
                panel::draw_around(app, &mut canvas, above, below);
            }
        }
    } else {
        let (width, height) = Layout::smallest_window(size);
        let text = vec![
            Line::from("The window is too small."),
            Line::from(format!("This board needs {width} columns and {height} lines.")),
            Line::from("Make it larger, or press q to quit."),
        ];
        canvas.wrap(
            Text::from(text).centered(),
            Rect { y: window.height / 4, ..window }.intersection(window),
        );
    }
    windows::draw(app, &mut canvas, window, layout.map_or(window, |it| it.grid.area));
    app.targets = canvas.targets;
}

/// Keeps the rows in sight on the board, and the row of interest among them.
fn scroll(app: &mut App, grid: Grid) {
    let rows = usize::from(grid.rows);
    if let Some(row) = app.follow.take().map(|row| row.index()) {
        // With the row above, where the reply may land, and three below, which a line may use.
        let lowest = row.saturating_sub(3);
        app.lowest_row = app.lowest_row.max((row + 2).saturating_sub(rows)).min(lowest);
    }
    app.lowest_row = app.lowest_row.min(grid.size.height() - rows);
}

/// Takes up to `lines` off the top of `area`.
fn take_top(area: &mut Rect, lines: u16) -> Rect {
    let top = Rect { height: lines.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Takes up to `lines` off the bottom of `area`.
fn take_bottom(area: &mut Rect, lines: u16) -> Rect {
    let height = lines.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}
