//! The WebAssembly behind the npm package `connect4-toolkit`. The package's TypeScript is its only
//! caller, so nothing here is public API.

mod site;
#[cfg(test)]
mod typescript;

use wasm_bindgen::prelude::wasm_bindgen;

/// The version of the toolkit.
#[wasm_bindgen]
pub fn version() -> String {
    env!("CARGO_PKG_VERSION").to_owned()
}
