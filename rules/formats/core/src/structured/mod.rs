//! The positions in a parsed value.
//!
//! `array` and `steps` read the lists that are one position. This module finds such a list, or
//! a text, among the fields of objects and the items of longer lists.

mod array;
pub mod steps;

use connect4_rules::Size;
use itertools::Itertools;

use crate::{
    board::cells::{self, Layout, Sequence},
    context::Context,
    error::{Error, ErrorKind, Note, NoteKind, quote},
    kaggle,
    move_list::{MoveList, Step},
    moves,
    options::Remedy,
    plain::{is_digits, plain},
    reading::{Read, Reading},
    statement::keys,
    text,
    value::{Value, frame},
    words::{is_one_of, squeezed},
};

/// The fields that may hold the position, the most telling first. Beside a board, `moves` may well
/// be the legal ones.
const POSITION_KEYS: [&str; 23] = [
    "position",
    "observation",
    "obs",
    "board",
    "grid",
    "fen",
    "moves",
    "state",
    "pos",
    "cells",
    "boardstate",
    "gameboard",
    "observationtensor",
    "movestring",
    "movesequence",
    "sequence",
    "movelist",
    "movehistory",
    "history",
    "actions",
    "pgn",
    "gamestate",
    "game",
];

/// Moves enough that a field is unlikely to be a count or a number in a list.
pub const TELLING_MOVES: usize = 4;

/// Reads a line or a field, which may hold a value or plain text.
pub fn read_text(text: &str, context: &Context) -> Read {
    match frame::whole(text.trim()) {
        // Strings within strings would get round the limit on nesting.
        Some(_) if context.is_quoted => {
            Err(Error::syntax("the value is quoted twice over; write it as plain JSON"))
        }
        Some(value) => one(&Value::parse(value?)?, context),
        None => text::read(&plain(text), context),
    }
}

/// Every position in `value`.
pub fn all(value: &Value, context: &Context) -> Vec<Read> {
    match value {
        Value::List(items) => match steps::find(items, context) {
            steps::Found::Game(steps, context) => MoveList::read_all(steps, &context),
            found if array::is_collection(items, context) => {
                let read = |(number, item)| {
                    one(item, context).map_err(|error| error.within(format!("item {number}")))
                };
                let mut reads = (1..).zip(items).map(read).collect_vec();
                if let (steps::Found::Doubt, Some(Ok(first))) = (found, reads.first_mut()) {
                    first.notes.push(one_game_or_many("item"));
                }
                reads
            }
            _ => vec![one(value, context)],
        },
        Value::Object(fields) if value.get("steps").is_none() => {
            let is_collection = |(key, value): &&(String, Value)| {
                let is_named = is_one_of(
                    &squeezed(key),
                    "positions games boards data items records results rows",
                );
                is_named && value.list().is_some_and(|items| array::is_collection(items, context))
            };
            match fields
                .iter()
                .find(is_collection)
                .filter(|_| named_fields(fields).next().is_none())
            {
                Some((_, list)) => all(list, &context.with(keys::in_object(fields))),
                None => vec![one(value, context)],
            }
        }
        _ => vec![one(value, context)],
    }
}

pub fn one_game_or_many(record: &str) -> Note {
    let text = format!(
        "each {record} is read as a position, but together they may be the moves of one game"
    );
    Note::new(NoteKind::OneGameOrMany, text).with(Remedy::OneGame)
}

/// The one position in `value`.
pub fn one(value: &Value, context: &Context) -> Read {
    match value {
        Value::Object(fields) => object(value, fields, context),
        Value::List(items) => list(value, items, context),
        Value::Null | Value::Bool(_) => {
            Err(Error::syntax("there is no position here: the empty board is `start`"))
        }
        Value::Number(number) => text::read(&number.to_string(), context),
        Value::Text(text) => match frame::whole(text.trim()).filter(|_| !context.is_quoted) {
            Some(value) => {
                one(&Value::parse(value?)?, &Context { is_quoted: true, ..context.clone() })
            }
            None => read_text(text, context),
        },
    }
}

fn list(value: &Value, items: &[Value], context: &Context) -> Read {
    match items {
        [first, ..] if kaggle::is_step(items) => return one(first, context),
        [first, ..] if first.list().is_some_and(kaggle::is_step) => {
            return kaggle::episode(items, context);
        }
        [only] if !only.is_scalar() => return one(only, context),
        // A state is often a pair of the board and the player.
        [board @ Value::List(_), player] if player.is_scalar() => {
            return one(
                board,
                &context.with(keys::in_field(keys::Topic::of("player"), "player", player)),
            );
        }
        _ => {}
    }
    let array = array::read(value, None, context);
    if array.is_err()
        && let Some((steps, context)) = steps::of_one_game(items, context)
    {
        return MoveList::read_one(steps, &context);
    }
    array
}

