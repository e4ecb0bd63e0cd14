//! The reader's doubts as warnings, and its remedies as arguments.

use std::{ffi::CString, fmt::Display};

use connect4_formats::{
    NoteKind, Remedy,
    internal::{CELL_ORDERS, FORMATS},
};
use connect4_rules::text::side;
use itertools::Itertools;
use pyo3::{create_exception, exceptions::PyUserWarning, prelude::*, types::PyType};

create_exception!(
    connect4,
    ReadWarning,
    PyUserWarning,
    "An input has more than one legal reading. The message says which was taken, and which \
     argument of connect4.read settles it."
);

/// The doubts of one call, each kind once.
#[derive(Debug)]
pub struct Doubts {
    /// `read` or `read_all`, which takes the arguments that a message names.
    function: &'static str,
    messages: Vec<(NoteKind, String)>,
}

impl Doubts {
    pub const fn new(function: &'static str) -> Doubts {
        Doubts { function, messages: Vec::new() }
    }

    /// `place` is the row or the line, in an input of many positions.
    pub fn add(&mut self, kind: NoteKind, place: Option<String>, message: String) {
        if self.messages.iter().all(|(noted, _)| *noted != kind) {
            let place = place.map(|place| format!("{place}, and perhaps later ones: "));
            self.messages.push((kind, place.unwrap_or_default() + &message));
        }
    }

    pub fn raise(&self, py: Python<'_>) -> PyResult<()> {
        self.messages.iter().try_for_each(|(_, text)| warn(&py.get_type::<ReadWarning>(), text))
    }

    /// A call with `argument`.
    pub fn call(&self, argument: impl Display) -> String {
        format!("connect4.{}(..., {argument})", self.function)
    }

    /// `message`, and then the calls that give its `remedies`.
    pub fn with_remedies(&self, message: impl Display, remedies: &[Remedy]) -> String {
        let calls = remedies.iter().filter_map(argument).map(|text| self.call(text)).join(" or ");
        match remedies {
            _ if calls.is_empty() => message.to_string(),
            [Remedy::Size(None)] => {
                format!("{message}; if the board has another size, use {calls}")
            }
            [Remedy::ZeroBased] => format!("{message}; if these count from 0, use {calls}"),
            [Remedy::ToMove(_)] => format!("{message}; for that side, use {calls}"),
            [_] => format!("{message}; for that, use {calls}"),
            _ => format!("{message}; use {calls}"),
        }
    }
}

fn argument(remedy: &Remedy) -> Option<String> {
    Some(match *remedy {
        Remedy::Size(Some(size)) => format!("size=({}, {})", size.width(), size.height()),
        Remedy::Size(None) => "size=(width, height)".to_owned(),
        Remedy::Connect(length) => format!("connect={length}"),
        Remedy::ToMove(color) => format!("to_move='{}'", side(color)),
        Remedy::Format(format) => {
            format!("format='{}'", FORMATS.iter().find(|named| named.1 == format)?.0)
        }
        Remedy::CellOrder(order) => {
            format!("order='{}'", CELL_ORDERS.iter().find(|named| named.1 == order)?.0)
        }
        Remedy::ZeroBased => "zero_based=True".to_owned(),
        Remedy::OneGame => "one_game=True".to_owned(),
        _ => return None,
    })
}

/// Issues a warning that points at the user's own line, however deep in this package it arises.
pub fn warn(category: &Bound<'_, PyType>, message: &str) -> PyResult<()> {
    let py = category.py();
    let (mut frame, mut level) = (py.import("sys")?.call_method0("_getframe").ok(), 1);
    while let Some(inner) = frame.filter(is_ours) {
        (frame, level) = (inner.getattr("f_back").ok(), level + 1);
    }
    PyErr::warn(py, category, &CString::new(message)?, level)
}

fn is_ours(frame: &Bound<'_, PyAny>) -> bool {
    let module = frame.getattr("f_globals").and_then(|globals| globals.get_item("__name__"));
    module.is_ok_and(|name| name.to_string().starts_with("connect4."))
}
