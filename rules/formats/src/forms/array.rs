//! A list: moves, the cells of a board, planes, a log, or several positions.

use itertools::Itertools;

use super::{
    Context, Expect,
    cells::{self, Cells, MIN_CELLS, MIN_SIDE, Sides, has_few_symbols},
    log, object, picture,
    planes::{self, Axis},
    sentence, text,
};
use crate::{
    Format, Remedy,
    error::{Error, Result},
    metadata,
    record::{Base, Found, Record, listed},
    value::{Scalar, Value},
    vocabulary::{Key, Meaning},
};

/// The widest board has so many columns.
const MAX_COLUMN: i64 = 25;
/// The tallest board has so many rows.
pub const MAX_SIDE: usize = 31;

/// The records of `value`.
pub fn parse(value: &Value, expect: Expect, context: &Context) -> Vec<Record> {
    if let Some(found) = array(value, expect, context) {
        return context.one(found);
    }
    match value {
        Value::Game(game) => context.one(Ok(Found::Game((**game).clone()))),
        Value::Object(fields) => object::parse_named(fields, context),
        Value::Text(text) => text::parse_field(text, expect, context),
        Value::Number(number) => text::parse_field(&number.to_string(), expect, context),
        Value::Null => context.one(Err(text::missing())),
        Value::Bool(_) => context.one(Err(Error::syntax("there is no position here"))),
        Value::List(items) => list(items, expect, context),
        Value::Array(shape, numbers) => {
            let numbers = numbers.iter().map(|&number| Value::Number(number.into())).collect();
            list(&Value::nested(shape, numbers), expect, context)
        }
    }
}

/// The one position in an array, unless it has to be taken item by item.
fn array(value: &Value, expect: Expect, context: &Context) -> Option<Result<Found>> {
    // An empty object stands for a list only inside another.
    let (mut shape, values) = value.tensor().filter(|_| !matches!(value, Value::Object(_)))?;
    let values = &values[..];
    let expect = if context.options.format == Some(Format::Grid) { Expect::Board } else { expect };
    // An axis of length 1, such as a batch or a channel, says nothing. Stacks of one disc do.
    let is_stacks = matches!(shape[..], [MIN_SIDE..=MAX_SIDE, 1]) && are_stacks(shape[0], values);
    shape.retain(|&length| length != 1 || is_stacks);
    let cells = match shape[..] {
        [] | [_] => return flat(values, expect, context),
        [MIN_SIDE..=MAX_SIDE, inner @ MIN_SIDE..=MAX_SIDE] if expect != Expect::Moves => {
            let cells = Cells::new(values.iter().copied(), Some(inner));
            let is_board = cells.is_ok() || expect == Expect::Board;
            (is_board || has_few_symbols(values.iter().copied())).then_some(cells)?
        }
        [count @ (2 | 3), MIN_SIDE..=MAX_SIDE, inner @ MIN_SIDE..=MAX_SIDE] => {
            planes::parse(values, count, Axis::First, Some(inner))?
        }
        [MIN_SIDE..=MAX_SIDE, inner @ MIN_SIDE..=MAX_SIDE, count @ (2 | 3)] => {
            let damaged = || Err(Error::syntax("each cell of the planes must be 0 or 1"));
            planes::parse(values, count, Axis::Last, Some(inner)).unwrap_or_else(damaged)
        }
        [_, _, _] if are_planes(&shape, values) => {
            Err(Error::syntax("only two or three planes are read: pass those of the two sides"))
        }
        _ => return None,
    };
    Some(cells.map(|cells| board(cells, context)))
}

