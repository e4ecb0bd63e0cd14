//! What the pickles of the compiled classes share.
//!
//! A pickle is a call of the class method `_unpickle` with a version and that version's fields.
//! Stored pickles name the method, so it stays for good.

use pyo3::{prelude::*, types::PyTuple};

use crate::error::value_error;

const VERSION: u32 = 1;

/// The answer of `__reduce__`.
pub type Reduced<'py> = (Bound<'py, PyAny>, (u32, Bound<'py, PyTuple>));

/// Has `object` pickled as its `fields`.
pub fn reduce<'py>(
    object: &Bound<'py, PyAny>,
    fields: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Reduced<'py>> {
    Ok((object.get_type().getattr("_unpickle")?, (VERSION, fields.into_pyobject(object.py())?)))
}

/// Refuses a pickle from a later release.
pub fn check_pickle_version(version: u32) -> PyResult<()> {
    if version == VERSION {
        return Ok(());
    }
    Err(value_error(format!(
        "this pickle has version {version}, and this release reads version {VERSION}: upgrade \
         connect4-toolkit"
    )))
}
