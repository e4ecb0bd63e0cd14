//! A board as planes of 0 and 1, as a neural network takes it: one plane for each side, and perhaps
//! a third for the empty cells or the turn.

use itertools::Itertools;

use super::cells::{ANY_LAYOUT, Cells, Sides};
use crate::{
    error::{Error, Result},
    value::Scalar,
};

/// The symbols of the two planes, which no caption can name.
pub const NAMES: [&str; 2] = ["the first plane", "the second plane"];

/// Where the planes of an array are.
#[derive(Clone, Copy, Debug)]
pub enum Axis {
    /// One plane follows another.
    First,
    /// Each cell has a value for every plane.
    Last,
}

/// Reads `count` planes with rows or columns of the length `inner`. It is `None` if the values are
/// not those of planes.
pub fn parse(
    values: &[Scalar<'_>],
    count: usize,
    axis: Axis,
    inner: Option<usize>,
) -> Option<Result<Cells>> {
    let len = Some(values.len() / count).filter(|&len| len < 128)?;
    let at = |plane, cell| match axis {
        Axis::First => values[plane * len + cell],
        Axis::Last => values[cell * count + plane],
    };
    let bits = |plane| {
        (0..len).try_fold(0u128, |bits, cell| match at(plane, cell) {
            Scalar::Number(bit @ (0 | 1)) => Some(bits | (bit as u128) << cell),
            Scalar::Text(bit @ ("0" | "1")) => Some(bits | u128::from(bit == "1") << cell),
            _ => None,
        })
    };
    let (all, first, second) = ((1 << len) - 1, bits(0)?, bits(1)?);
    let is_constant = || (0..len).map(|cell| at(2, cell)).all_equal();
    let (discs, sides) = if count == 2 {
        ([first, second], Sides::Observer { waits: false })
    } else if let Some(discs) = bits(2).and_then(|third| one_hot([first, second, third], all)) {
        // OpenSpiel has the starter's plane first, but the other's if the tensor is egocentric.
        (discs, Sides::Planes)
    } else if is_constant() {
        // The first plane may be the starter's or the mover's, which agree on the starter's turn.
        let is_starters_turn = matches!(at(2, 0), Scalar::Number(0 | 1));
        ([first, second], if is_starters_turn { Sides::StarterFirst } else { Sides::Planes })
    } else {
        return None;
    };
    if discs[0] & discs[1] != 0 {
        let cause = "a cell is set in both planes; give each disc to one side";
        return Some(Err(Error::board(cause)));
    }
    let symbols = [("", all & !discs[0] & !discs[1]), (NAMES[0], discs[0]), (NAMES[1], discs[1])];
    let symbols = symbols.map(|(name, places)| (name.into(), places)).into();
    Some(Ok(Cells { symbols, len, inner, layouts: ANY_LAYOUT, usual: None, sides }))
}

/// The planes of the two sides, if each cell is set in just one of three.
fn one_hot([a, b, c]: [u128; 3], all: u128) -> Option<[u128; 2]> {
    let is_one_hot = a | b | c == all && a & b | a & c | b & c == 0;
    let are_level = |[x, y]: &[u128; 2]| x.count_ones().abs_diff(y.count_ones()) <= 1;
    is_one_hot.then(|| [[a, b], [b, c], [a, c]].into_iter().find(are_level).unwrap_or([a, b]))
}
