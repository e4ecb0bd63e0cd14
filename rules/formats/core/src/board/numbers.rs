//! A short cut for the boards of a data set, which come by the million as matrices of numbers.

use connect4_rules::{Board, Cell, Cells, Column, Row, picture::Legend};

use super::side;
use crate::{context::Context, reading::Read, value::Value};

/// What [`super::cells`] would make of `rows`, without turning each cell into text.
///
/// It is `None` unless the first thing that is tried there succeeds: the board has the expected
/// size, it is legal with its top row first, and its cells are 0, 1, and either -1 or 2.
pub fn read(rows: &[Value], context: &Context) -> Option<Read> {
    let size = context.sizes().ok()?.likeliest;
    let is_layout_open = context.options.cell_order.is_some() || size.width() == size.height();
    if is_layout_open || !context.statements.is_empty() || rows.len() != size.height() {
        return None;
    }
    let [mut ones, mut minus_ones, mut twos] = [Cells::empty(size); 3];
    for (row, cells) in rows.iter().rev().enumerate() {
        let cells = cells.list().filter(|cells| cells.len() == size.width())?;
        for (column, value) in cells.iter().enumerate() {
            let discs = match value {
                Value::Number(0) => continue,
                Value::Number(1) => &mut ones,
                Value::Number(-1) => &mut minus_ones,
                Value::Number(2) => &mut twos,
                _ => return None,
            };
            *discs = discs.with(Cell::new(Column::new(column), Row::new(row)));
        }
    }
    let (yellow, symbol) = match (minus_ones.is_empty(), twos.is_empty()) {
        (false, true) => (minus_ones, "-1"),
        (true, false) => (twos, "2"),
        _ => return None,
    };
    let board = side::check(Board::from_discs(ones, yellow).ok()?).ok()?;
    let legend = Legend { red: Some("1"), yellow: Some(symbol) };
    (!ones.is_empty() && !board.is_full()).then(|| side::read(board, &legend, false, context))
}
