//! The cells of a board in the order in which they were written, whatever their symbols.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use itertools::Itertools;

use crate::{
    CellOrder, FirstRow,
    error::{Error, Result, quote},
    plain::{plain, whole_number},
    value::Scalar,
    vocabulary::Meaning,
};

pub type Layout = (CellOrder, FirstRow);

pub const ROWS_FROM_TOP: Layout = (CellOrder::Rows, FirstRow::Top);
pub const ROWS_FROM_BOTTOM: Layout = (CellOrder::Rows, FirstRow::Bottom);
pub const COLUMNS_FROM_BOTTOM: Layout = (CellOrder::Columns, FirstRow::Bottom);
pub const COLUMNS_FROM_TOP: Layout = (CellOrder::Columns, FirstRow::Top);
pub const BY_ROWS: &[Layout] = &[ROWS_FROM_TOP, ROWS_FROM_BOTTOM];
pub const BY_COLUMNS: &[Layout] = &[COLUMNS_FROM_BOTTOM, COLUMNS_FROM_TOP];
pub const ANY_LAYOUT: &[Layout] =
    &[ROWS_FROM_TOP, ROWS_FROM_BOTTOM, COLUMNS_FROM_BOTTOM, COLUMNS_FROM_TOP];

/// The cells of the smallest board.
pub const MIN_CELLS: usize = 16;
/// The fewest rows or columns of a board.
pub const MIN_SIDE: usize = 4;

#[derive(Clone, Debug)]
pub struct Cells {
    /// Each symbol, and a bit for each place that has it.
    pub symbols: ArrayVec<(Cow<'static, str>, u128), 3>,
    pub len: usize,
    /// The length of the rows or columns, unless the list is flat.
    pub inner: Option<usize>,
    /// The layouts that the form allows.
    pub layouts: &'static [Layout],
    /// The layout that the form has by convention.
    pub usual: Option<Layout>,
    pub sides: Sides,
}

/// What a form says about whose the discs are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// Only the symbols tell.
    Symbols,
    /// The picture is in one of our own styles, which say so if yellow began.
    Ours,
    /// The first plane is the observer's, who is to move unless it waits.
    Observer { waits: bool },
    /// The first plane is the starter's.
    StarterFirst,
    /// The planes come in either order.
    Planes,
}

impl Cells {
    /// Cells in lists of the length `inner`, or in a flat list.
    pub fn new<'a>(
        cells: impl Iterator<Item = Scalar<'a>> + Clone,
        inner: Option<usize>,
    ) -> Result<Cells> {
        // Most cells repeat a spelling, so each spelling is made a symbol only once.
        let mut spellings: ArrayVec<(Scalar, u128), 16> = ArrayVec::new();
        let mut len = 0;
        for cell in cells.clone() {
            let bit = 1u128.checked_shl(len).ok_or_else(|| too_many(cells.clone().count()))?;
            if !add(&mut spellings, cell, bit) {
                return Err(fourth_symbol(cells, inner));
            }
            len += 1;
        }
        let mut symbols: ArrayVec<(Cow<'static, str>, u128), 3> = ArrayVec::new();
        for (spelling, bits) in spellings {
            let symbol = symbol(spelling);
            if symbol == "?" || !add(&mut symbols, symbol, bits) {
                return Err(fourth_symbol(cells, inner));
            }
        }
        let len = len as usize;
        Ok(Cells { symbols, len, inner, layouts: ANY_LAYOUT, usual: None, sides: Sides::Symbols })
    }

    /// Lists that must be of one length. An error calls each a `noun`.
    pub fn of_lists(lists: &[Vec<Scalar>], noun: &str) -> Result<Cells> {
        let usual = usual_length(lists.iter().map(Vec::len));
        if let Some((number, odd)) = (1..).zip(lists).find(|(_, list)| list.len() != usual) {
            return Err(ragged(format_args!("{noun} {number}"), odd.len(), usual));
        }
        Cells::new(lists.iter().flatten().copied(), Some(usual))
    }

    /// The form allows only these layouts, and the first is its convention.
    pub const fn laid_out(mut self, layouts: &'static [Layout]) -> Cells {
        (self.layouts, self.usual) = (layouts, layouts.first().copied());
        self
    }
}

