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
    /// [`Options::with_size`], with this size if one is likely.
    Size(Option<Size>),
    /// [`Options::with_to_move`].
    ToMove(Color),
    /// [`Options::with_format`].
    Format(Format),
    /// [`Options::with_cell_order`].
    CellOrder(CellOrder),
    /// [`Options::zero_based`].
    ZeroBased,
    /// [`Options::one_game`].
    OneGame,
}

/// How to read an input. By default, everything is worked out from the input itself.
///
/// ```
/// # use connect4_formats::{Options, read};
/// let options = Options::default().with_size("9x7".parse()?).zero_based();
/// assert_eq!(read("0 8 8", options)?.game().to_string(), "199");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Options {
    pub(crate) size: Option<Size>,
    pub(crate) to_move: Option<Color>,
    pub(crate) format: Option<Format>,
    pub(crate) cell_order: Option<CellOrder>,
    pub(crate) is_zero_based: bool,
    pub(crate) is_one_game: bool,
}

impl Options {
    /// The size of the board, where the input does not show it. The default is 7x6.
    pub const fn with_size(self, size: Size) -> Options {
        Options { size: Some(size), ..self }
    }

    /// The side to move. A board whose counts contradict it is refused. With moves, it chooses the
    /// colours.
    pub const fn with_to_move(self, to_move: Color) -> Options {
        Options { to_move: Some(to_move), ..self }
    }

    /// The form of the input.
    pub const fn with_format(self, format: Format) -> Options {
        Options { format: Some(format), ..self }
    }

    /// The order of the cells in an array.
    pub const fn with_cell_order(self, order: CellOrder) -> Options {
        Options { cell_order: Some(order), ..self }
    }

    /// The input holds moves whose columns count from 0.
    pub const fn zero_based(self) -> Options {
        Options { is_zero_based: true, ..self }
    }

    /// The lines, rows or items of the input are the moves of one game.
    pub const fn one_game(self) -> Options {
        Options { is_one_game: true, ..self }
    }

    /// Whether nothing is known of the input's form.
    pub(crate) const fn is_form_open(self) -> bool {
        self.format.is_none() && !self.is_zero_based && !self.is_one_game
    }
}
