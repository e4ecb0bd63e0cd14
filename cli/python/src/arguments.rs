//! The arguments that several calls take, with errors that name them.

use std::{ops::RangeInclusive, time::Duration};

use connect4_rules::{Color, DropError, Game, Move, MoveError, Rules, Size};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
    types::{PyBool, PyList, PyString, PyTuple},
};
use serde::de::DeserializeOwned;

use crate::error::{type_error, value_error};

/// An argument as it was passed.
pub type Argument<'py> = Bound<'py, PyAny>;

/// The argument `name` as `parse` reads it, unless it is left out.
pub fn optional<'a, 'py, T>(
    name: &'static str,
    value: &'a Option<Argument<'py>>,
    parse: impl FnOnce(&'static str, &'a Argument<'py>) -> PyResult<T>,
) -> PyResult<Option<T>> {
    value.as_ref().map(|value| parse(name, value)).transpose()
}

/// The argument `name` as a bool. Text is refused, as `"no"` would be true.
pub fn truth(name: &str, value: &Argument<'_>) -> PyResult<bool> {
    if value.is_instance_of::<PyString>() {
        return Err(type_error(name, "a bool", value));
    }
    value.is_truthy()
}

/// The argument `name` as a variant of an enum, by its name in JSON.
pub fn variant<T: DeserializeOwned>(name: &str, value: &Argument<'_>) -> PyResult<T> {
    let text = value.str()?.call_method0("lower")?;
    pythonize::depythonize(&text).map_err(|cause| value_error(format!("{name}: {cause}")))
}

/// The one of `choices` that the argument `name` names.
pub fn one_of<T>(
    name: &str,
    value: &Argument<'_>,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> PyResult<T> {
    let (mut names, text) = (Vec::new(), value.extract::<&str>().ok());
    for (name, choice) in choices {
        if text.is_some_and(|text| text.eq_ignore_ascii_case(name)) {
            return Ok(choice);
        }
        names.push(format!("'{name}'"));
    }
    Err(value_error(format!("{name} must be one of {}, not {}", names.join(", "), value.repr()?)))
}

/// An int or a numpy integer, or `None` if it is negative or does not fit. A bool is refused,
/// because it is more likely a mask than a number.
#[inline]
fn natural(name: &str, value: &Bound<'_, PyAny>) -> PyResult<Option<u64>> {
    let py = value.py();
    if value.is_instance_of::<PyBool>() {
        return Err(type_error(name, "an int", value));
    }
    match value.extract() {
        Ok(number) => Ok(Some(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => Ok(None),
        Err(error) if error.is_instance_of::<PyTypeError>(py) => {
            Err(type_error(name, "an int", value))
        }
        Err(error) => Err(error),
    }
}

/// The argument `name` as a whole number from 0, such as a count or a seed.
pub fn whole_number<T: TryFrom<u64>>(name: &str, value: &Bound<'_, PyAny>) -> PyResult<T> {
    if let Some(number) = natural(name, value)?.and_then(|number| number.try_into().ok()) {
        return Ok(number);
    }
    let is_negative = value.lt(0)?;
    Err(value_error(format!("{name} {}", if is_negative { "is negative" } else { "is too large" })))
}

/// A move of `game`, which need not be legal: its number from 0, or in PopOut also its text.
#[inline]
pub fn chosen(value: &Argument<'_>, game: &Game) -> PyResult<Move> {
    let (rules, size) = (game.rules(), game.size());
    if rules == Rules::PopOut
        && let Ok(text) = value.extract::<&str>()
    {
        let cause = "as text, a move is a column from 1, a pop such as 'p4', or 'draw'";
        return Move::parse(size, text).ok_or_else(|| value_error(cause));
    }
    let index = natural("a column", value)?.and_then(|index| usize::try_from(index).ok());
    let is_move = |chosen: &Move| chosen.dropped().is_none_or(|it| it.index() < size.width());
    index.map(|index| rules.move_at(size, index)).filter(is_move).ok_or_else(|| {
        let (what, count) =
            (if rules == Rules::PopOut { "move" } else { "column" }, rules.moves(size).count());
        value_error(format!(
            "there is no {what} {value}: as numbers, the {what}s are 0 to {}",
            count - 1
        ))
    })
}

/// Plays `chosen`. The library's message for a full column counts from 1, and the caller wrote a number from 0.
#[inline]
pub fn make(game: &mut Game, chosen: Move) -> PyResult<()> {
    game.make(chosen).map(drop).map_err(|error| match error {
        MoveError::Drop(DropError::ColumnFull(column)) => {
            value_error(format!("column {} is full, counting from 0", column.index()))
        }
        MoveError::NoOwnDisc(_) => value_error(format!(
            "{chosen} cannot be played: the disc is not there, or is the opponent's"
        )),
        error => value_error(error),
    })
}

/// The argument `rules`.
pub fn rules(name: &str, value: &Argument<'_>) -> PyResult<Rules> {
    one_of(name, value, Rules::ALL.map(|rules| (rules.name(), rules)))
}

/// `game`, unless it has other rules than the standard ones, which `what` needs.
pub fn standard(game: Game, what: &'static str) -> PyResult<Game> {
    game.rules().require_standard(what).map(|()| game).map_err(value_error)
}

/// The argument `name` as `"red"` or `"yellow"`.
pub fn color(name: &str, value: &Argument<'_>) -> PyResult<Color> {
    let text = value.str()?.to_string();
    text.parse().map_err(|_| value_error(format!("{name} must be 'red' or 'yellow', not {text:?}")))
}

/// The arguments `size` and `connect`. A size is `(width, height)`, or text such as `"9x6c5"`.
pub fn size(size: Option<&Bound<'_, PyAny>>, connect: Option<&Bound<'_, PyAny>>) -> PyResult<Size> {
    let connect = connect.map(|connect| whole_number("connect", connect)).transpose()?;
    let board = match size {
        None => Size::STANDARD,
        Some(size) if size.is_instance_of::<PyString>() => {
            let text: &str = size.extract()?;
            let board: Size = text.parse().map_err(value_error)?;
            let other = connect.filter(|&connect| connect != board.connect());
            if let Some(other) = other.filter(|_| text.contains(['c', 'C'])) {
                return Err(value_error(format!("the size {board} contradicts connect={other}")));
            }
            board
        }
        Some(size) => {
            let [width, height]: [Bound<'_, PyAny>; 2] = size.extract().map_err(|_| {
                PyTypeError::new_err("size must be (width, height), such as (7, 6)")
            })?;
            Size::new(whole_number("the width", &width)?, whole_number("the height", &height)?)
                .map_err(value_error)?
        }
    };
    connect.map_or(Ok(board), |connect| board.with_connect(connect).map_err(value_error))
}

/// The argument `time`, in seconds. `None` and infinity are no limit.
pub fn seconds(time: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Duration>> {
    let Some(time) = time else { return Ok(None) };
    let seconds = time.extract::<f64>().ok().filter(|_| !time.is_instance_of::<PyBool>());
    match seconds.ok_or_else(|| type_error("time", "a number of seconds", time))? {
        seconds @ 0.0.. => Ok(Duration::try_from_secs_f64(seconds).ok()),
        other => Err(value_error(format!("time must be 0 or more seconds, not {other}"))),
    }
}

/// The argument `plies`: a number of discs, or the fewest and the most.
pub fn plies(plies: &Bound<'_, PyAny>, size: Size) -> PyResult<RangeInclusive<usize>> {
    let is_pair = plies.is_instance_of::<PyTuple>() || plies.is_instance_of::<PyList>();
    let ends: [Bound<'_, PyAny>; 2] = match (plies.len(), plies.extract()) {
        (Err(_), _) => [plies.clone(), plies.clone()],
        (_, Ok(pair)) if is_pair => pair,
        _ => return Err(PyTypeError::new_err("plies must be an int, or (fewest, most)")),
    };
    let [first, last] = ends.map(|end| whole_number::<usize>("plies", &end));
    let (first, last) = (first?, last?);
    if first > last {
        return Err(value_error("plies must have the smaller number first"));
    }
    if last > size.area() || first == size.area() {
        let most = size.area() - 1;
        return Err(value_error(format!(
            "plies: a {size} game that goes on has at most {most} discs"
        )));
    }
    Ok(first..=last)
}
