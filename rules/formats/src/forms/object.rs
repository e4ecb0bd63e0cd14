//! Named fields: an object, or a row of a table.

use itertools::Itertools;

use super::{
    Context, Expect, array,
    cells::{self, Cells, MIN_CELLS, MIN_SIDE, ROWS_FROM_TOP, Sides},
    log::Entry,
};
use crate::{
    error::{Error, Result},
    metadata::{self, Claim, Role, stated},
    record::{Base, Found, Record, listed},
    value::{Scalar, Value},
    vocabulary::Key,
};

#[derive(Clone, Copy, Debug)]
pub struct Field<'a> {
    pub key: Key,
    pub name: &'a str,
    pub value: &'a Value,
}

/// The value of the first of `fields` that has `key`.
pub fn get<'a>(fields: &[Field<'a>], key: Key) -> Option<&'a Value> {
    fields.iter().find(|field| field.key == key).map(|field| field.value)
}

pub fn parse_named(fields: &[(String, Value)], context: &Context) -> Vec<Record> {
    let fields = fields.iter().map(|(name, value)| Field { key: Key::of(name), name, value });
    parse(&fields.collect_vec(), context)
}

pub fn parse(fields: &[Field<'_>], context: &Context) -> Vec<Record> {
    let says = |field: &Field<'_>| metadata::of_field(field.key, field.name, field.value);
    let mut context = context.with(fields.iter().flat_map(says));
    let is_step = fields.iter().any(|field| field.key.holds_column());
    let holds = |field: &&Field<'_>| holds_position(field, is_step);
    let mut holders = fields.iter().filter(holds).sorted_by_key(|field| field.key);

    let steps = get(fields, Key::Steps).and_then(Value::list);
    if let Some(records) = steps.and_then(|steps| kaggle(steps, &context)) {
        return records;
    }
    if let Some(found) = by_numbered_keys(fields, &context) {
        context.metadata.extend(holders.filter(|it| it.key <= Key::Moves).flat_map(history));
        return context.one(found);
    }
    if let Some(holder) = holders.next() {
        let others = holders.filter(|field| field.key == Key::Moves);
        context.metadata.extend(others.flat_map(history));
        return position(holder, fields, context);
    }
    let is_list = |field: &&Field<'_>| {
        matches!(field.key, Key::Positions | Key::Height | Key::Width) && !field.value.is_scalar()
    };
    let found = if let Some(list) = fields.iter().find(is_list) {
        return array::parse(list.value, Expect::Anything, &context);
    } else if is_step {
        Ok(Found::Entry(Entry::of_fields(fields, &context)))
    } else if fields.iter().any(|field| field.key.holds_position() && field.value.is_missing()) {
        Err(super::text::missing())
    } else {
        let cause =
            "there is no position here: name its field position, moves, board or observation";
        let fault = fields.iter().find_map(|field| Entry::of_retraction(field.value.text()?));
        Ok(fault.map_or(Found::Nothing(Error::syntax(cause)), Found::Entry))
    };
    context.one(found)
}

/// Some keys have other meanings too, which their values show.
fn holds_position(field: &&Field<'_>, is_step: bool) -> bool {
    let is_count = matches!(field.value, Value::Number(..100));
    let says_something = || !metadata::of_field(field.key, field.name, field.value).is_empty();
    match field.key {
        _ if !field.key.holds_position() || field.value.is_missing() => false,
        Key::Game | Key::State if is_step && field.value.is_scalar() || is_count => false,
        Key::Board if is_count => false,
        Key::Board if matches!(field.value, Value::Object(inner) if inner.len() < MIN_SIDE) => {
            !says_something()
        }
        Key::Board | Key::Game | Key::State if field.value.is_scalar() => !says_something(),
        _ => true,
    }
}

/// The moves of a field that stands beside the position.
fn history(field: &Field<'_>) -> metadata::Metadata {
    let moves = field.value.scalars().map(listed).or_else(|| field.value.scalar());
    let Some(moves) = moves else { return Vec::new() };
    stated([Claim::Moves(moves.clone())], &format!("{}: {moves}", field.name))
}

