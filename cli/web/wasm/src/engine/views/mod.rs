//! What the screens show of a table, as plain data.

mod analysis;
mod exercise;
mod review;
pub mod table;
