//! The extension module `connect4._native`, which the Python package `connect4` re-exports.
//!
//! The doc comment of an exported item is its docstring, so it is written for Python's users. Its
//! types are in `python/connect4/_native.pyi`.

mod arguments;
mod command;
mod error;
mod game;
mod interrupt;
#[allow(dead_code, reason = "the batch calls are to come")]
mod position;
mod solver;

use pyo3::prelude::*;

/// The compiled part of connect4. Import its names from connect4 itself.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<game::PyGame>()?;
    module.add_class::<solver::PySolver>()?;
    module.add_function(wrap_pyfunction!(command::run_command, module)?)?;
    Ok(())
}
