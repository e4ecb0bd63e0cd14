//! What the caller knows about an input.

use std::fmt::Display;

use connect4_rules::{Color, Rules, Size};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// How to read an input. By default, everything is worked out from the input itself.
///
/// Every front end fills in this one type. It is serialized as JavaScript spells it.
///
/// ```
/// # use connect4_formats::{Options, read};
/// let options = Options { size: Some("9x7".parse()?), zero_based: Some(true), ..Options::default() };
/// assert_eq!(read("0 8 8", options)?.game().to_string(), "9x7:199");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "InputOptions", optional_fields))]
#[must_use]
pub struct Options {
    /// The size of the board where the input does not show it, such as `9x7` or `9x6c5`. The default
    /// is `7x6`.
    #[serde(with = "as_text", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "string"))]
    pub size: Option<Size>,
    /// The rules. The default is those that the input states, or else the standard ones.
    #[serde(with = "as_text", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(
        feature = "typescript",
        ts(optional, type = r#""standard" | "popout" | "cylinder""#)
    )]
    pub rules: Option<Rules>,
    /// The length of a winning line. The default is the one that the input states, or else 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub connect: Option<usize>,
    /// The side to move. A board whose counts contradict it is refused. With moves, it chooses the
    /// colours.
    #[serde(with = "as_text", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = r#""red" | "yellow""#))]
    pub to_move: Option<Color>,
    /// The side that began, which settles whose turn it is in every position of an input.
    #[serde(with = "as_text", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = r#""red" | "yellow""#))]
    pub starter: Option<Color>,
    /// The form of the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub format: Option<Format>,
    /// Whether an array lists the cells row by row, or column by column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell_order: Option<CellOrder>,
    /// Whether the cells of a board begin at its top or at its bottom.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_row: Option<FirstRow>,
    /// Whether the columns of moves count from 0, and not from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zero_based: Option<bool>,
    /// Whether the lines, rows or items of the input are the moves of one game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub one_game: Option<bool>,
    /// Whether a log of moves begins with the newest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub newest_first: Option<bool>,
    /// Leaves a board as it is set up, which saves the search for moves that reach it.
    #[serde(skip)]
    pub skips_move_order: bool,
}

/// A form of input, for when it should not be recognised from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Format {
    /// A position on each line, in moves alone: `7 2` and `12` are two moves each.
    Moves,
    /// Moves and then an answer: `7 2` is one move and a score.
    Scored,
    /// Column numbers: `12` is one move.
    Columns,
    /// Pictures and arrays.
    Grid,
    /// JSON, JSON Lines, or values as a programming language prints them.
    Json,
    /// A table.
    Csv,
    /// The line protocol of Pascal Pons's solver. Every line gives a position or an error.
    Pons,
}

/// The order in which an array lists the cells of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum CellOrder {
    /// Row by row.
    Rows,
    /// Column by column.
    Columns,
}

/// The row of a board that is written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FirstRow {
    /// The top row, as in a picture.
    Top,
    /// The bottom row.
    Bottom,
}

/// An option that would settle an ambiguity or fix an error. A front end words it as a flag, an
/// argument or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    /// [`Options::size`], with this size if one is likely.
    Size(Option<Size>),
    /// [`Options::rules`].
    Rules(Rules),
    /// [`Options::to_move`].
    ToMove(Color),
    /// [`Options::format`].
    Format(Format),
    /// [`Options::cell_order`].
    CellOrder(CellOrder),
    /// [`Options::first_row`].
    FirstRow(FirstRow),
    /// [`Options::zero_based`].
    ZeroBased(bool),
    /// [`Options::one_game`].
    OneGame(bool),
    /// [`Options::newest_first`].
    NewestFirst(bool),
}

/// `message`, and then the advice to `verb` its `remedies`, each as `spell` words it.
pub fn with_remedies(
    message: impl Display,
    remedies: &[Remedy],
    verb: &str,
    spell: impl Fn(Remedy) -> String,
) -> String {
    let condition = match remedies {
        [] => return message.to_string(),
        [Remedy::Size(None)] => "if the board has another size, ",
        [Remedy::ZeroBased(true)] => "if these count from 0, ",
        [Remedy::ZeroBased(false)] => "if these count from 1, ",
        [Remedy::OneGame(true)] => "if it is the moves of one game, ",
        [Remedy::ToMove(_)] => "to give the turn yourself, ",
        [_] => "for that, ",
        _ => "",
    };
    format!("{message}; {condition}{verb} {}", remedies.iter().copied().map(spell).join(" or "))
}

impl Options {
    /// These options with `remedy` applied.
    pub const fn with(mut self, remedy: Remedy) -> Options {
        match remedy {
            Remedy::Size(size) => self.size = size,
            Remedy::Rules(rules) => self.rules = Some(rules),
            Remedy::ToMove(side) => self.to_move = Some(side),
            Remedy::Format(format) => self.format = Some(format),
            Remedy::CellOrder(order) => self.cell_order = Some(order),
            Remedy::FirstRow(row) => self.first_row = Some(row),
            Remedy::ZeroBased(truth) => self.zero_based = Some(truth),
            Remedy::OneGame(truth) => self.one_game = Some(truth),
            Remedy::NewestFirst(truth) => self.newest_first = Some(truth),
        }
        self
    }

    /// These options with a [side to move](Options::to_move).
    pub const fn with_to_move(self, to_move: Color) -> Options {
        self.with(Remedy::ToMove(to_move))
    }

    /// Whether the caller says that each line is a position.
    pub(crate) const fn is_by_lines(self) -> bool {
        matches!(self.format, Some(Format::Moves | Format::Scored | Format::Columns | Format::Pons))
    }
}

/// Sizes, rules and colours as users write them.
mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(
        value: &Option<impl Display>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        value.as_ref().map(|value| value.to_string().to_lowercase()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.trim().parse().map_err(Error::custom)).transpose()
    }
}
