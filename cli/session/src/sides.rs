//! A pair of values, one for each colour.

use connect4_rules::Color;
use serde::Serialize;

/// One value for each colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sides<T> {
    /// Red's value.
    pub red: T,
    /// Yellow's value.
    pub yellow: T,
}

impl<T> Sides<T> {
    /// The `value` of each colour.
    pub fn from_fn(value: impl Fn(Color) -> T) -> Sides<T> {
        Sides { red: value(Color::Red), yellow: value(Color::Yellow) }
    }
}
