use std::{fmt, str::FromStr};

use crate::{Cell, Column, Row};

const MIN_SIDE: usize = 4;
const MAX_BITS: usize = 128;

/// The width and height of a board.
///
/// Both are at least 4, and `width * (height + 1)` is at most 128.
///
/// ```
/// # use connect4_board::Size;
/// let size: Size = "9x7".parse()?;
/// assert_eq!((size.width(), size.height()), (9, 7));
/// assert!(Size::new(12, 12).is_err());
/// # Ok::<(), connect4_board::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// Why there is no such [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is shorter than 4.
    #[error("the board is too small: width and height must be at least {MIN_SIDE}")]
    TooSmall,
    /// The board does not fit a bitboard.
    #[error("the board is too large: width * (height + 1) must be at most {MAX_BITS}")]
    TooLarge,
    /// The text is not `WIDTHxHEIGHT`.
    #[error("a size is written as width by height, such as 7x6")]
    Malformed,
}

impl Size {
    /// Seven columns of six rows.
    pub const STANDARD: Size = Size { width: 7, height: 6 };

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If the board is too small or too large.
    pub const fn new(width: usize, height: usize) -> Result<Size, SizeError> {
        if width < MIN_SIDE || height < MIN_SIDE {
            Err(SizeError::TooSmall)
        } else if width.saturating_mul(height.saturating_add(1)) > MAX_BITS {
            Err(SizeError::TooLarge)
        } else {
            Ok(Size { width: width as u8, height: height as u8 })
        }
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

/// Writes `7x6`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.width, self.height))
    }
}

/// Reads `7x6`: the width, then the height.
impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Malformed);
        Size::new(side(width)?, side(height)?)
    }
}
