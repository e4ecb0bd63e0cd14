//! Drawing the game.

mod board;
mod canvas;
mod circle;
mod keys;
mod layout;
mod panel;
pub mod puzzle;
mod review;
mod tile;
mod variations;
mod windows;

use board::BoardView;
use canvas::{Canvas, draw_too_small};
use layout::{BoardLayout, Layout, TextPlace};
use ratatui::buffer::Buffer;

use crate::{action::Target, app::App};

pub fn draw(app: &mut App, buffer: &mut Buffer) {
    let (window, size) = (buffer.area, app.session().game().size());
    let mut canvas = Canvas { buffer, targets: Vec::new() };
    let layout = Layout::fit(window, size);
    app.is_visible = layout.is_some();
    if let Some(Layout { board, text }) = layout {
        scroll(app, board);
        draw_board(app, board, canvas.buffer);
        canvas.targets.extend(
            size.columns().map(|column| (board.click_area(column), Target::Column(column))),
        );
        match (app.controller.review(), text) {
            (Some(review), text) => review::draw(app, review, &mut canvas, text),
            (None, TextPlace::Beside(area)) => panel::draw_beside(app, &mut canvas, area),
            (None, TextPlace::Around { above, below }) => {
                panel::draw_around(app, &mut canvas, above, below);
            }
        }
    } else {
        draw_too_small(&mut canvas, size);
    }
    windows::draw(app, &mut canvas, window, layout.map_or(window, |layout| layout.board.area));
    app.targets = canvas.targets;
}

/// Draws the game, or in the review the line of a mistake.
fn draw_board(app: &App, layout: BoardLayout, buffer: &mut Buffer) {
    let controller = &app.controller;
    let (walkthrough, marks) =
        (controller.walkthrough().filter(|_| !app.shows_lessons), controller.marks());
    let game = BoardView {
        game: app.session().game(),
        theme: app.theme,
        layout,
        lowest_row: app.lowest_row,
        aim: app.aim(),
        falling: app.falling(),
        marks: &marks,
        analysis: controller.is_analysis_on().then_some(controller),
    };
    let Some(line) = &walkthrough else { return game.draw(buffer) };
    let analysis = game.analysis.filter(|_| line.game().board() == game.game.board());
    BoardView { game: line.game(), marks: line.marks(), falling: None, analysis, ..game }
        .draw(buffer);
}

/// Scrolls to the row that was asked for, and never past the top of the board.
fn scroll(app: &mut App, board: BoardLayout) {
    let rows = usize::from(board.rows);
    if let Some(row) = app.scroll_to.take().map(|row| row.index()) {
        // Show also the row above, where the reply may land, and those below that a line may use.
        let lowest = row.saturating_sub(board.size.connect().min(rows - 1) - 1);
        app.lowest_row = app.lowest_row.max((row + 2).saturating_sub(rows)).min(lowest);
    }
    app.lowest_row = app.lowest_row.min(board.size.height() - rows);
}