/// Reads the field that holds the position, by the conventions that the other `fields` show.
fn position(holder: &Field<'_>, fields: &[Field<'_>], mut context: Context) -> Vec<Record> {
    let is_kaggle = holder.key == Key::Board && get(fields, Key::Kaggle).is_some();
    let expect = match holder.key {
        Key::Board => Expect::Board,
        Key::Moves => Expect::Moves,
        _ => Expect::Anything,
    };
    if is_kaggle {
        // The `mark` is no guide to the turn, as a saved episode leaves it stale.
        context.metadata.extend(stated([Claim::Side(Role::Starter, "1".into())], "mark"));
    }
    let mask = get(fields, Key::ActionMask).and_then(Value::scalars).unwrap_or_default();
    let waits = !mask.is_empty() && mask.iter().all(|legal| *legal == Scalar::Number(0));
    let mut records = array::parse(holder.value, expect, &context);
    for record in &mut records {
        if let (Ok(Found::Planes(both)), false) = (&record.found, mask.is_empty()) {
            record.found = Ok(both[1].clone());
        }
        match &mut record.found {
            Ok(Found::Cells(cells)) if is_kaggle && cells.inner.is_none() => {
                cells.layouts = &[ROWS_FROM_TOP];
            }
            Ok(Found::Cells(cells)) if get(fields, Key::OpenSpiel).is_some() => {
                cells.usual = Some(cells::ROWS_FROM_BOTTOM);
            }
            Ok(Found::Cells(cells @ Cells { sides: Sides::Observer { .. }, .. }))
                if !mask.is_empty() =>
            {
                (cells.sides, cells.usual) = (Sides::Observer { waits }, Some(ROWS_FROM_TOP));
            }
            Ok(Found::Moves(_, base)) if holder.key == Key::InformationState => *base = Base::Zero,
            _ => {}
        }
    }
    records
}

/// Whether the headings or keys name the cells of a board, or the moves of a game one by one.
pub fn are_numbered(keys: impl Iterator<Item = Key> + Clone) -> bool {
    let is_cell = |key: &Key| matches!(key, Key::Cell(..) | Key::RowCell(..) | Key::Nth(_));
    keys.clone().filter(is_cell).count() >= MIN_CELLS
        || [1, 2].iter().all(|&number| keys.clone().contains(&Key::NthMove(number)))
}

/// A position that has a field for each of its cells, rows, columns or moves.
fn by_numbered_keys(fields: &[Field<'_>], context: &Context) -> Option<Result<Found>> {
    if fields.iter().all(|field| field.key < Key::Cell(0, 0) || field.key == Key::Unknown) {
        return None;
    }
    let sorted = |is_kind: fn(Key) -> bool| {
        let kind = fields.iter().filter(|field| is_kind(field.key));
        kind.sorted_by_key(|field| field.key).collect_vec()
    };
    let named = sorted(|key| matches!(key, Key::Cell(..)));
    let indexed = sorted(|key| matches!(key, Key::RowCell(..)));
    let listed = sorted(|key| matches!(key, Key::Nth(_)));
    let cells = if named.len() >= MIN_CELLS {
        rectangle(&named).map(|cells| Cells { usual: Some(cells::COLUMNS_FROM_BOTTOM), ..cells })
    } else if indexed.len() >= MIN_CELLS {
        rectangle(&indexed).map(|cells| Cells { layouts: cells::BY_ROWS, ..cells })
    } else if let Some(cells) = scalars(&listed).filter(|cells| cells.len() >= MIN_CELLS) {
        // The cells may be followed by a label that has a number for its heading too.
        return array::flat(&cells, Expect::Board, context);
    } else {
        let rows = sorted(|key| matches!(key, Key::NthRow(_)));
        let columns = sorted(|key| matches!(key, Key::NthColumn(_)));
        let lists =
            [(rows, cells::BY_ROWS), (columns, cells::BY_COLUMNS), (listed, cells::ANY_LAYOUT)]
                .into_iter();
        let mut lists = lists.filter(|(lists, _)| lists.len() >= MIN_SIDE);
        let Some((lists, layouts)) = lists.find(|(lists, _)| scalars(lists).is_none()) else {
            return moves(fields, sorted(|key| matches!(key, Key::NthMove(_))));
        };
        let lists = Value::List(lists.iter().map(|field| field.value.clone()).collect());
        match array::parse(&lists, Expect::Board, context).into_iter().exactly_one().ok()?.found {
            Ok(Found::Cells(cells)) if cells.layouts == cells::ANY_LAYOUT => {
                Ok(Cells { layouts, ..cells })
            }
            found => return Some(found),
        }
    };
    Some(cells.map(Found::Cells))
}

fn scalars<'a>(fields: &[&Field<'a>]) -> Option<Vec<Scalar<'a>>> {
    fields.iter().map(|field| field.value.as_scalar()).collect()
}

