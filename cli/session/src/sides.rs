//! A pair of values, one for each colour.

use std::ops::{Index, IndexMut};

use connect4_rules::Color;
use serde::{Deserialize, Serialize};

/// One value for each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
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

impl<T> Index<Color> for Sides<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        if color == Color::Red { &self.red } else { &self.yellow }
    }
}

impl<T> IndexMut<Color> for Sides<T> {
    fn index_mut(&mut self, color: Color) -> &mut T {
        if color == Color::Red { &mut self.red } else { &mut self.yellow }
    }
}
