//! The Universal Game Interface.

mod bot;
mod process;
mod wire;

pub use bot::Bot;
pub use process::CommandLine;
