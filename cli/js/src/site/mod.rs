//! What the site in `cli/web` needs beyond the public package.
//!
//! The page holds a [`Table`](table::Table), which answers at once, and a worker holds a
//! [`SiteThinker`](thinker::SiteThinker), which thinks. They exchange tasks and results as bytes.

mod address;
mod analysis;
mod board;
pub(crate) mod editor;
pub(crate) mod puzzle;
mod review;
mod study;
pub(crate) mod summary;
mod table;
mod thinker;
pub(crate) mod view;
mod wire;

#[cfg(test)]
mod tests;
