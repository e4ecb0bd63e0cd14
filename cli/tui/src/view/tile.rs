//! One cell of the board, at any scale. Colour is never its only signal: red is solid
//! and yellow is a ring, and the last move and the winning line have signs of their own.

use connect4_rules::Color as Side;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    widgets::{Block, BorderType, Widget},
};

use super::{circle::Circle, layout::Grid};
use crate::commands::play::screen::theme::Theme;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Empty,
    /// Where the next disc would land.
    Landing(Side),
    Disc(Side, Mark),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    None,
    LastMove,
    Winning,
    /// Outside the winning line.
    Faded,
}

pub struct Tiles {
    theme: Theme,
    disc: Circle,
    /// The middle of a large yellow disc.
    ring: Circle,
    /// The middle of a large disc that was the last move.
    dot: Circle,
}

impl Tiles {
    pub fn new(theme: Theme, grid: Grid) -> Tiles {
        let (width, height) = (grid.tile_width(), grid.tile_height);
        // Set a little high, a disc lines up with half blocks and keeps clear of the one below.
        let lift = if theme.fine_blocks && theme.unicode { 0.0 } else { 0.25 };
        let center = f32::from(height) / 2.0 - lift;
        let circle = |share: f32| {
            Circle::new(width, height, center, share * grid.diameter(), theme.fine_blocks)
        };
        Tiles { theme, disc: circle(1.0), ring: circle(0.64), dot: circle(0.4) }
    }

    pub fn draw(&self, buffer: &mut Buffer, tile: Rect, look: Look) {
        if self.theme.paints() && tile.height > 1 {
            self.paint(buffer, tile, look);
        } else {
            self.sketch(buffer, tile, look);
        }
    }

    /// In coloured blocks.
    fn paint(&self, buffer: &mut Buffer, tile: Rect, look: Look) {
        let theme = self.theme;
        let Look::Disc(side, mark) = look else {
            self.disc.paint(buffer, tile, theme.hole());
            if let Look::Landing(side) = look {
                stamp(buffer, tile, &["▼"], theme.on(theme.shades(side).face, theme.hole()));
            }
            return;
        };
        let shades = theme.shades(side);
        let is_faded = mark == Mark::Faded;
        let face = if is_faded { shades.faded } else { shades.face };
        self.disc.paint(buffer, tile, face);

        let (emblem, contrast) = (theme.emblem(side), theme.contrast(side));
        let loud = theme.on(contrast, face).bold();
        match (mark, tile.height) {
            (Mark::Winning, 2 | 3) => stamp(buffer, tile, &["★"], loud),
            (Mark::Winning, 4 | 6) => stamp(buffer, tile, &["★ ★", "★ ★"], loud),
            (Mark::Winning, _) => stamp(buffer, tile, &["★", "★ ★ ★", "★"], loud),
            (Mark::LastMove, 2) => stamp(buffer, tile, &["◆"], loud),
            (Mark::LastMove, 3) => stamp(buffer, tile, &[&format!("({emblem})")], loud),
            (Mark::LastMove, _) => self.dot.paint_inside(buffer, tile, contrast),
            // At these scales a character is rounder than blocks can be.
            (_, 2 | 3) => stamp(buffer, tile, &[emblem], theme.on(shades.ink, face)),
            _ if side == Side::Red => {}
            _ if is_faded => self.ring.paint_inside(buffer, tile, theme.faded_ring()),
            _ => self.ring.paint_inside(buffer, tile, shades.deep),
        }
    }

    /// In characters, with the brackets that `connect4 show` uses.
    fn sketch(&self, buffer: &mut Buffer, tile: Rect, look: Look) {
        let theme = self.theme;
        let ink = |side| Style::new().fg(theme.shades(side).face);
        let (side, mark) = match look {
            Look::Empty => return stamp(buffer, tile, &[theme.symbol("·", ".")], theme.muted()),
            Look::Landing(side) => {
                return stamp(buffer, tile, &[theme.symbol("▼", "v")], ink(side));
            }
            Look::Disc(side, mark) => (side, mark),
        };
        match (side, theme.unicode) {
            _ if tile.height == 1 => {}
            (Side::Red, true) => self.disc.paint(buffer, tile, Color::Reset),
            (Side::Yellow, true) => {
                Block::bordered().border_type(BorderType::Rounded).render(tile, buffer)
            }
            (Side::Red, false) => self.disc.sketch(buffer, tile, '#', ink(side)),
            (Side::Yellow, false) => self.disc.sketch(buffer, tile, 'o', ink(side)),
        }
        let emblem = theme.emblem(side);
        let sign = match mark {
            Mark::LastMove => format!("({emblem})"),
            Mark::Winning => format!("[{emblem}]"),
            Mark::None | Mark::Faded => emblem.to_owned(),
        };
        stamp(buffer, tile, &[&sign], ink(side).bold());
    }
}

/// Writes `lines` over the middle of `tile`.
fn stamp(buffer: &mut Buffer, tile: Rect, lines: &[&str], style: Style) {
    for (y, line) in (tile.y + (tile.height - lines.len() as u16) / 2..).zip(lines) {
        let x = tile.x + tile.width / 2 - line.chars().count() as u16 / 2;
        buffer.set_string(x, y, line, style);
    }
}