/// Whether one of several matrices is no board but a plane: one number that no empty cell has, or
/// the discs of one side.
fn are_planes(shape: &[usize], values: &[Scalar<'_>]) -> bool {
    let is_plane = |plane: &[Scalar<'_>]| {
        let count = |bit| plane.iter().filter(|value| **value == Scalar::Number(bit)).count();
        plane.iter().all_equal() && !matches!(&*cells::symbol(plane[0]), "0" | "-1" | "" | ".")
            || count(0) + count(1) == plane.len() && count(1) > 1 && count(0) > count(1) + 1
    };
    shape[1] * shape[2] >= MIN_CELLS && values.chunks(shape[1] * shape[2]).any(is_plane)
}

/// In a call, an array has the top row first, as those that we return have. Planes that may be
/// OpenSpiel's, which have the bottom row first, have no convention.
fn board(cells: Cells, context: &Context) -> Found {
    let has_convention = context.is_live && cells.sides != Sides::Planes;
    Found::Cells(Cells { usual: has_convention.then_some(cells::ROWS_FROM_TOP), ..cells })
}

/// A flat list of cells, planes or moves.
pub fn flat(values: &[Scalar<'_>], expect: Expect, context: &Context) -> Option<Result<Found>> {
    let area = context.size().area();
    if expect != Expect::Moves && (values.len() >= MIN_CELLS || expect == Expect::Board) {
        let count = (2..=3).find(|count| count * area == values.len());
        if let Some(planes) = count.and_then(|count| flat_planes(values, count, context)) {
            return Some(planes);
        }
        let cells = Cells::new(values.iter().copied(), None);
        // A game in three columns cannot fill a board, so so many values are never moves.
        let most_moves = (3 * context.size().height()).min(area - 1);
        if expect == Expect::Board
            || !values.iter().all(is_move) && cells.is_ok()
            || values.len() > most_moves && has_few_symbols(values.iter().copied())
        {
            return Some(cells.map(|cells| board(cells, context)));
        }
    }
    if values.contains(&Scalar::Text("")) && values.iter().any(is_move) {
        return Some(Err(Error::moves("a move of the list is missing")));
    }
    let is_game = |value: &Scalar<'_>| value.number() > Some(MAX_COLUMN);
    let is_number = |value: &Scalar<'_>| matches!(value, Scalar::Number(_));
    if let [only] = values
        && context.is_live
        && is_game(only)
    {
        let cause = format!("there is no column {only}; give a string of moves as text");
        return Some(Err(Error::moves(cause)));
    }
    let are_moves =
        values.iter().all(is_move) || values.iter().any(is_number) && !values.iter().all(is_game);
    let base =
        if context.is_live && values.iter().all(is_number) { Base::Zero } else { Base::Open };
    are_moves.then(|| Ok(Found::Moves(format!("[{}]", values.iter().join(",")), base)))
}

/// Flat planes follow each other, or interleave as PettingZoo's do.
fn flat_planes(values: &[Scalar<'_>], count: usize, context: &Context) -> Option<Result<Found>> {
    let read = |axis| Some(planes::parse(values, count, axis, None)?.map(|it| board(it, context)));
    match (read(Axis::First), read(Axis::Last)) {
        (Some(Ok(first)), Some(Ok(last))) => Some(Ok(Found::Planes(Box::new([first, last])))),
        (Some(Err(_)) | None, Some(Ok(only))) => Some(Ok(only)),
        (first, last) => first.or(last),
    }
}

/// Whether `value` is a column, a letter or a cell.
pub fn is_move(value: &Scalar<'_>) -> bool {
    match value {
        Scalar::Number(number) => (0..=MAX_COLUMN).contains(number),
        Scalar::Text(text) => text::is_one_move(text.trim()),
    }
}

/// A list that is no array of one position.
fn list(items: &[Value], expect: Expect, context: &Context) -> Vec<Record> {
    if let Some(records) = object::kaggle(items, context) {
        return records;
    }
    match items {
        [only] => return parse(only, expect, context),
        // A state is often a pair of the board and a player.
        [board @ Value::List(cells), player] if player.is_scalar() && cells.len() >= MIN_SIDE => {
            let context = context.with(metadata::of_field(Key::Player, "player", player));
            return parse(board, Expect::Anything, &context);
        }
        _ => {}
    }
    if let Some(lists) = items.iter().map(Value::scalars).collect::<Option<Vec<_>>>() {
        let all = lists.concat();
        let is_ragged = lists.iter().filter(|list| list.len() >= MIN_SIDE).count() >= MIN_SIDE
            && lists.iter().all(|list| list.len() < MIN_CELLS)
            && has_few_symbols(all.iter().copied());
        if expect != Expect::Moves && are_stacks(lists.len(), &all) {
            return context.one(stacks(&lists, context));
        } else if expect != Expect::Moves && is_ragged {
            return context.one(Cells::of_lists(&lists, "list").map(|cells| board(cells, context)));
        }
        let are_positions = expect != Expect::Moves && all.iter().all(is_move);
        if let Some(columns) = log::column_of_tuples(&lists).filter(|_| !are_positions) {
            return context.one(Ok(Found::Moves(listed(columns), Base::Open)));
        }
    }
    if let Some(texts) = items.iter().map(Value::text).collect::<Option<Vec<_>>>() {
        if let Some(entries) = sentence::of_list(&texts) {
            let records = entries.into_iter().map(|entry| context.record(Ok(Found::Entry(entry))));
            return log::joined(records.collect(), context);
        } else if let Some(record) = picture::of_strings(&texts, context) {
            return vec![record];
        }
    }
    let numbered = |(number, item)| {
        let records = parse(item, Expect::Anything, context).into_iter();
        records.map(move |record| Record { item: Some(number), ..record })
    };
    log::joined((1..).zip(items).flat_map(numbered).collect(), context)
}

/// Whether so many lists with these `discs` are the columns of a board, without their empty cells.
fn are_stacks(lists: usize, discs: &[Scalar<'_>]) -> bool {
    let symbols = discs.iter().copied().map(cells::symbol).unique().take(3).collect_vec();
    let is_disc = |symbol: &str| {
        symbol == "0" || Meaning::of(symbol) > Meaning::Empty && !matches!(symbol.parse(), Ok(3..))
    };
    (MIN_SIDE..=MAX_COLUMN as usize).contains(&lists)
        && symbols.len() <= 2
        && symbols.iter().all(|it| is_disc(it))
}

fn stacks(stacks: &[Vec<Scalar<'_>>], context: &Context) -> Result<Found> {
    let (size, height) = (context.size(), context.size().height());
    if stacks.len() != size.width() || stacks.iter().any(|stack| stack.len() > height) {
        let cause = format!("these {} stacks of discs do not fit a {size} board", stacks.len());
        return Err(Error::size(cause).with([Remedy::Size(None)]));
    }
    let cells =
        stacks.iter().flat_map(|it| it.iter().copied().pad_using(height, |_| Scalar::Text("")));
    Ok(Found::Cells(Cells::new(cells, Some(height))?.laid_out(&[cells::COLUMNS_FROM_BOTTOM])))
}
