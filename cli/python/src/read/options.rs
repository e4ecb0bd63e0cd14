//! The reader's options as the arguments of `read` and `read_all`.

use std::fmt::Display;

use connect4_formats::{Note, NoteKind, Options, Remedy, with_remedies};
use pyo3::prelude::*;

use crate::arguments::{self, Argument, optional};

/// The arguments, as `_read.py` collects them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Arguments<'py> {
    size: Option<Argument<'py>>,
    connect: Option<Argument<'py>>,
    rules: Option<Argument<'py>>,
    to_move: Option<Argument<'py>>,
    starter: Option<Argument<'py>>,
    zero_based: Option<Argument<'py>>,
    order: Option<Argument<'py>>,
    first_row: Option<Argument<'py>>,
    format: Option<Argument<'py>>,
    one_game: Option<Argument<'py>>,
    newest_first: Option<Argument<'py>>,
}

impl Arguments<'_> {
    pub fn parse(&self) -> PyResult<Options> {
        let size = |_, size: &_| arguments::size(Some(size), self.connect.as_ref());
        Ok(Options {
            size: optional("size", &self.size, size)?,
            connect: optional("connect", &self.connect, arguments::whole_number)?,
            rules: optional("rules", &self.rules, arguments::rules)?,
            to_move: optional("to_move", &self.to_move, arguments::color)?,
            starter: optional("starter", &self.starter, arguments::color)?,
            format: optional("format", &self.format, arguments::variant)?,
            cell_order: optional("order", &self.order, arguments::variant)?,
            first_row: optional("first_row", &self.first_row, arguments::variant)?,
            zero_based: optional("zero_based", &self.zero_based, arguments::truth)?,
            one_game: optional("one_game", &self.one_game, arguments::truth)?,
            newest_first: optional("newest_first", &self.newest_first, arguments::truth)?,
            skips_move_order: false,
        })
    }
}

/// `message`, and then the calls of `function` that apply its `remedies`.
pub fn advise(message: impl Display, remedies: &[Remedy], function: &str) -> String {
    let call = |remedy| format!("connect4.{function}(..., {})", argument(remedy));
    with_remedies(message, remedies, "use", call)
}

/// A note as the text of a warning.
pub fn word(note: &Note, function: &str) -> String {
    let is_turn = note.kind() == NoteKind::Turn;
    let starter = if is_turn { ", or say who began with starter='red' or 'yellow'" } else { "" };
    advise(note, note.remedies(), function) + starter
}

fn argument(remedy: Remedy) -> String {
    let flag = |name, truth| format!("{name}={}", if truth { "True" } else { "False" });
    match remedy {
        Remedy::Size(Some(size)) => format!("size=({}, {})", size.width(), size.height()),
        Remedy::Size(None) => "size=(width, height)".to_owned(),
        Remedy::Rules(rules) => format!("rules='{rules}'"),
        Remedy::ToMove(side) => format!("to_move='{side}'").to_lowercase(),
        Remedy::Format(format) => format!("format='{format:?}'").to_lowercase(),
        Remedy::CellOrder(order) => format!("order='{order:?}'").to_lowercase(),
        Remedy::FirstRow(row) => format!("first_row='{row:?}'").to_lowercase(),
        Remedy::ZeroBased(truth) => flag("zero_based", truth),
        Remedy::OneGame(truth) => flag("one_game", truth),
        Remedy::NewestFirst(truth) => flag("newest_first", truth),
    }
}
