//! The colours and characters that this terminal can show.
//!
//! Text keeps the terminal's own colours, and whatever is coloured brings its own background, so
//! the screen reads on light and dark terminals alike.

use std::env;

use connect4_ai::Verdict;
use connect4_rules::Color as Side;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    NoColor,
    Basic,
    Indexed,
    Rgb,
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub depth: Depth,
    pub unicode: bool,
    /// Whether the font has more than half blocks, which that of the Linux console has not.
    pub fine_blocks: bool,
}

/// The colours of one side's discs.
#[derive(Clone, Copy, Debug)]
pub struct Shades {
    pub face: Color,
    pub deep: Color,
    /// For text on the face.
    pub ink: Color,
    /// For a disc outside the winning line.
    pub faded: Color,
}

impl Theme {
    /// What the environment says of the terminal.
    pub fn detect(ascii: bool) -> Theme {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let says = |name, word| variable(name).is_some_and(|value| value.contains(word));
        let depth = if variable("NO_COLOR").is_some() || says("TERM", "vt1") || says("TERM", "vt2")
        {
            Depth::NoColor
        } else if cfg!(windows) || says("COLORTERM", "truecolor") || says("COLORTERM", "24bit") {
            Depth::Rgb
        } else if says("TERM", "256") || variable("COLORTERM").is_some() {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        Theme {
            depth,
            unicode: !ascii && locale.map_or(cfg!(windows), is_utf8),
            fine_blocks: !says("TERM", "linux"),
        }
    }

    /// Whether the board is painted in coloured blocks, and not sketched in characters.
    pub fn paints(self) -> bool {
        self.unicode && self.depth != Depth::NoColor
    }

    pub fn symbol(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.unicode { unicode } else { ascii }
    }

    /// The sign that tells a side's discs apart without colour.
    pub fn emblem(self, side: Side) -> &'static str {
        match (side, self.paints()) {
            (Side::Red, true) => "●",
            (Side::Yellow, true) => "○",
            (Side::Red, false) => "R",
            (Side::Yellow, false) => "Y",
        }
    }

    fn color(self, rgb: u32, index: u8, basic: Color) -> Color {
        match self.depth {
            Depth::NoColor => Color::Reset,
            Depth::Basic => basic,
            Depth::Indexed => Color::Indexed(index),
            Depth::Rgb => Color::from_u32(rgb),
        }
    }

    pub fn frame(self) -> Color {
        self.color(0x2458b8, 25, Color::Blue)
    }

    pub fn hole(self) -> Color {
        self.color(0x0f1d3d, 233, Color::Black)
    }

    pub fn bright(self) -> Color {
        self.color(0xffffff, 231, Color::White)
    }

    /// Column numbers on the frame.
    pub fn label(self) -> Color {
        self.color(0xcfe0ff, 153, Color::White)
    }

    pub fn shades(self, side: Side) -> Shades {
        match side {
            Side::Red => Shades {
                face: self.color(0xee4545, 203, Color::LightRed),
                deep: self.color(0xd63636, 167, Color::Red),
                ink: self.color(0x5c0a0e, 52, Color::Black),
                faded: self.color(0x9c3d4e, 95, Color::Red),
            },
            Side::Yellow => Shades {
                face: self.color(0xffcf33, 220, Color::LightYellow),
                deep: self.color(0xd99e0b, 172, Color::Yellow),
                ink: self.color(0x5e4100, 58, Color::Black),
                faded: self.color(0xa89a55, 143, Color::Yellow),
            },
        }
    }

    pub fn faded_ring(self) -> Color {
        self.color(0x887a40, 101, Color::Black)
    }

    /// For a sign that must stand out on a side's disc.
    pub fn contrast(self, side: Side) -> Color {
        if side == Side::Red { self.bright() } else { self.hole() }
    }

    /// A label in a side's colour.
    pub fn chip(self, side: Side) -> Style {
        let shades = self.shades(side);
        self.on(shades.ink, shades.face)
    }

    /// The best moves get a coloured ground, and the others only coloured text.
    pub fn verdict(self, verdict: Verdict, is_best: bool) -> Style {
        match (verdict, is_best) {
            (Verdict::Win, true) => self.on(self.bright(), self.color(0x1a7f45, 28, Color::Green)),
            (_, true) => self.on(self.bright(), self.color(0x5b6577, 60, Color::DarkGray)),
            (Verdict::Win, false) => Style::new().fg(self.color(0x27a05a, 35, Color::Green)).bold(),
            (Verdict::Draw, false) => Style::new(),
            (Verdict::Loss, false) => self.muted(),
        }
    }

    /// Coloured text on a coloured ground; reverse video where there is no colour.
    pub fn on(self, fg: Color, bg: Color) -> Style {
        if self.depth == Depth::NoColor {
            Style::new().reversed()
        } else {
            Style::new().fg(fg).bg(bg)
        }
    }

    /// Text of less weight. The grey is midway, to show on white and on black.
    pub fn muted(self) -> Style {
        Style::new().fg(self.color(0x7d8594, 244, Color::Reset))
    }

    pub fn accent(self) -> Style {
        Style::new().fg(self.color(0x3f86e8, 32, Color::Reset)).bold()
    }

    pub fn warning(self) -> Style {
        Style::new().fg(self.color(0xdd5a2c, 166, Color::Red)).bold()
    }
}
