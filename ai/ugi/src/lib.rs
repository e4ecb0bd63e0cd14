//! The Universal Game Interface, from both ends: [`serve`] is an engine, and [`Bot`] drives one.

mod bot;
mod go;
mod searcher;
mod server;
mod wire;

pub use bot::Bot;
pub use server::{Settings, serve};
