#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod build;
mod destination;
mod extend;
mod file;
pub mod info;
mod journal;
mod progress;
mod sample;
mod verify;
mod workers;

pub use build::build;
pub use destination::Destination;
pub use extend::{ExtensionLimits, extend};
pub use file::{load, load_or_standard};
pub use sample::Sample;
pub use verify::{prove, verify};
