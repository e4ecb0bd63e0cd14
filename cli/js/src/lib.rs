//! The WebAssembly behind the npm package `connect4-toolkit`. Its TypeScript is the only caller, and
//! has checked the types of all arguments, so nothing here is public API.

mod boundary;
mod engine;
mod game;
mod hint;
mod job;
mod reading;
#[cfg(test)]
mod typescript;
