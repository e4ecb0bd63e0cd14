//! Python's exceptions and warnings.

use std::{ffi::CString, fmt::Display};

use pyo3::{
    PyTypeInfo,
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};

/// A `ValueError` that says `cause`, for use as `.map_err(value_error)`.
pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A `TypeError` such as "size must be a pair, not float".
pub fn type_error(name: &str, expected: &str, found: &Bound<'_, PyAny>) -> PyErr {
    match found.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(error) => error,
    }
}

/// Names the row of a batch in a `ValueError` or a `TypeError`. Any other exception passes as it is.
pub fn in_row(py: Python<'_>, row: usize, error: PyErr) -> PyErr {
    let message = format!("row {row}: {}", error.value(py));
    if error.is_instance_of::<PyValueError>(py) {
        PyValueError::new_err(message)
    } else if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(message)
    } else {
        error
    }
}

/// Issues a warning that points at the user's own line, however deep in this package it arises.
pub fn warn<Category: PyTypeInfo>(py: Python<'_>, message: &str) -> PyResult<()> {
    let is_ours = |frame: &Bound<'_, PyAny>| {
        let module = frame.getattr("f_globals").and_then(|globals| globals.get_item("__name__"));
        module.is_ok_and(|name| name.to_string().starts_with("connect4."))
    };
    let (mut frame, mut level) = (py.import("sys")?.call_method0("_getframe").ok(), 1);
    while let Some(inner) = frame.filter(is_ours) {
        (frame, level) = (inner.getattr("f_back").ok(), level + 1);
    }
    PyErr::warn(py, &py.get_type::<Category>(), &CString::new(message)?, level)
}

/// An `OSError` if the system was the cause, or else a `ValueError`.
pub fn file_error(error: anyhow::Error) -> PyErr {
    let message = format!("{error:#}");
    match error.downcast_ref::<std::io::Error>() {
        Some(cause) => std::io::Error::new(cause.kind(), message).into(),
        None => value_error(message),
    }
}
