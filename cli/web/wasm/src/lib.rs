//! The WebAssembly behind the site. The site's TypeScript is the only caller, so nothing here is
//! public API.
//!
//! The crate is built into four modules, each from one feature and the folder of the same name, so
//! that the first download stays small.
//!
//! - `engine` is what the site needs for the first moves.
//! - `thinker` is the worker's: the solver, the network's search and the coach. It follows at once.
//! - `formats` is the readers and the pictures, which are downloaded when they are first used.
//! - `training` is the opening trainer and the progress, which are downloaded with their screens.

#[cfg(any(feature = "engine", feature = "thinker", feature = "training"))]
mod board;
mod boundary;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "formats")]
mod formats;
#[cfg(any(feature = "engine", feature = "thinker"))]
mod themes;
#[cfg(feature = "thinker")]
mod thinker;
#[cfg(feature = "training")]
mod training;
#[cfg(test)]
mod typescript;
#[cfg(any(feature = "engine", feature = "thinker"))]
mod wire;
#[cfg(test)]
mod worded;
