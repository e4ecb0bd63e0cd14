//! The WebAssembly behind the npm package `connect4-toolkit` and the site. Their TypeScript is its
//! only caller, so nothing here is public API.
//!
//! The crate is built into three modules, each from one feature and the folder of the same name.
//!
//! - `package` is the public package.
//! - `site` is what the site needs before the first move, and all of its thinking.
//! - `late` is what the site downloads only when it is used: the readers and the pictures.

#[cfg(feature = "late")]
mod late;
#[cfg(any(feature = "package", feature = "site"))]
mod memory;
#[cfg(feature = "package")]
mod package;
#[cfg(feature = "site")]
mod site;
#[cfg(test)]
mod typescript;

/// The nodes of one step of a search. They take about ten milliseconds.
#[cfg(any(feature = "package", feature = "site"))]
const STEP_NODES: u64 = 50_000;
