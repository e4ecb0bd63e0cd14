//! Round discs of any size, out of character cells.
//!
//! Each cell is sampled on a grid of 8 by 8 points, and takes the block character, or the
//! negative of one, that agrees with the circle at most of them.

use itertools::iproduct;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::{Color, Modifier, Style},
};

/// A cell's height over its width, in a typical terminal font.
pub const CELL_ASPECT: f32 = 2.05;

/// A bit for each sample of a cell. Each byte is a row, from the top, with its low bit on the left.
type Samples = u64;

const fn lower(eighths: u32) -> Samples {
    Samples::MAX << (8 * (8 - eighths))
}

const fn left(eighths: u32) -> Samples {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// The blocks that even a text console's font has come first.
const BLOCKS: [(char, Samples); 17] = [
    (' ', 0),
    ('▄', lower(4)),
    ('▌', left(4)),
    ('▁', lower(1)),
    ('▂', lower(2)),
    ('▃', lower(3)),
    ('▅', lower(5)),
    ('▆', lower(6)),
    ('▇', lower(7)),
    ('▎', left(2)),
    ('▍', left(3)),
    ('▋', left(5)),
    ('▊', left(6)),
    ('▖', lower(4) & left(4)),
    ('▗', lower(4) & !left(4)),
    ('▘', !lower(4) & left(4)),
    ('▝', !lower(4) & !left(4)),
];
const CONSOLE_BLOCKS: usize = 3;

/// The cells that a circle touches, counted from the top left of its tile.
pub struct Circle(Vec<Piece>);

struct Piece {
    x: u16,
    y: u16,
    samples: Samples,
    block: char,
    /// Whether the circle is the block's background.
    negative: bool,
}

impl Circle {
    /// A circle in a tile of `width` by `height` cells. Its `diameter` is in cell widths, and its
    /// `center` in lines from the top. Without `fine_blocks` it is made of half blocks.
    pub fn new(width: u16, height: u16, center: f32, diameter: f32, fine_blocks: bool) -> Circle {
        let blocks = if fine_blocks { &BLOCKS[..] } else { &BLOCKS[..CONSOLE_BLOCKS] };
        let piece = |(x, y): (u16, u16)| {
            let inside = |bit: &u8| {
                let along =
                    |cell: u16, sample: u8| f32::from(cell) + (f32::from(sample) + 0.5) / 8.0;
                let right = along(x, bit % 8) - f32::from(width) / 2.0;
                let down = (along(y, bit / 8) - center) * CELL_ASPECT;
                right.hypot(down) <= diameter / 2.0
            };
            let samples = (0..64).filter(inside).fold(0, |all: Samples, bit| all | 1 << bit);
            let wrong_samples = |&(&(_, shape), negative): &(&(char, Samples), bool)| {
                let covered = if negative { !shape } else { shape };
                (covered ^ samples).count_ones()
            };
            let (&(block, _), negative) =
                iproduct!(blocks, [false, true]).min_by_key(wrong_samples)?;
            (block != ' ' || negative).then_some(Piece { x, y, samples, block, negative })
        };
        Circle(iproduct!(0..width, 0..height).filter_map(piece).collect())
    }

    /// Paints it in `color` over the background that is there, within `tile`.
    pub fn paint(&self, buffer: &mut Buffer, tile: Rect, color: Color) {
        for (piece, place) in self.pieces(tile) {
            let cell = &mut buffer[place];
            let style = match (piece.negative, cell.bg) {
                (false, _) => Style::new().fg(color),
                // The terminal's own background can only be a block's colour in reverse video.
                (true, Color::Reset) => Style::new().fg(color).add_modifier(Modifier::REVERSED),
                (true, behind) => Style::new().fg(behind).bg(color),
            };
            cell.set_char(piece.block).set_style(style);
        }
    }

    /// Paints it over a larger circle. It skips the cells on that circle's edge, which have two
    /// colours already.
    pub fn paint_inside(&self, buffer: &mut Buffer, tile: Rect, color: Color) {
        for (piece, place) in self.pieces(tile) {
            let cell = &mut buffer[place];
            if cell.symbol() == " " {
                let (fg, bg) = if piece.negative { (cell.bg, color) } else { (color, cell.bg) };
                cell.set_char(piece.block).set_fg(fg).set_bg(bg);
            }
        }
    }

    /// Draws it in ASCII: `body` where it covers most of a cell, and specks round the edge.
    pub fn draw_in_ascii(&self, buffer: &mut Buffer, tile: Rect, body: char, style: Style) {
        for (piece, place) in self.pieces(tile) {
            let covered = piece.samples.count_ones();
            let symbol = match covered {
                40.. => body,
                ..12 => continue,
                _ if (piece.samples & lower(4)).count_ones() * 2 > covered => '.',
                _ => '\'',
            };
            buffer[place].set_char(symbol).set_style(style);
        }
    }

    fn pieces(&self, tile: Rect) -> impl Iterator<Item = (&Piece, Position)> {
        let placed = move |piece: &Piece| Position::new(tile.x + piece.x, tile.y + piece.y);
        let pieces = self.0.iter().map(move |piece| (piece, placed(piece)));
        pieces.filter(move |&(_, place)| tile.contains(place))
    }
}
