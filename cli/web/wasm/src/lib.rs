//! The WebAssembly behind the site. The site's TypeScript is the only caller, so nothing here is
//! public API.
//!
//! The crate is built into two modules, each from one feature and the folder of the same name, so
//! that the first download stays small.
//!
//! - `engine` is what the site needs before the first move, and all of its thinking.
//! - `formats` is the readers and the pictures, which are downloaded when they are first used.

mod boundary;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "formats")]
mod formats;
#[cfg(test)]
mod typescript;
#[cfg(test)]
mod worded;
