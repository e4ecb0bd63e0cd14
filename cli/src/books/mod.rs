//! The files of opening books, with what a run of hours needs: all cores, a journal and progress.
//!
//! `build` and `extend` append each score to `FILE.journal`, so the same call resumes a run that was
//! killed. The book appears whole or not at all, and the journal is then removed.

mod build;
mod destination;
mod extend;
mod file;
pub mod info;
mod journal;
mod progress;
mod reservoir;
mod sample;
mod verify;
mod workers;

pub use build::build;
pub use destination::Destination;
pub use extend::{ExtensionLimits, extend};
pub use file::{load, load_or_standard};
pub use sample::Sample;
pub use verify::{prove, verify};
