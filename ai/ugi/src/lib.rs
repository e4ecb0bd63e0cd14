#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod client;
mod lines;
mod notation;
mod position;
mod process;
mod server;

pub use client::Client;
pub use notation::{Notation, ParseNotationError};
pub use server::{Server, StrategyFactory};

/// Plumbing that the `connect4` command shares with this crate. It is no part of the public API.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        lines::{BoundedLine, read_line},
        process::Process,
    };
}

/// The start of another program's text, short enough to quote.
fn excerpt(text: &str) -> String {
    connect4_rules::text::excerpt(text, 120)
}
