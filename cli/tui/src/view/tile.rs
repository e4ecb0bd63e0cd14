//! One cell of the board, at any scale. Colour is never its only signal: red is solid
//! and yellow is a ring, and the last move and the winning line have signs of their own.

use connect4_rules::Color as Side;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style},
    widgets::{Block, BorderType, Widget},
};

use super::{circle::Circle, layout::BoardLayout};
use crate::theme::{Depth, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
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
    /// A line is won or pointed out, and this disc is not part of it.
    Faded,
}

/// The characters of a mark in a board of text, and the side that it counts for.
type Sign = (String, Side);

pub struct Tiles {
    theme: Theme,
    disc: Circle,
    /// The middle of a large yellow disc.
    ring: Circle,
    /// The middle of a large disc that was the last move.
    dot: Circle,
}

impl Tiles {
    pub fn new(theme: Theme, layout: BoardLayout) -> Tiles {
        let (width, height) = (layout.tile_width(), layout.tile_height);
        // Without fine blocks a disc is raised a little, to line up with the half blocks and to keep
        // clear of the disc below.
        let lift = if theme.fine_blocks && theme.unicode { 0.0 } else { 0.25 };
        let center = f32::from(height) / 2.0 - lift;
        let circle = |share: f32| {
            Circle::new(width, height, center, share * layout.diameter(), theme.fine_blocks)
        };
        Tiles { theme, disc: circle(1.0), ring: circle(0.64), dot: circle(0.4) }
    }

    pub fn draw(&self, buffer: &mut Buffer, tile: Rect, content: Content) {
        if self.theme.uses_blocks() && tile.height > 1 {
            self.draw_in_blocks(buffer, tile, content);
        } else {
            self.draw_in_characters(buffer, tile, content);
        }
    }

    /// Draws a cell that the coach points at, with the `sign` that it has in a board of text.
    pub fn draw_sign(&self, buffer: &mut Buffer, tile: Rect, disc: Option<Side>, sign: Sign) {
        let (sign, side) = sign;
        let (theme, face) = (self.theme, self.theme.shades(side).face);
        let content = disc.map_or(Content::Empty, |side| Content::Disc(side, Mark::None));
        self.draw(buffer, tile, content);
        let style = match disc {
            _ if !theme.uses_blocks() || tile.height == 1 => Style::new().fg(face),
            Some(_) => theme.on(theme.contrast(side), face),
            None => theme.on(face, theme.hole()),
        };
        let sign = match disc {
            Some(side) => sign.replace(['R', 'Y'], theme.disc_symbol(side)),
            None => sign.replace('.', theme.symbol("·", ".")),
        };
        // Without colour, reverse video makes a sign stand out.
        let style = if theme.depth == Depth::NoColor { style.reversed() } else { style };
        write_centered(buffer, tile, &[&sign], style.bold());
    }

    /// Draws a tile in coloured blocks.
    fn draw_in_blocks(&self, buffer: &mut Buffer, tile: Rect, content: Content) {
        let theme = self.theme;
        let Content::Disc(side, mark) = content else {
            self.disc.paint(buffer, tile, theme.hole());
            if let Content::Landing(side) = content {
                let style = theme.on(theme.shades(side).face, theme.hole());
                write_centered(buffer, tile, &["▼"], style);
            }
            return;
        };
        let shades = theme.shades(side);
        let is_faded = mark == Mark::Faded;
        let face = if is_faded { shades.faded } else { shades.face };
        self.disc.paint(buffer, tile, face);

        let (disc_symbol, contrast) = (theme.disc_symbol(side), theme.contrast(side));
        let emphasis = theme.on(contrast, face).bold();
        match (mark, tile.height) {
            (Mark::Winning, 2 | 3) => write_centered(buffer, tile, &["★"], emphasis),
            (Mark::Winning, 4 | 6) => write_centered(buffer, tile, &["★ ★", "★ ★"], emphasis),
            (Mark::Winning, _) => write_centered(buffer, tile, &["★", "★ ★ ★", "★"], emphasis),
            (Mark::LastMove, 2) => write_centered(buffer, tile, &["◆"], emphasis),
            (Mark::LastMove, 3) => {
                write_centered(buffer, tile, &[&format!("({disc_symbol})")], emphasis)
            }
            (Mark::LastMove, _) => self.dot.paint_inside(buffer, tile, contrast),
            // At these scales a character is rounder than blocks can be.
            (_, 2 | 3) => write_centered(buffer, tile, &[disc_symbol], theme.on(shades.ink, face)),
            _ if side == Side::Red => {}
            _ if is_faded => self.ring.paint_inside(buffer, tile, theme.faded_ring()),
            _ => self.ring.paint_inside(buffer, tile, shades.deep),
        }
    }

    /// Draws a tile in characters, with the brackets that `connect4 show` uses.
    fn draw_in_characters(&self, buffer: &mut Buffer, tile: Rect, content: Content) {
        let theme = self.theme;
        let ink = |side| Style::new().fg(theme.shades(side).face);
        let (side, mark) = match content {
            Content::Empty => {
                return write_centered(buffer, tile, &[theme.symbol("·", ".")], theme.muted());
            }
            Content::Landing(side) => {
                return write_centered(buffer, tile, &[theme.symbol("▼", "v")], ink(side));
            }
            Content::Disc(side, mark) => (side, mark),
        };
        match (side, theme.unicode) {
            _ if tile.height == 1 => {}
            (Side::Red, true) => self.disc.paint(buffer, tile, Color::Reset),
            (Side::Yellow, true) => {
                Block::bordered().border_type(BorderType::Rounded).render(tile, buffer)
            }
            (Side::Red, false) => self.disc.draw_in_ascii(buffer, tile, '#', ink(side)),
            (Side::Yellow, false) => self.disc.draw_in_ascii(buffer, tile, 'o', ink(side)),
        }
        let disc_symbol = theme.disc_symbol(side);
        let sign = match mark {
            Mark::LastMove => format!("({disc_symbol})"),
            Mark::Winning => format!("[{disc_symbol}]"),
            Mark::None | Mark::Faded => disc_symbol.to_owned(),
        };
        write_centered(buffer, tile, &[&sign], ink(side).bold());
    }
}

/// Writes `lines` over the middle of `tile`.
fn write_centered(buffer: &mut Buffer, tile: Rect, lines: &[&str], style: Style) {
    for (y, line) in (tile.y + (tile.height - lines.len() as u16) / 2..).zip(lines) {
        let x = tile.x + tile.width / 2 - line.chars().count() as u16 / 2;
        buffer.set_string(x, y, line, style);
    }
}
