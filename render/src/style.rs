use std::{fmt, str::FromStr};

use itertools::Itertools;

/// A way of drawing a board.
///
/// Unless a style says otherwise, the last move is in `(` `)` and winning discs are in `[` `]`.
///
/// ```
/// # use connect4_render::Style;
/// assert_eq!("boxed".parse(), Ok(Style::Boxed));
/// assert_eq!(Style::default().to_string(), "plain");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// `R`, `Y` and `.`, over column numbers.
    #[default]
    Plain,
    /// `R` for red and `B` for yellow in wide boxes, over column numbers that count from 0.
    Boxed,
    /// `*` for red and `o` for yellow, with column and row numbers on all four sides.
    Numbered,
    /// The board (`x` for red, `o` for yellow, marked discs in capitals) beside its bitboards.
    Bits,
    /// [`Plain`](Style::Plain), painted with ANSI escape sequences.
    Color,
    /// An SVG document. It is the only style with room for labels.
    Svg,
    /// 🔴, 🟡 and ⚪, for a chat. It marks nothing, and numbers up to ten columns.
    Emoji,
}

impl Style {
    /// Every style.
    pub const ALL: &[Style] = &[
        Style::Plain,
        Style::Boxed,
        Style::Numbered,
        Style::Bits,
        Style::Color,
        Style::Svg,
        Style::Emoji,
    ];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Style::Plain => "plain",
            Style::Boxed => "boxed",
            Style::Numbered => "numbered",
            Style::Bits => "bits",
            Style::Color => "color",
            Style::Svg => "svg",
            Style::Emoji => "emoji",
        }
    }
}

/// Writes its name.
impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no [`Style`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the styles are {}", Style::ALL.iter().join(", "))]
#[non_exhaustive]
pub struct ParseStyleError;

/// Reads a name, in any letter case.
impl FromStr for Style {
    type Err = ParseStyleError;

    fn from_str(text: &str) -> Result<Style, ParseStyleError> {
        let mut styles = Style::ALL.iter().copied();
        styles.find(|style| style.name().eq_ignore_ascii_case(text)).ok_or(ParseStyleError)
    }
}
