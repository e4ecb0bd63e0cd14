//! Everything beside a position's own text that bears on how it is read.

use connect4_rules::{Game, Size};

use crate::{
    error::Error,
    options::{CellOrder, Format, Options},
    statement::{
        Statement,
        connect::LineLength,
        size::{self, Sizes},
    },
};

#[derive(Clone, Debug, Default)]
pub struct Context {
    pub options: Options,
    /// What the captions, keys, tags and columns around the position say.
    pub statements: Vec<Statement>,
    /// The position from which the moves are played, if a tag gives one.
    pub start: Option<Result<Game, Error>>,
    /// The order of the cells that an earlier board of this input has proved.
    pub proven_order: Option<CellOrder>,
    /// Whether the user has been told that the side to move is assumed.
    pub is_turn_noted: bool,
    /// Whether the value at hand was the text of a string.
    pub is_quoted: bool,
}

impl Context {
    pub fn new(options: Options) -> Context {
        Context { options, ..Context::default() }
    }

    /// The context inside a record that makes `statements` of its own.
    pub fn with(&self, statements: impl IntoIterator<Item = Statement>) -> Context {
        let mut context = self.clone();
        context.add(statements.into_iter().collect());
        context
    }

    /// Adds `statements`, which replace what was said earlier about the same measure.
    pub fn add(&mut self, statements: Vec<Statement>) {
        self.statements.retain(|old| !statements.iter().any(|new| new.replaces(old)));
        self.statements.extend(statements);
    }

    pub fn read_as(&self, format: Format) -> Context {
        Context { options: Options { format: Some(format), ..self.options }, ..self.clone() }
    }

    /// The sizes that a position may have if it does not show its own.
    pub fn sizes(&self) -> Result<Sizes, Error> {
        size::stated(&self.statements, self.options, None)
    }

    pub fn line_length(&self) -> Result<LineLength, Error> {
        LineLength::of(&self.statements, self.options.connect)
    }

    /// The likeliest size, for telling forms apart.
    pub fn size(&self) -> Size {
        self.sizes().map_or(self.options.size.unwrap_or_default(), |sizes| sizes.likeliest)
    }
}
