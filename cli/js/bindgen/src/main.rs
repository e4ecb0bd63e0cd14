#![doc = include_str!("../README.md")]

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name, function_names] = arguments.as_slice() else {
        bail!("usage: connect4-bindgen MODULE.wasm FOLDER NAME keep-names|strip-names");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(function_names == "strip-names")
        .remove_producers_section(true)
        .generate(folder)
}
