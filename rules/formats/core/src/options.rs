//! What the caller knows about an input.

use connect4_rules::{Color, Size};

/// A form of input, for when it should not be recognised from the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellOrder {
    /// Row by row.
    Rows,
    /// Column by column.
    Columns,
}

/// An option that would settle a doubt or fix an error. A front end words it as a flag, an
/// argument or a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// `Options::with_size`, with this size if one is likely.
    Size(Option<Size>),
    /// `Options::with_connect`.
    Connect(usize),
    /// `Options::with_to_move`.
    ToMove(Color),
    /// `Options::with_format`.
    Format(Format),
    /// `Options::with_cell_order`.
    CellOrder(CellOrder),
    /// `Options::zero_based`.
    ZeroBased,
    /// `Options::one_game`.
    OneGame,
}

/// `connect4_formats::Options` describes each of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub size: Option<Size>,
    pub connect: Option<usize>,
    pub to_move: Option<Color>,
    pub starter: Option<Color>,
    pub format: Option<Format>,
    pub cell_order: Option<CellOrder>,
    pub is_zero_based: bool,
    pub is_one_game: bool,
}

impl Options {
    /// The side that the caller says is to move in a position of so many `discs`.
    pub fn side_to_move(self, discs: usize) -> Option<Color> {
        let after = |side: Color| if discs.is_multiple_of(2) { side } else { side.opponent() };
        self.to_move.or(self.starter.map(after))
    }

    /// Whether nothing is known of the input's form.
    pub const fn is_form_open(self) -> bool {
        self.format.is_none() && !self.is_zero_based && !self.is_one_game
    }
}