/// Adds `places` to those of `symbol`, unless it is new and there is no room for it.
fn add<T: PartialEq, const N: usize>(
    all: &mut ArrayVec<(T, u128), N>,
    symbol: T,
    places: u128,
) -> bool {
    match all.iter().position(|(other, _)| *other == symbol) {
        Some(index) => all[index].1 |= places,
        None => return all.try_push((symbol, places)).is_ok(),
    }
    true
}

/// The one spelling of a cell's symbol: `X`, `'x'`, `_X_` and `XXX` are all `x`, and `1.0` is `1`.
pub fn symbol(cell: Scalar<'_>) -> Cow<'static, str> {
    let text = match cell {
        Scalar::Number(number @ -1..=2) => {
            return ["-1", "0", "1", "2"][(number + 1) as usize].into();
        }
        Scalar::Number(number) => return number.to_string().into(),
        Scalar::Text(text) => plain(text).replace("&nbsp;", " ").to_lowercase(),
    };
    let text = text.trim();
    let text = text.strip_prefix(':').map_or(text, |name| name.trim_end_matches(':'));
    let bare = text.trim_matches(|c: char| c.is_whitespace() || "'\"`()[]\u{fe0f}".contains(c));
    let undecorated = Some(bare.trim_matches(['_', '*'])).filter(|rest| !rest.is_empty());
    let text = undecorated.unwrap_or(bare);
    match (whole_number(text), text.chars().all_equal_value()) {
        (Some(number), _) => number.to_string().into(),
        (_, Ok(only)) => only.to_string().into(),
        _ => text.to_owned().into(),
    }
}

/// Whether `cells` have few enough symbols to be a board, of which one may be damaged.
pub fn has_few_symbols<'a>(cells: impl Iterator<Item = Scalar<'a>>) -> bool {
    let counts = cells.map(symbol).counts();
    let total: usize = counts.values().sum();
    counts.len() <= 3 || counts.len() == 4 && total > 20 && counts.values().contains(&1)
}

/// Whether `symbol` is one that usually stands for an empty cell.
pub fn is_usually_empty(symbol: &str) -> bool {
    Meaning::of(symbol) <= Meaning::Empty
}

/// The most common of `lengths`. A tie goes to the longer.
pub fn usual_length(lengths: impl Iterator<Item = usize>) -> usize {
    lengths.counts().into_iter().map(|(length, count)| (count, length)).max().unwrap_or_default().1
}

pub fn ragged(row: impl std::fmt::Display, cells: usize, usual: usize) -> Error {
    let fault = if cells < usual { "short" } else { "long" };
    let cause = format!("{row} is too {fault}: it has {cells} cells, and the others have {usual}");
    Error::board(cause)
}

fn too_many(count: usize) -> Error {
    Error::size(format!("{count} cells are more than any board has"))
}

/// Names the rarest of too many symbols, and where it stands if the top row comes first.
fn fourth_symbol<'a>(cells: impl Iterator<Item = Scalar<'a>>, inner: Option<usize>) -> Error {
    let symbols = cells.map(symbol).collect_vec();
    let counts = symbols.iter().counts();
    let rarity = |&(_, symbol): &(usize, &Cow<str>)| {
        (symbol != "?", Meaning::of(symbol) != Meaning::Unknown, counts[symbol])
    };
    let (at, odd) = symbols.iter().enumerate().min_by_key(rarity).expect("there are symbols");
    let place = match inner.filter(|&width| width > 0) {
        Some(width) => {
            format!("column {} row {}", at % width + 1, symbols.len() / width - at / width)
        }
        None => format!("cell {}", at + 1),
    };
    let cause = format!(
        "the symbol {} in {place} is not a disc of either side, nor an empty cell",
        quote(odd)
    );
    Error::board(cause)
}
