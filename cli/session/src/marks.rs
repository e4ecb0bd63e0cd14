//! The coach's marks, as a picture takes them and as programs read them.

use connect4_coach::Mark;
use connect4_messages::{Message, list, message};
use connect4_rules::{Cell, Color};
use itertools::chain;
use serde::Serialize;

use crate::{ColumnNumber, words::side};

/// What to draw on a board, in the form that `Picture` of `connect4-render` takes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The cells that count for a side.
    pub cells: Vec<(Cell, Color)>,
    /// Each line's ends, and its side.
    pub lines: Vec<(Cell, Cell, Color)>,
    /// Each move's number, cell and side.
    pub moves: Vec<(usize, Cell, Color)>,
}

impl From<&[Mark]> for Marks {
    fn from(list: &[Mark]) -> Marks {
        let mut marks = Marks::default();
        for &mark in list {
            match mark {
                Mark::Cell { cell, color } => marks.cells.push((cell, color)),
                Mark::Line { from, to, color } => marks.lines.push((from, to, color)),
                Mark::Move { number, cell, color } => marks.moves.push((number, cell, color)),
            }
        }
        marks
    }
}

impl Marks {
    /// What the signs of a board in text mean, for the kinds of mark that there are.
    pub fn legend(&self) -> Option<Message> {
        let signs = chain!(
            self.cells.first().map(|_| message!("legend-cells")),
            self.lines.first().map(|_| message!("legend-lines")),
            self.moves.first().map(|_| message!("legend-moves"))
        );
        let signs = list::join(signs, |first, second| message!("legend-pair", first, second));
        (*self != Marks::default()).then(|| message!("legend", signs))
    }

    /// The marks for programs.
    pub fn answers<const BASE: usize>(&self) -> Vec<MarkAnswer<BASE>> {
        let cells = self
            .cells
            .iter()
            .map(|&(cell, color)| MarkAnswer::Cell { side: side(color), cell: cell.into() });
        let lines = self.lines.iter().map(|&(from, to, color)| MarkAnswer::Line {
            side: side(color),
            from: from.into(),
            to: to.into(),
        });
        let moves = self.moves.iter().map(|&(number, cell, color)| MarkAnswer::Move {
            side: side(color),
            number,
            cell: cell.into(),
        });
        chain!(cells, lines, moves).collect()
    }
}

/// One mark, with columns and rows counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum MarkAnswer<const BASE: usize> {
    /// A cell that the reason is about.
    Cell {
        /// The side for which it counts.
        #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
        side: &'static str,
        /// The cell.
        cell: CellAnswer<BASE>,
    },
    /// A line that a side threatens to complete.
    Line {
        /// The side whose line it is.
        #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
        side: &'static str,
        /// One end.
        from: CellAnswer<BASE>,
        /// The other end.
        to: CellAnswer<BASE>,
    },
    /// One of the first moves of the reason's line.
    Move {
        /// The side that plays it.
        #[cfg_attr(feature = "typescript", ts(as = "crate::typescript::Side"))]
        side: &'static str,
        /// Its place in the line, from 1.
        number: usize,
        /// Where the disc lands.
        cell: CellAnswer<BASE>,
    },
}

/// A cell, counted from `BASE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CellAnswer<const BASE: usize> {
    /// Its column, from the left.
    pub column: ColumnNumber<BASE>,
    /// Its row, from the bottom.
    pub row: usize,
}

impl<const BASE: usize> From<Cell> for CellAnswer<BASE> {
    fn from(cell: Cell) -> Self {
        CellAnswer { column: ColumnNumber(cell.column()), row: cell.row().index() + BASE }
    }
}
