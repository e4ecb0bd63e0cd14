//! Rust's errors as Python's exceptions.

use std::fmt::Display;

use pyo3::{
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
