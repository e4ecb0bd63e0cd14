#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

#[cfg(feature = "serde")]
mod data;
mod language;
pub mod list;
mod message;

pub use language::{Language, LanguageError};
pub use message::{Argument, Message};
