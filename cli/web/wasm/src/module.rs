//! A WebAssembly module, which exports the bindings that the features have chosen.

#![no_main]

use connect4_web as _;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as views from "../../src/engine/views";"#;
