//! What the caller knows about an input.

use connect4_formats_core::options::{self, CellOrder, Format};
use connect4_rules::{Color, Size};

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
pub struct Options(pub(crate) options::Options);

impl Options {
    /// The size of the board, where the input does not show it. The default is 7x6. A size with a
    /// line length other than four also does the work of [`with_connect`](Options::with_connect).
    pub const fn with_size(self, size: Size) -> Options {
        let sized = Options(options::Options { size: Some(size), ..self.0 });
        if size.connect() == Size::STANDARD.connect() {
            sized
        } else {
            sized.with_connect(size.connect())
        }
    }

    /// The length of a winning line. An input that clearly states another is refused. The default
    /// is the length that the input states, or else four.
    pub const fn with_connect(self, connect: usize) -> Options {
        Options(options::Options { connect: Some(connect), ..self.0 })
    }

    /// The side to move. A board whose counts contradict it is refused. With moves, it chooses the
    /// colours.
    pub const fn with_to_move(self, to_move: Color) -> Options {
        Options(options::Options { to_move: Some(to_move), ..self.0 })
    }

    /// The side that began, which settles whose turn it is in every position of an input. A
    /// position that the other side must have begun is refused. With moves, it chooses the colours.
    pub const fn with_starter(self, starter: Color) -> Options {
        Options(options::Options { starter: Some(starter), ..self.0 })
    }

    /// The form of the input.
    pub const fn with_format(self, format: Format) -> Options {
        Options(options::Options { format: Some(format), ..self.0 })
    }

    /// The order of the cells in an array.
    pub const fn with_cell_order(self, order: CellOrder) -> Options {
        Options(options::Options { cell_order: Some(order), ..self.0 })
    }

    /// The input holds moves whose columns count from 0.
    pub const fn zero_based(self) -> Options {
        Options(options::Options { is_zero_based: true, ..self.0 })
    }

    /// The lines, rows or items of the input are the moves of one game.
    pub const fn one_game(self) -> Options {
        Options(options::Options { is_one_game: true, ..self.0 })
    }
}
