//! Columns as numbers, in the base that a front end picks.

use connect4_rules::{Column, Move, Size};
use serde::{Serialize, Serializer};

/// The base of columns in Python and JavaScript.
pub const FROM_ZERO: usize = 0;
/// The base of columns in the command line's JSON.
pub const FROM_ONE: usize = 1;

/// A column in an answer. It is serialized as a number, and the leftmost column is `BASE`. In PopOut it stands
/// for any move: the pops follow the columns, and the draw comes last.
///
/// ```
/// # use connect4_rules::Column;
/// # use connect4_session::{ColumnNumber, FROM_ONE, FROM_ZERO};
/// let center = Column::new(3);
/// assert_eq!(serde_json::to_string(&ColumnNumber::<FROM_ZERO>(center))?, "3");
/// assert_eq!(serde_json::to_string(&ColumnNumber::<FROM_ONE>(center))?, "4");
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number"))]
#[cfg_attr(
    feature = "schema",
    derive(schemars::JsonSchema),
    schemars(
        with = "usize",
        inline,
        description = "A column, counted from the left. In PopOut the pops follow the columns, and then the draw"
    )
)]
pub struct ColumnNumber<const BASE: usize>(pub Column);

impl<const BASE: usize> ColumnNumber<BASE> {
    /// The number of `chosen` on a board of `size`.
    pub const fn of(size: Size, chosen: Move) -> Self {
        ColumnNumber(Column::new(chosen.index(size)))
    }
}

impl<const BASE: usize> Serialize for ColumnNumber<BASE> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.index() + BASE).serialize(serializer)
    }
}