/// Cells whose sorted keys have two coordinates. A stray key such as `p1` is the user's own.
fn rectangle(fields: &[&Field<'_>]) -> Result<Cells> {
    let place = |field: &Field<'_>| match field.key {
        Key::Cell(outer, inner) | Key::RowCell(outer, inner) => (outer, inner),
        _ => unreachable!("the keys are those of cells"),
    };
    let lists = fields.chunk_by(|a, b| place(a).0 == place(b).0);
    let lists = lists.filter(|list| list.len() >= MIN_SIDE).collect_vec();
    let (outer, inner) = place(fields[0]);
    let is_in_place = |(i, list): (u8, &&[&Field<'_>])| {
        list.iter().zip(inner..=u8::MAX).all(|(field, j)| place(field) == (i, j))
    };
    let cells = lists.iter().map(|list| scalars(list)).collect::<Option<Vec<_>>>();
    match cells.filter(|_| (outer..=u8::MAX).zip(&lists).all(is_in_place)) {
        Some(cells) => Cells::of_lists(&cells, "the column or row"),
        None => Err(Error::board("a cell is missing, or is given twice")),
    }
}

/// A game with a field for each move. A short game leaves the last ones empty.
fn moves(fields: &[Field<'_>], mut moves: Vec<&Field<'_>>) -> Option<Result<Found>> {
    if !are_numbered(moves.iter().map(|field| field.key))
        || fields.iter().any(|field| holds_position(&field, false) && field.key < Key::Moves)
    {
        return None;
    }
    while moves.pop_if(|field| field.value.is_missing()).is_some() {}
    match &scalars(&moves)?[..] {
        [] => Some(Err(super::text::missing())),
        moves => array::flat(moves, Expect::Moves, &Context::default()),
    }
}

/// Reads `items` if they are the steps of a Kaggle episode, or the two agents at one step.
///
/// An `action` of 0 may be a move or the agent that waited, so only the boards are trusted.
pub fn kaggle(items: &[Value], context: &Context) -> Option<Vec<Record>> {
    let board = |step: &[Value]| match step {
        [first @ Value::Object(fields), second] if second.get("status").is_some() => {
            first.get("observation")?.get("board")?;
            parse_named(fields, context).pop()
        }
        _ => None,
    };
    if let Some(record) = board(items) {
        return Some(vec![record]);
    }
    let steps: Vec<_> = items.iter().map(|step| board(step.list()?)).collect::<Option<_>>()?;
    let metadata = steps.first()?.metadata.clone();
    let cells = steps.into_iter().enumerate().map(|(number, step)| match step.found {
        Ok(Found::Cells(cells)) => Ok(cells.laid_out(&[ROWS_FROM_TOP])),
        Ok(_) => Err(Error::syntax(format!("step {number} has no board"))),
        Err(error) => Err(error.within(format!("step {number}"))),
    });
    Some(vec![Record::new(cells.try_collect().map(Found::Episode), metadata)])
}
