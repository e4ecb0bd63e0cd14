//! What the screens show of a table, as plain data.

mod analysis;
pub mod board;
mod exercise;
mod review;
pub mod table;
