#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod client;
mod lines;
mod notation;
mod position;
mod process;
mod server;

pub use client::Client;
pub use lines::{BoundedLine, read_line};
pub use notation::{Notation, ParseNotationError};
pub use process::Process;
pub use server::{Server, StrategyFactory};

/// The start of another program's text, short enough to quote.
fn excerpt(text: &str) -> String {
    connect4_rules::text::excerpt(text, 120)
}
