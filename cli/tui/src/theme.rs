//! The colours and characters that this terminal can show.
//!
//! Text keeps the terminal's own colours, and whatever is coloured brings its own background, so
//! the screen reads on light and dark terminals alike.

use std::env;

use connect4_ai::Verdict;
use connect4_output::picture::is_color_welcome;
use connect4_rules::Color as Side;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    NoColor,
    Basic,
    Indexed,
    Rgb,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub(crate) depth: Depth,
    pub(crate) unicode: bool,
    /// Whether the font has blocks finer than halves. The font of the Linux console has none.
    pub(crate) fine_blocks: bool,
}

/// The colours of one side's discs.
#[derive(Clone, Copy, Debug)]
pub struct Shades {
    pub face: Color,
    /// The colour of the ring on a large disc, and of the bars in the review.
    pub deep: Color,
    /// The colour of text on a disc.
    pub ink: Color,
    /// The colour of a disc outside the winning line.
    pub faded: Color,
}

impl Theme {
    /// What the environment says that the terminal can show.
    pub fn detect() -> Theme {
        let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let contains = |name, word| variable(name).is_some_and(|value| value.contains(word));
        let depth = if contains("TERM", "vt1") || contains("TERM", "vt2") {
            Depth::NoColor
        } else if cfg!(windows)
            || contains("COLORTERM", "truecolor")
            || contains("COLORTERM", "24bit")
        {
            Depth::Rgb
        } else if contains("TERM", "256") || variable("COLORTERM").is_some() {
            Depth::Indexed
        } else {
            Depth::Basic
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let is_utf8 = |locale: String| locale.to_lowercase().replace('-', "").contains("utf8");
        Theme {
            depth,
            unicode: locale.map_or(cfg!(windows), is_utf8),
            fine_blocks: !contains("TERM", "linux"),
        }
    }

    /// The theme for standard output: in colour if that is welcome, and in ASCII if asked.
    pub fn for_output(ascii: bool) -> Theme {
        let theme = if ascii { Theme::detect().without_unicode() } else { Theme::detect() };
        Theme { depth: if is_color_welcome() { theme.depth } else { Depth::NoColor }, ..theme }
    }

    /// The same theme in ASCII.
    #[must_use]
    pub const fn without_unicode(self) -> Theme {
        Theme { unicode: false, ..self }
    }

    /// Whether the board is drawn in coloured blocks, as opposed to letters and lines.
    pub(crate) fn uses_blocks(self) -> bool {
        self.unicode && self.depth != Depth::NoColor
    }

    pub(crate) fn symbol(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.unicode { unicode } else { ascii }
    }

    /// The sign that tells a side's discs apart without colour.
    pub(crate) fn disc_symbol(self, side: Side) -> &'static str {
        match (side, self.uses_blocks()) {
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

    pub(crate) fn frame(self) -> Color {
        self.color(0x2458b8, 25, Color::Blue)
    }

    pub(crate) fn hole(self) -> Color {
        self.color(0x0f1d3d, 233, Color::Black)
    }

    pub(crate) fn bright(self) -> Color {
        self.color(0xffffff, 231, Color::White)
    }

    /// The colour of the column numbers on the frame.
    pub(crate) fn label(self) -> Color {
        self.color(0xcfe0ff, 153, Color::White)
    }

    pub(crate) fn shades(self, side: Side) -> Shades {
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

    pub(crate) fn faded_ring(self) -> Color {
        self.color(0x887a40, 101, Color::Black)
    }

    /// The colour of a sign that must stand out on a side's disc.
    pub(crate) fn contrast(self, side: Side) -> Color {
        if side == Side::Red { self.bright() } else { self.hole() }
    }

    /// A label in a side's colour.
    pub(crate) fn badge(self, side: Side) -> Style {
        let shades = self.shades(side);
        self.on(shades.ink, shades.face)
    }

    /// The best moves get a coloured background, and the others only coloured text.
    pub(crate) fn verdict(self, verdict: Verdict, is_best: bool) -> Style {
        match (verdict, is_best) {
            (Verdict::Win, true) => self.on(self.bright(), self.color(0x1a7f45, 28, Color::Green)),
            (_, true) => self.on(self.bright(), self.color(0x5b6577, 60, Color::DarkGray)),
            (Verdict::Win, false) => Style::new().fg(self.color(0x27a05a, 35, Color::Green)).bold(),
            (Verdict::Draw, false) => Style::new(),
            (Verdict::Loss, false) => self.muted(),
        }
    }

    /// Coloured text on a coloured background, or reverse video where there is no colour.
    pub(crate) fn on(self, fg: Color, bg: Color) -> Style {
        if self.depth == Depth::NoColor {
            Style::new().reversed()
        } else {
            Style::new().fg(fg).bg(bg)
        }
    }

    /// Less important text. It is a middle grey, which shows on white and on black.
    pub(crate) fn muted(self) -> Style {
        Style::new().fg(self.color(0x7d8594, 244, Color::Reset))
    }

    pub(crate) fn accent(self) -> Style {
        Style::new().fg(self.color(0x3f86e8, 32, Color::Reset)).bold()
    }

    pub(crate) fn warning(self) -> Style {
        Style::new().fg(self.color(0xdd5a2c, 166, Color::Red)).bold()
    }
}
