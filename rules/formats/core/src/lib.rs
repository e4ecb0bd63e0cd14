#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "the crate is internal, and comments say only what names do not")]

// No group of modules uses a later group.

// Text, values, and what comes of reading them.
pub mod error;
pub mod options;
pub mod plain;
pub mod reading;
pub mod value;
pub mod words;

// What an input says beside its positions.
pub mod context;
pub mod statement;

// One position, in each form.
pub mod board;
mod kaggle;
pub mod move_list;
pub mod moves;
pub mod pons;
pub mod structured;
pub mod text;
