//! The extension module `connect4._native`, which the Python package `connect4` re-exports.
//!
//! The doc comment of an exported item is its docstring, so it is written for Python's users. Its
//! types are in `python/connect4/_native.pyi`.

mod answers;
mod arguments;
mod batch;
mod coach;
mod command;
mod environment;
mod error;
mod estimates;
mod game;
mod game_methods;
mod grade;
mod interrupt;
mod matches;
mod memory;
mod pickle;
mod picture;
mod planes;
mod player;
mod progress;
mod prove;
mod read;
mod self_play;
mod solver;
mod solver_settings;
mod training;

use pyo3::prelude::*;

/// The compiled part of connect4. Import its names from connect4 itself.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("UNPLAYABLE", connect4_session::scores::UNPLAYABLE)?;
    module.add_function(wrap_pyfunction!(training::training_data, module)?)?;
    module.add_class::<game::PyGame>()?;
    module.add_class::<solver::PySolver>()?;
    module.add_function(wrap_pyfunction!(command::run_command, module)?)?;
    read::register(module)?;
    player::register(module)?;
    module.add_function(wrap_pyfunction!(matches::play_match, module)?)?;
    module.add_class::<environment::Environments>()?;
    grade::register(module)?;
    self_play::register(module)?;
    coach::register(module)?;
    prove::register(module)?;
    Ok(())
}
