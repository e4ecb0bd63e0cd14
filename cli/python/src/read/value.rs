//! Python's own types as the values that the reader takes. `_foreign.py` turns the rest into those.

use std::{borrow::Cow, ops::Range};

use connect4_formats::{Options, Value};
use numpy::{PyArrayDyn, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::{
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple},
};

use crate::{
    error::{type_error, value_error},
    game::PyGame,
};

/// Far more values than the episode of a game on the largest board has.
const MAX_VALUES: usize = 200_000;
/// The values that are converted each time that the GIL is taken: about a millisecond of work.
const SHARE: usize = 8192;
/// The number of values in an array that may be one position.
const SMALL: Range<usize> = 1..1000;
/// A list that holds itself stops here.
const MAX_DEPTH: usize = 64;

pub fn foreign(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    Ok(MODULE.get_or_try_init(py, || py.import("connect4._foreign").map(Bound::unbind))?.bind(py))
}

/// OpenSpiel prints its moves from 0 as `3, 3, 4`, so that text has no more convention than a list
/// in brackets has.
pub fn bracketed(text: &str) -> Cow<'_, str> {
    let is_list = text.contains(", ") && text.split(", ").all(|item| item.parse::<u8>().is_ok());
    if is_list { format!("[{text}]").into() } else { text.into() }
}

pub struct Converter {
    /// The size that the caller gave, which an OpenSpiel `TimeStep` may not show.
    size: Option<(usize, usize)>,
    values: usize,
}

impl Converter {
    pub fn new(options: Options) -> Converter {
        Converter { size: options.size.map(|size| (size.width(), size.height())), values: 0 }
    }

    pub const fn has_done_its_share(&self) -> bool {
        self.values >= SHARE
    }

    /// A gap in a batch is a fault of the data, and not of a type.
    pub fn row(&mut self, row: &Bound<'_, PyAny>) -> PyResult<Value> {
        self.values += 1;
        if row.is_none() { Ok(Value::Null) } else { self.position(row) }
    }

    pub fn position(&mut self, object: &Bound<'_, PyAny>) -> PyResult<Value> {
        match if object.is_none() { None } else { self.value(object, 0)? } {
            Some(Value::Number(digit @ 0..10)) => Err(value_error(format!(
                "the number {digit} may be a column from 0, as in [{digit}], or a move from 1, as \
                 in '{digit}': write one of those"
            ))),
            Some(value) => Ok(value),
            None => Err(type_error("a position", "a Game, text, a path or an array", object)),
        }
    }

    /// `None` if `object` is of a kind that holds no data.
    fn value(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Option<Value>> {
        let text = object.cast::<PyString>().ok().map(|text| text.to_str()).transpose()?;
        self.values += 1 + text.map_or(0, |text| text.len() / 64);
        if self.values > MAX_VALUES {
            return Err(value_error("this is too large to be one position; use connect4.read_all"));
        } else if depth > MAX_DEPTH {
            return Err(value_error(format!("this is nested deeper than {MAX_DEPTH} levels")));
        }
        Ok(Some(if let Some(text) = text {
            Value::Text(bracketed(text).into())
        } else if let Ok(truth) = object.cast::<PyBool>() {
            Value::Bool(truth.is_true())
        } else if object.is_instance_of::<PyInt>() {
            // A string of more than 18 moves is too long for 64 bits.
            let digits = |_| object.str().map(|digits| Value::Text(digits.to_string()));
            object.extract().map(Value::Number).or_else(digits)?
        } else if let Ok(game) = object.cast::<PyGame>() {
            Value::Game(Box::new(game.try_borrow()?.0.clone()))
        } else if object.is_none() {
            Value::Null
        } else if depth == 0
            && let Some(matrix) = small_matrix(object)
        {
            matrix
        } else if object.is_exact_instance_of::<PyList>()
            || object.is_exact_instance_of::<PyTuple>()
        {
            let item = |item: PyResult<Bound<'_, PyAny>>| {
                let item = item?;
                let refusal = || type_error("a cell or a move", "a number or text", &item);
                self.value(&item, depth + 1)?.ok_or_else(refusal)
            };
            Value::List(object.try_iter()?.map(item).collect::<PyResult<_>>()?)
        } else if let Ok(fields) = object.cast::<PyDict>() {
            let field = |(key, field): (Bound<'_, PyAny>, Bound<'_, PyAny>)| {
                // A field such as a date says what it would say in a file.
                let as_text = || field.str().map(|text| Value::Text(text.to_string()));
                let value = self.value(&field, depth + 1)?.map_or_else(as_text, Ok)?;
                Ok((key.str()?.to_string(), value))
            };
            Value::Object(fields.copy()?.iter().map(field).collect::<PyResult<_>>()?)
        } else if let Ok(float) = object.cast::<PyFloat>() {
            Value::of_float(float.value())
        } else if let Some(array) = small_array(object).filter(|_| depth == 0) {
            array
        } else {
            let arguments = (object, depth == 0, self.size);
            let plain = foreign(object.py())?.call_method1("plain", arguments)?;
            return if plain.is(object) { Ok(None) } else { self.value(&plain, depth + 1) };
        }))
    }
}

/// A plain array of int8, which needs no Python object for each cell.
fn small_array(object: &Bound<'_, PyAny>) -> Option<Value> {
    // A subclass may have a mask.
    let array = object.cast_exact::<PyUntypedArray>().ok()?.cast::<PyArrayDyn<i8>>().ok()?;
    let is_plain = array.is_c_contiguous() && array.ndim() > 0 && SMALL.contains(&array.len());
    is_plain.then(|| Some(Value::Array(array.shape().to_vec(), array.to_vec().ok()?)))?
}

/// Lists of small ints, all of one length, which read faster as an array.
fn small_matrix(object: &Bound<'_, PyAny>) -> Option<Value> {
    let rows = object.cast_exact::<PyList>().ok()?;
    let width = rows.iter().next()?.cast_exact::<PyList>().ok()?.len();
    let len = Some(rows.len().saturating_mul(width)).filter(|len| SMALL.contains(len))?;
    let mut cells = Vec::with_capacity(len);
    for row in rows {
        for cell in row.cast_exact::<PyList>().ok().filter(|row| row.len() == width)? {
            cells.push(cell.cast_exact::<PyInt>().ok()?.extract().ok()?);
        }
    }
    Some(Value::Array(vec![rows.len(), width], cells))
}