/// The fields whose keys say that they may hold a position, the most telling first.
fn named_fields(fields: &[(String, Value)]) -> impl Iterator<Item = &(String, Value)> {
    let rank = |(key, value): &(String, Value)| {
        let key = squeezed(key);
        let is_position = match value {
            Value::Null | Value::Bool(_) => false,
            Value::Text(text) => {
                text.parse::<Size>().is_err() && (key != "game" || text.len() >= TELLING_MOVES)
            }
            Value::Number(_) => key != "game",
            Value::Object(inner) => {
                inner.iter().any(|(_, value)| !matches!(value, Value::Number(..100)))
                    || named_fields(inner).count() > 0
            }
            Value::List(_) => true,
        };
        // A small number is more likely a count, and a word a status, if there is any other field to read.
        let is_unlikely = matches!(value, Value::Number(..100))
            || key == "state"
                && matches!(value, Value::Text(text) if text.len() < 16 && !is_digits(text));
        Some((
            is_unlikely,
            POSITION_KEYS.iter().position(|name| *name == key).filter(|_| is_position)?,
        ))
    };
    let ranked = fields.iter().filter_map(|field| Some((rank(field)?, field)));
    ranked.sorted_by_key(|&(rank, _)| rank).map(|(_, field)| field).collect_vec().into_iter()
}

/// Whether `value` is an object that has a field named for a position.
pub fn names_a_position(value: &Value) -> bool {
    matches!(value, Value::Object(fields) if named_fields(fields).next().is_some() || value.get("steps").is_some())
}

fn object(value: &Value, fields: &[(String, Value)], context: &Context) -> Read {
    let around = |position: &str| {
        let others = fields.iter().filter(|(key, _)| key != position);
        context
            .with(others.flat_map(|(key, value)| keys::in_field(keys::Topic::of(key), key, value)))
    };
    if let Some(steps) = value
        .get("steps")
        .and_then(Value::list)
        .filter(|steps| steps.iter().all(|step| step.list().is_some()))
    {
        return kaggle::episode(steps, &around("steps"));
    } else if let Some(lists) = array::indexed(fields) {
        return one(&lists, context);
    }
    let reading = match named_fields(fields).next() {
        Some((key, field)) => {
            let reading = named_field(value, &squeezed(key), field, &around(key))?;
            with_history(reading, key, value)
        }
        None => {
            // Whatever its name, a field that clearly holds a position is the one.
            let candidates = fields
                .iter()
                .filter(|(key, value)| !matches!(value, Value::Number(_)) && !keys::is_label(key));
            let readings =
                candidates.filter_map(|(key, field)| Some((key, one(field, &around(key)).ok()?)));
            let mut readings =
                readings.filter(|(_, reading)| reading.game.board().disc_count() >= TELLING_MOVES);
            match (readings.next(), readings.next()) {
                (Some((key, reading)), None) => reading.noting([Note::new(
                    NoteKind::Field,
                    format!("the field {} is read as the position", quote(key)),
                )]),
                (Some((one, _)), Some((other, _))) => {
                    let cause = format!(
                        "both {} and {} may hold the position; name the right one `position`",
                        quote(one),
                        quote(other)
                    );
                    return Err(Error::new(ErrorKind::Ambiguous, cause));
                }
                _ => {
                    around("").sizes()?;
                    let cause = "the object has no position: give it a field named position, moves, board or observation";
                    return Err(Error::syntax(cause));
                }
            }
        }
    };
    Ok(match value.get("score").and_then(Value::scalar) {
        Some(score) => reading.scored(&score),
        None => reading,
    })
}

/// Reads the `field` of `object` that holds the position.
fn named_field(object: &Value, key: &str, field: &Value, context: &Context) -> Read {
    if let Some(read) = kaggle::observation(object, context).filter(|_| key == "board") {
        return read;
    } else if let Some(rows) = field.matrix().filter(|_| object.get("is_terminal").is_some()) {
        // OpenSpiel writes the bottom row first.
        return Sequence::of_rows(&rows, &[Layout::RowsFromBottom])?.read(context);
    } else if let Some(mask) =
        object.get("action_mask").and_then(Value::scalars).filter(|_| field.list().is_some())
    {
        // PettingZoo gives the player who waits no legal move.
        let is_waiting = !mask.is_empty() && mask.iter().all(|legal| legal == "0");
        return array::read(field, Some(is_waiting), context);
    }
    match (key, field.scalars()) {
        // Programs that use these names often count columns from 0.
        ("history" | "movehistory" | "actions", Some(columns))
            if columns.len() > 1 && columns.iter().all(|column| column.len() <= 2) =>
        {
            MoveList::read_one(columns.iter().map(|column| Step::new(column)).collect(), context)
        }
        ("board" | "grid" | "cells", Some(cells))
            if cells.iter().all(|cell| cell.parse::<i8>().is_ok()) =>
        {
            cells::read_list(&cells, context)
        }
        _ => one(field, context),
    }
}

/// Weighs the moves that an object may have beside its board.
fn with_history(reading: Reading, key: &str, object: &Value) -> Reading {
    let has_doubt = reading.notes.iter().any(|note| note.kind == NoteKind::Turn);
    if !has_doubt && key != "fen" {
        return reading;
    }
    let moves = ["moves", "history", "actions"].iter().find_map(|name| object.get(name));
    let text =
        moves.and_then(|moves| moves.scalars().map(|moves| moves.join(", ")).or(moves.scalar()));
    match text.filter(|text| !text.is_empty()) {
        Some(text) => moves::beside_board(reading, &text, key == "fen"),
        None => reading,
    }
}
