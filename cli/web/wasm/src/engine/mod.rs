//! The games of the site, and its thinking.
//!
//! The page holds a [`Table`](table::Table), which answers at once, and a worker holds a
//! [`SiteThinker`](thinker::SiteThinker), which thinks. They exchange tasks and results as bytes.

mod address;
pub(crate) mod editor;
mod lesson;
pub(crate) mod levels;
pub(crate) mod presets;
pub(crate) mod puzzle;
mod review;
mod study;
pub(crate) mod summary;
mod table;
mod thinker;
pub(crate) mod views;
mod wire;

#[cfg(test)]
mod tests;
