//! The WebAssembly module, which exports the bindings of the library.

#![no_main]

use connect4_js as _;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as answers from "../ts/answers.js";"#;
