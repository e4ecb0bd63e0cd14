//! The board: its frame, its discs and their marks, and what stands over the columns.

use connect4_ai::Verdict;
use connect4_board::{Cell, Cells};
use connect4_rules::{Color as Side, Column, Row};
use itertools::iproduct;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
};

use super::{disc::Circle, layout::Grid};
use crate::commands::play::screen::{app::App, theme::Theme};

/// What a cell of the board shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Empty,
    /// Where the next disc would land.
    Landing(Side),
    Disc(Side, Mark),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    LastMove,
    Winning,
    /// Outside the winning line.
    Faded,
}

pub struct BoardView<'a> {
    app: &'a App,
    theme: Theme,
    grid: Grid,
    winning: Cells,
    disc: Circle,
    /// The flat middle of a disc that is large enough to have a rim.
    face: Option<Circle>,
}

impl BoardView<'_> {
    pub fn new(app: &App, grid: Grid) -> BoardView<'_> {
        let (theme, width, height) = (app.theme, grid.disc_width(), grid.tile_height);
        // The smallest round disc sits high, so that its emblem has a whole cell.
        let center = if height == 2 { 0.75 } else { f32::from(height) / 2.0 };
        let circle = |diameter| Circle::new(width, height, center, diameter, theme.is_rich());
        let face = (height >= 5 && theme.is_rich()).then(|| circle(f32::from(width) * 0.62));
        let winning = app.session.game().winning_cells();
        BoardView { app, theme, grid, winning, disc: circle(f32::from(width)), face }
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        let size = self.grid.size;
        self.draw_frame(buffer);
        for (column, row) in iproduct!(size.columns(), size.rows()) {
            if let Some(tile) = self.grid.tile(column, row, self.app.lowest_row) {
                self.draw_cell(buffer, tile, self.look(Cell::new(column, row)));
            }
        }
        for column in size.columns() {
            self.draw_label(buffer, column);
            if self.app.analysis_on {
                self.draw_forecast(buffer, column);
            } else if let Some((aimed, side)) = self.app.aim().filter(|aim| aim.0 == column) {
                self.draw_waiting_disc(buffer, aimed, side);
            }
        }
        if self.grid.scrolls() {
            self.draw_row_numbers(buffer);
        }
    }

    fn look(&self, cell: Cell) -> Look {
        let game = self.app.session.game();
        let side = game.board().get(cell);
        if let Some((from, to)) = self.app.falling() {
            let disc =
                if cell == from { game.board().get(to) } else { side.filter(|_| cell != to) };
            return disc.map_or(Look::Empty, |side| Look::Disc(side, Mark::None));
        }
        let Some(side) = side else {
            let lands_here = |&(column, _): &_| game.board().landing_cell(column) == Ok(cell);
            return self
                .app
                .aim()
                .filter(lands_here)
                .map_or(Look::Empty, |aim| Look::Landing(aim.1));
        };
        let mark = if self.winning.contains(cell) {
            Mark::Winning
        } else if !self.winning.is_empty() {
            Mark::Faded
        } else if game.last_move() == Some(cell) {
            Mark::LastMove
        } else {
            Mark::None
        };
        Look::Disc(side, mark)
    }

    fn draw_frame(&self, buffer: &mut Buffer) {
        let (theme, frame) = (self.theme, self.grid.frame());
        let (left, right, foot) = (frame.left(), frame.right() - 1, frame.bottom());
        let ink = Style::new().fg(theme.frame());
        let span = usize::from(frame.width) - 2;
        if theme.paints() {
            buffer.set_style(frame, Style::new().bg(theme.frame()));
            buffer.set_string(left + 1, foot, "▀".repeat(span), ink);
            for x in [left, left + 1, right - 1, right] {
                buffer[(x, foot)].set_char(' ').set_bg(theme.frame());
            }
        } else {
            for (x, y) in iproduct!([left, right], frame.y + 1..foot) {
                buffer.set_string(x, y, theme.symbol("│", "|"), ink);
            }
            let rule = theme.symbol("─", "-").repeat(span);
            let (first, last) = (theme.symbol("╰", "+"), theme.symbol("╯", "+"));
            buffer.set_string(left, foot, format!("{first}{rule}{last}"), ink);
        }
    }

    fn draw_cell(&self, buffer: &mut Buffer, tile: Rect, look: Look) {
        let theme = self.theme;
        let is_round = tile.height > 1;
        if is_round && theme.paints() {
            self.paint_disc(buffer, tile, look);
        } else if let (true, Look::Disc(side, _)) = (is_round, look) {
            self.sketch_disc(buffer, tile, side);
        }
        let (x, y) = (tile.x + tile.width / 2, tile.y + (tile.height - 1) / 2);
        let on_disc = is_round && theme.paints();
        let ink = |side| {
            let shades = theme.shades(side);
            Style::new().fg(if on_disc { shades.emblem } else { shades.face })
        };
        let highlight = |side| match side {
            _ if !theme.paints() => ink(side).bold(),
            Side::Yellow if on_disc => Style::new().fg(theme.hole()).bold(),
            _ => Style::new().fg(theme.bright()).bold(),
        };
        let (symbol, style) = match look {
            Look::Empty if on_disc => return,
            Look::Empty if theme.paints() => ("·", Style::new().fg(theme.label())),
            Look::Empty => (theme.symbol("·", "."), theme.muted()),
            Look::Landing(side) => {
                (theme.symbol("▼", "v"), Style::new().fg(theme.shades(side).face))
            }
            Look::Disc(side, Mark::Winning) if on_disc => ("★", highlight(side)),
            Look::Disc(side, _) if is_round => (theme.emblem(side), ink(side)),
            Look::Disc(side, _) => (theme.emblem(side), ink(side).bold()),
        };
        buffer.set_string(x, y, symbol, style);

        let (side, open, close) = match look {
            Look::Disc(side, Mark::LastMove) => (side, "(", ")"),
            Look::Disc(side, Mark::Winning) if !on_disc => (side, "[", "]"),
            _ => return,
        };
        // A painted disc three cells wide has no room for the brackets: they flank it.
        let (reach, style) = match tile.height {
            2 if on_disc => (2, Style::new().fg(theme.bright()).bold()),
            _ => (1, highlight(side)),
        };
        buffer.set_string(x - reach, y, open, style);
        buffer.set_string(x + reach, y, close, style);
    }

    fn paint_disc(&self, buffer: &mut Buffer, tile: Rect, look: Look) {
        let (rim, face): (Color, Option<Color>) = match look {
            Look::Empty | Look::Landing(_) => (self.theme.hole(), None),
            Look::Disc(side, Mark::Faded) => (self.theme.shades(side).faded, None),
            Look::Disc(side, _) => {
                let shades = self.theme.shades(side);
                if self.face.is_some() {
                    (shades.rim, Some(shades.face))
                } else {
                    (shades.face, None)
                }
            }
        };
        self.disc.paint(buffer, tile, rim);
        if let (Some(circle), Some(color)) = (&self.face, face) {
            circle.paint_inside(buffer, tile, color);
        }
    }

    fn sketch_disc(&self, buffer: &mut Buffer, tile: Rect, side: Side) {
        let style = Style::new().fg(self.theme.shades(side).face);
        let (fill, low, high) = match (side, self.theme.unicode) {
            (Side::Red, true) => ('█', '▄', '▀'),
            (Side::Yellow, true) => ('░', ' ', ' '),
            (Side::Red, false) => ('#', '.', '\''),
            (Side::Yellow, false) => ('o', '.', '\''),
        };
        self.disc.sketch(buffer, tile, fill, |is_low| if is_low { low } else { high }, style);
    }

    /// The top of the next disc, looking out of the slot that it would drop into.
    fn draw_waiting_disc(&self, buffer: &mut Buffer, column: Column, side: Side) {
        let (theme, header) = (self.theme, self.grid.header(column));
        let face = theme.shades(side).face;
        if theme.paints() && self.grid.tile_height > 1 {
            let diameter = f32::from(header.width);
            let center = (diameter / 4.0).max(f32::from(header.height) - 0.5);
            Circle::new(header.width, header.height, center, diameter, theme.is_rich())
                .paint(buffer, header, face);
        } else {
            let (x, y) = (header.x + header.width / 2, header.bottom() - 1);
            buffer.set_string(x, y, theme.symbol("▼", "v"), Style::new().fg(face));
        }
    }

    fn draw_label(&self, buffer: &mut Buffer, column: Column) {
        let (theme, y) = (self.theme, self.grid.frame().y);
        let plain = if theme.paints() { Style::new().fg(theme.label()) } else { Style::new() };
        let (text, style) = match self.app.aim() {
            Some((aimed, side)) if aimed == column => {
                (format!("{column:^3}"), theme.chip(side).bold())
            }
            _ => (column.to_string(), plain),
        };
        let header = self.grid.header(column);
        let x = header.x + header.width / 2 - text.len() as u16 / 2;
        buffer.set_string(x, y, text, style);
    }

    /// Two lines over a column: `win`, `draw` or `loss`, and in how many moves.
    fn draw_forecast(&self, buffer: &mut Buffer, column: Column) {
        let (theme, header) = (self.theme, self.grid.header(column));
        if !self.app.shows_forecasts() || !self.app.session.game().can_play(column) {
            return;
        }
        let forecasts = self.app.forecasts();
        let waiting = match forecasts {
            Some(forecasts) if forecasts.finished => "?",
            _ => theme.symbol("…", ".."),
        };
        let is_wide = header.width >= 5;
        let (lines, style) = match forecasts.and_then(|it| Some((it, it.verdict(column)?))) {
            None => ([String::new(), waiting.to_owned()], theme.muted()),
            Some((forecasts, verdict)) => {
                let is_best = forecasts.is_best(column);
                let star = if is_best { theme.symbol("★", "*") } else { "" };
                let word = verdict.to_string();
                let word = if is_wide { word } else { word[..1].to_uppercase() };
                let moves = match forecasts.moves_to_win(column) {
                    _ if verdict == Verdict::Draw => String::new(),
                    Some(moves) if is_wide => format!("in {moves}"),
                    Some(moves) => moves.to_string(),
                    None => waiting.to_owned(),
                };
                let style = theme.verdict(verdict);
                ([format!("{star}{word}"), moves], if is_best { style.bold() } else { style })
            }
        };
        let width = header.width.max(2);
        for (y, line) in (header.bottom() - 2..).zip(lines) {
            let x = header.right() - width;
            let width = usize::from(width);
            let text = if width == 2 { format!("{line:>2}") } else { format!("{line:^width$}") };
            buffer.set_string(x, y, text, style);
        }
    }

    fn draw_row_numbers(&self, buffer: &mut Buffer) {
        let (theme, x) = (self.theme, self.grid.area.x - 3);
        let (lowest, frame) = (self.app.lowest_row, self.grid.frame());
        let above = lowest + usize::from(self.grid.rows);
        for row in (lowest..above).map(Row::new) {
            if let Some(tile) = self.grid.tile(Column::new(0), row, lowest) {
                buffer.set_string(x, tile.y, format!("{row:>2}"), theme.muted());
            }
        }
        if above < self.grid.size.height() {
            buffer.set_string(x + 1, frame.y, theme.symbol("▲", "^"), theme.accent());
        }
        if lowest > 0 {
            buffer.set_string(x + 1, frame.bottom(), theme.symbol("▼", "v"), theme.accent());
        }
    }
}
