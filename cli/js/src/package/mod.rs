//! What the public package calls. Its TypeScript has checked the types of all arguments.
//!
//! A game crosses the boundary as the text of a saved game, so JavaScript's `Game` holds no memory
//! here that would have to be freed.

mod engine;
pub mod game;
pub mod hint;
mod job;
pub mod reading;

use std::fmt::Display;

use serde::Serialize;

/// The message of an error. TypeScript wraps it in an `Error`.
type Result<T> = std::result::Result<T, String>;

fn message(error: impl Display) -> String {
    error.to_string()
}

fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).unwrap_or_default()
}

/// The one of `values` whose name is `text`. `what` is the option that it was given for.
fn named<T: Copy>(what: &str, text: &str, values: &[(&str, T)]) -> Result<T> {
    values.iter().find(|(name, _)| *name == text).map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = values.iter().map(|&(name, _)| name).collect();
        format!("{what} must be one of {}", names.join(", "))
    })
}
