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
use canvas::Canvas;
use layout::{BoardLayout, Layout, TextPlace};
use ratatui::buffer::Buffer;

use crate::{action::Target, app::App};

pub fn draw(app: &mut App, buffer: &mut Buffer) {
    let (window, size) = (buffer.area, app.session().game().size());
    let mut canvas = Canvas { buffer, theme: app.theme, targets: Vec::new() };
    let layout = canvas.lay_out(size, &mut app.board);
    if let Some(Layout { board, text }) = layout {
        draw_board(app, board, canvas.buffer);
        let pops = app
            .controller
            .playable()
            .filter_map(|it| it.column().filter(|_| it.dropped().is_none()));
        canvas.targets.extend(pops.map(|column| (board.foot(column), Target::Pop(column))));
        match (app.controller.review(), text) {
            (Some(review), text) => review::draw(app, review, &mut canvas, text),
            (None, TextPlace::Beside(area)) => panel::draw_beside(app, &mut canvas, area),
            (None, TextPlace::Around { above, below }) => {
                panel::draw_around(app, &mut canvas, above, below);
            }
        }
    }
    windows::draw(app, &mut canvas, window, layout.map_or(window, |layout| layout.board.area));
    app.board.targets = canvas.targets;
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
        lowest_row: app.board.lowest_row,
        aim: controller
            .accepts_move()
            .then(|| (app.board.column(), app.session().game().to_move())),
        falling: app.falling(),
        marks: &marks,
        analysis: controller.is_analysis_on.then_some(controller),
    };
    let Some(line) = &walkthrough else { return game.draw(buffer) };
    let analysis = game.analysis.filter(|_| line.game.board() == game.game.board());
    BoardView { game: &line.game, marks: &line.marks, falling: None, analysis, ..game }
        .draw(buffer);
}
