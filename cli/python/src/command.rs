//! The `connect4` command, which the wheel installs.

use std::{ffi::OsString, panic, process};

use pyo3::prelude::*;

/// The status of any Rust program that panics.
const PANICKED: i32 = 101;

/// Run the connect4 command with these arguments, the first being its name, and end the process.
#[pyfunction]
pub fn run_command(arguments: Vec<OsString>) {
    let _ = panic::catch_unwind(|| connect4_cli::main(&arguments));
    process::exit(PANICKED)
}
