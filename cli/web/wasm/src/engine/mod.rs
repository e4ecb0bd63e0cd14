//! The games of the site.
//!
//! The page holds a [`Table`](table::Table), which answers at once, and a worker holds a
//! `SiteThinker`, which thinks. They exchange tasks and results as bytes.

mod address;
pub(crate) mod editor;
mod lesson;
pub(crate) mod levels;
pub(crate) mod presets;
mod review;
mod study;
pub(crate) mod summary;
pub(crate) mod table;
pub(crate) mod views;

#[cfg(test)]
pub(crate) mod tests;
