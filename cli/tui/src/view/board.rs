//! The board: its frame, its discs and their marks, and what stands over the columns.

use connect4_ai::Verdict;
use connect4_messages::message;
use connect4_rules::{Cell, Color as Side, Column, Game, Move, Row, Rules};
use connect4_session::{Controller, Forecast, Marks, scores::wording::about};
use itertools::iproduct;
use ratatui::{buffer::Buffer, layout::Rect, style::Style};

use super::{
    circle::{CELL_ASPECT, Circle},
    layout::{BoardLayout, GUTTER},
    tile::{Content, Mark, Tiles},
};
use crate::{marks::marked_picture, theme::Theme};

pub struct BoardView<'a> {
    pub game: &'a Game,
    pub theme: Theme,
    pub layout: BoardLayout,
    /// The lowest row in sight, on a board that scrolls.
    pub lowest_row: usize,
    /// The column that the user is aiming at, and the colour of the disc.
    pub aim: Option<(Column, Side)>,
    /// The cell that a falling disc is passing, and the cell where it will land.
    pub falling: Option<(Cell, Cell)>,
    pub marks: &'a Marks,
    /// The controller whose analysis stands over the columns.
    pub analysis: Option<&'a Controller>,
}

impl BoardView<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let (size, tiles) = (self.layout.size, Tiles::new(self.theme, self.layout));
        let picture = marked_picture(self.game, self.marks);
        self.draw_frame(buffer);
        for (column, row) in iproduct!(size.columns(), size.rows()) {
            let Some(tile) = self.layout.tile(column, row, self.lowest_row) else { continue };
            let cell = Cell::new(column, row);
            match picture.sign(cell).filter(|_| self.falling.is_none()) {
                Some(sign) => tiles.draw_sign(buffer, tile, self.game.board().get(cell), sign),
                None => tiles.draw(buffer, tile, self.content(cell)),
            }
        }
        for column in size.columns() {
            self.draw_label(buffer, column);
            self.draw_pop(buffer, column);
            if let Some(controller) = self.analysis {
                self.draw_forecast(buffer, controller, column);
            } else if let Some((aimed, side)) = self.aim.filter(|aim| aim.0 == column) {
                self.draw_waiting_disc(buffer, aimed, side);
            }
        }
        if self.game.rules() == Rules::Cylinder {
            self.draw_seam(buffer);
        }
        if self.layout.scrolls() {
            self.draw_row_numbers(buffer);
        }
    }

    fn content(&self, cell: Cell) -> Content {
        let (game, winning) = (self.game, self.game.winning_cells());
        let side = game.board().get(cell);
        if let Some((from, to)) = self.falling {
            let disc =
                if cell == from { game.board().get(to) } else { side.filter(|_| cell != to) };
            return disc.map_or(Content::Empty, |side| Content::Disc(side, Mark::None));
        }
        let Some(side) = side else {
            let lands_here = |&(column, _): &_| game.board().landing_cell(column) == Ok(cell);
            let aim = self.aim.filter(lands_here);
            return aim.map_or(Content::Empty, |(_, side)| Content::Landing(side));
        };
        let mark = if winning.contains(cell) {
            Mark::Winning
        } else if !winning.is_empty() {
            Mark::Faded
        } else if game.last_move() == Some(cell) {
            Mark::LastMove
        } else if !self.marks.lines.is_empty() {
            Mark::Faded
        } else {
            Mark::None
        };
        Content::Disc(side, mark)
    }

    fn draw_frame(&self, buffer: &mut Buffer) {
        let (theme, frame) = (self.theme, self.layout.frame());
        let (left, right, foot) = (frame.left(), frame.right() - 1, frame.bottom());
        let ink = Style::new().fg(theme.frame());
        let span = usize::from(frame.width) - 2;
        if theme.uses_blocks() {
            buffer.set_style(frame, Style::new().bg(theme.frame()));
            if self.layout.tile_height == 1 {
                let inside = Rect::new(left + 1, frame.y + 1, frame.width - 2, frame.height - 1);
                buffer.set_style(inside, Style::new().bg(theme.hole()));
            }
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

    /// Draws arrows on both edges, which join. They stand out beside the discs of a winning line that wraps.
    fn draw_seam(&self, buffer: &mut Buffer) {
        let (theme, size, frame) = (self.theme, self.layout.size, self.layout.frame());
        let (winning, last) = (self.game.winning_cells(), Column::new(size.width() - 1));
        let edges = [
            (Column::new(0), frame.left(), theme.symbol("‹", "<")),
            (last, frame.right() - 1, theme.symbol("›", ">")),
        ];
        let wraps = edges.iter().all(|edge| winning.iter().any(|cell| cell.column() == edge.0));
        for ((column, x, arrow), row) in iproduct!(edges, size.rows()) {
            let Some(tile) = self.layout.tile(column, row, self.lowest_row) else { continue };
            let style = match self.game.board().get(Cell::new(column, row)) {
                Some(side) if wraps && winning.contains(Cell::new(column, row)) => {
                    theme.badge(side).bold()
                }
                _ if theme.uses_blocks() => Style::new().fg(theme.label()),
                _ => Style::new(),
            };
            buffer.set_string(x, tile.y + tile.height / 2, arrow, style);
        }
    }

    /// Draws under a column that it can be popped, or with the analysis what that leads to.
    fn draw_pop(&self, buffer: &mut Buffer, column: Column) {
        let (theme, chosen) = (self.theme, Move::Pop(column));
        if !self.game.allows(chosen) || self.aim.is_none() && self.analysis.is_none() {
            return;
        }
        let forecast = self.analysis.and_then(|it| Forecast::of(it.analysis()?, chosen));
        let (text, style) = match forecast {
            Some(Forecast { verdict, moves_to_win, is_best }) => {
                let moves = moves_to_win.map(|it| it.to_string()).unwrap_or_default();
                (initial(verdict) + &moves, theme.verdict(verdict, is_best))
            }
            None => (theme.symbol("▼", "v").to_owned(), theme.badge(self.game.to_move())),
        };
        let foot = self.layout.foot(column);
        buffer.set_string(
            foot.x + foot.width / 2 - text.chars().count() as u16 / 2,
            foot.y,
            text,
            style,
        );
    }

    /// Draws the top of the next disc, over the column that it would drop into.
    fn draw_waiting_disc(&self, buffer: &mut Buffer, column: Column, side: Side) {
        let (theme, header) = (self.theme, self.layout.header(column));
        let face = theme.shades(side).face;
        if theme.uses_blocks() && self.layout.tile_height > 1 {
            let diameter = self.layout.diameter();
            let lift = if theme.fine_blocks { 0.45 } else { 0.75 };
            let center = (diameter / 2.0 / CELL_ASPECT).max(f32::from(header.height) - lift);
            Circle::new(header.width, header.height, center, diameter, theme.fine_blocks)
                .paint(buffer, header, face);
        } else {
            let (x, y) = (header.x + header.width / 2, header.bottom() - 1);
            buffer.set_string(x, y, theme.symbol("▼", "v"), Style::new().fg(face));
        }
    }

    fn draw_label(&self, buffer: &mut Buffer, column: Column) {
        let (theme, header, y) = (self.theme, self.layout.header(column), self.layout.frame().y);
        let (text, x) = (column.to_string(), header.x + header.width / 2);
        let plain = if theme.uses_blocks() { Style::new().fg(theme.label()) } else { Style::new() };
        buffer.set_string(x + 1 - text.len() as u16, y, text, plain);
        // The analysis has taken the place of the waiting disc, so the label shows the aim.
        if let Some((_, side)) = self.aim.filter(|aim| aim.0 == column && self.analysis.is_some()) {
            buffer.set_style(Rect::new(x - 1, y, 3, 1), theme.badge(side).bold());
        }
    }

    /// Draws two lines over a column: `win`, `draw` or `loss` and in how many moves, or an estimate.
    fn draw_forecast(&self, buffer: &mut Buffer, controller: &Controller, column: Column) {
        let (theme, header) = (self.theme, self.layout.header(column));
        if !controller.shows_analysis() || !self.game.can_play(column) {
            return;
        }
        let waiting =
            if controller.is_analysis_finished() { "?" } else { theme.symbol("…", "..") };
        let is_wide = self.layout.tile_height >= 3;
        let forecast = controller.analysis().and_then(|analysis| Forecast::of(analysis, column));
        let (estimate, is_guess) = controller.findings().map_or((None, false), |findings| {
            (findings.estimate(column), findings.guess() == Some(column))
        });
        let (lines, style) = match forecast {
            None => {
                // An estimate has no colour, which is kept for proofs.
                let style = if is_guess { Style::new().bold() } else { theme.muted() };
                let lines = match estimate {
                    Some(it) if header.width >= 5 => [String::new(), about(it).to_string()],
                    Some(it) => ["~".to_owned(), it.percent().to_string()],
                    None => [String::new(), waiting.to_owned()],
                };
                (lines, style)
            }
            Some(Forecast { verdict, moves_to_win, is_best }) => {
                let star = if is_best { theme.symbol("★", "*") } else { "" };
                let word = if is_wide { word(verdict) } else { initial(verdict) };
                let word = format!("{star}{word}");
                let lines = match moves_to_win {
                    _ if verdict == Verdict::Draw => [String::new(), word],
                    Some(moves) if is_wide => [word, message!("forecast-in", moves).to_string()],
                    Some(moves) => [word, moves.to_string()],
                    None => [word, waiting.to_owned()],
                };
                (lines, theme.verdict(verdict, is_best))
            }
        };
        let longest = lines.iter().map(|line| line.chars().count() as u16).max().unwrap_or(0);
        let width = if is_wide { header.width.min(7) } else { longest.max(2) };
        for (y, line) in (header.bottom() - 2..).zip(lines).filter(|(_, line)| !line.is_empty()) {
            let x = header.x + header.width / 2 - width / 2;
            let width = usize::from(width);
            let text = if width == 2 { format!("{line:>2}") } else { format!("{line:^width$}") };
            buffer.set_string(x, y, text, style);
        }
    }

    fn draw_row_numbers(&self, buffer: &mut Buffer) {
        let (theme, x) = (self.theme, self.layout.area.x - GUTTER);
        let (lowest, frame) = (self.lowest_row, self.layout.frame());
        let above = lowest + usize::from(self.layout.rows);
        for row in (lowest..above).map(Row::new) {
            if let Some(tile) = self.layout.tile(Column::new(0), row, lowest) {
                buffer.set_string(x, tile.y, format!("{row:>2}"), theme.muted());
            }
        }
        if above < self.layout.size.height() {
            buffer.set_string(x + 1, frame.y, theme.symbol("▲", "^"), theme.accent());
        }
        if lowest > 0 {
            buffer.set_string(x + 1, frame.bottom(), theme.symbol("▼", "v"), theme.accent());
        }
    }
}

fn word(verdict: Verdict) -> String {
    message!("verdict", verdict = verdict.to_string()).to_string()
}

fn initial(verdict: Verdict) -> String {
    word(verdict).to_uppercase().chars().take(1).collect()
}
