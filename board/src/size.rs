use std::{fmt, str::FromStr};

use crate::{Cell, Column, Row};

const MIN_SIDE: usize = 4;
const MAX_BITS: usize = 128;
const MIN_CONNECT: usize = 3;
const MAX_CONNECT: usize = 8;

/// The width and height of a board, and the length of the line that wins on it.
///
/// Width and height are at least 4, and `width * (height + 1)` is at most 128. A line is four
/// discs long unless [`with_connect`](Size::with_connect) says otherwise.
///
/// ```
/// # use connect4_board::Size;
/// let size: Size = "9x7".parse()?;
/// assert_eq!((size.width(), size.height()), (9, 7));
/// assert!(Size::new(12, 12).is_err());
/// assert_eq!("9x7c5".parse(), size.with_connect(5));
/// # Ok::<(), connect4_board::SizeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    width: u8,
    height: u8,
    /// Wider than it need be: every move copies a size, and four bytes copy faster than three.
    connect: u16,
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is shorter than 4.
    #[error("the board is too small: width and height must be at least {MIN_SIDE}")]
    TooSmall,
    /// The board does not fit a bitboard.
    #[error(
        "the board is too large: with one more row it may have at most {MAX_BITS} cells, so 18x6 and 11x10 fit"
    )]
    TooLarge,
    /// The text is not `WIDTHxHEIGHT`.
    #[error("a size is written as width by height, such as 7x6")]
    Malformed,
    /// What follows the `c` of a size is not a number.
    #[error("a line length is written after the size, such as 9x6c5")]
    MalformedConnect,
    /// The line is shorter than 3 or longer than 8.
    #[error("a winning line must be {MIN_CONNECT} to {MAX_CONNECT} discs long")]
    ConnectOutOfRange,
    /// The line is longer than the board is wide or high.
    #[error("a line of {connect} does not fit a board of {width}x{height}")]
    #[non_exhaustive]
    ConnectTooLong {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
        /// The length of the line.
        connect: usize,
    },
}

impl Size {
    /// Seven columns of six rows, and lines of four.
    pub const STANDARD: Size = Size { width: 7, height: 6, connect: 4 };

    /// A board of `width` columns and `height` rows, on which a line of four wins.
    ///
    /// # Errors
    /// If the board is too small or too large.
    pub const fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        if width < MIN_SIDE || height < MIN_SIDE {
            Err(SizeError::TooSmall)
        } else if width.saturating_mul(height.saturating_add(1)) > MAX_BITS {
            Err(SizeError::TooLarge)
        } else {
            Ok(Size { width: width as u8, height: height as u8, ..Size::STANDARD })
        }
    }

    /// The same board, on which a line of `connect` discs wins.
    ///
    /// ```
    /// # use connect4_board::Size;
    /// assert_eq!(Size::new(9, 6)?.with_connect(5)?.to_string(), "9x6c5");
    /// assert!(Size::STANDARD.with_connect(8).is_err());
    /// # Ok::<(), connect4_board::SizeError>(())
    /// ```
    ///
    /// # Errors
    /// If `connect` is not 3 to 8, or is more than both the width and the height.
    pub const fn with_connect(self, connect: usize) -> Result<Size, SizeError> {
        let (width, height) = (self.width(), self.height());
        if connect < MIN_CONNECT || connect > MAX_CONNECT {
            Err(SizeError::ConnectOutOfRange)
        } else if connect > width && connect > height {
            Err(SizeError::ConnectTooLong { width, height, connect })
        } else {
            Ok(Size { connect: connect as u16, ..self })
        }
    }

    /// The number of discs in a line that wins.
    #[inline]
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether `cell` lies on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column().index() < self.width() && cell.row().index() < self.height()
    }

    /// The columns, from the left.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.width()).map(Column::new)
    }

    /// The columns, nearest the centre first, and of two equally near the left one first.
    ///
    /// ```
    /// # use connect4_board::Size;
    /// let numbers: Vec<_> = Size::STANDARD.columns_from_center().map(|c| c.number()).collect();
    /// assert_eq!(numbers, [4, 3, 5, 2, 6, 1, 7]);
    /// ```
    pub fn columns_from_center(
        self,
    ) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        let width = self.width();
        (0..width).map(move |rank| {
            let from_edge = (width - 1 - rank) / 2;
            let on_right = (width - rank) % 2 == 1;
            Column::new(if on_right { width - 1 - from_edge } else { from_edge })
        })
    }

    /// The rows, from the bottom.
    pub fn rows(self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator + Clone {
        (0..self.height()).map(Row::new)
    }

    /// The distance between the bits of neighbouring columns.
    #[inline]
    pub(crate) const fn stride(self) -> usize {
        self.height() + 1
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::STANDARD
    }
}

/// Leaves the length out for lines of four.
impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Size");
        fields.field("width", &self.width).field("height", &self.height);
        if self.connect != Size::STANDARD.connect {
            fields.field("connect", &self.connect);
        }
        fields.finish()
    }
}

/// Writes `7x6` for lines of four, and `9x6c5` for another length.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height, connect } = *self;
        if connect == Size::STANDARD.connect {
            f.pad(&format!("{width}x{height}"))
        } else {
            f.pad(&format!("{width}x{height}c{connect}"))
        }
    }
}

/// Reads `7x6` or `9x6c5`: the width, the height, and the length of a line if it is not four.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (width, rest) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Malformed);
        let Some((height, connect)) = rest.split_once(['c', 'C']) else {
            return Size::new(side(width)?, side(rest)?);
        };
        let size = Size::new(side(width)?, side(height)?)?;
        size.with_connect(connect.trim().parse().map_err(|_| SizeError::MalformedConnect)?)
    }
}
