//! One position in plain text: moves, a link, a grid, or the cells of a board on one line.

use crate::{
    board::{cells, picture},
    context::Context,
    error::Error,
    moves,
    options::Options,
    reading::Read,
    statement::keys::{self, Topic},
    value::Value,
    words::is_one_of,
};

/// Reads `text`, which holds a position and nothing else.
pub fn read(text: &str, context: &Context) -> Read {
    let text = text.trim();
    if !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        if text.contains("://") || text.contains("pos=") {
            return link(text, context);
        } else if text.contains('\n') {
            return picture::read(text, context);
        } else if picture::is_one_line_grid(text) {
            return picture::read_one_line(text, context);
        }
    }
    moves::read(text, context)
        .or_else(|error| cells::flat_line(text, context).unwrap_or(Err(error)))
}

/// The moves in the query of a solver's link, where columns always count from 1.
fn link(text: &str, context: &Context) -> Read {
    let query = text.trim_end_matches(['>', ')', '"', '\'']).split(['?', '&', '#']);
    let mut fields = query.filter_map(|field| field.split_once('='));
    let statements = fields.clone().flat_map(|(key, value)| {
        keys::in_field(Topic::of(key), key, &Value::Text(value.to_owned()))
    });
    let mut context = context.with(statements);
    context.options = Options { format: None, is_zero_based: false, ..context.options };
    let moves = fields.find(|(key, _)| is_one_of(&key.to_lowercase(), "pos position moves"));
    let (_, moves) =
        moves.ok_or_else(|| Error::syntax("the link has no moves: they follow `pos=`"))?;
    moves::read(moves, &context)
}
