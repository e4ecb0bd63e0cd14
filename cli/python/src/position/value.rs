//! Lists, arrays and mappings as the values that the reader takes.

use std::mem;

use connect4_formats::internal::Value;
use pyo3::{
    intern,
    prelude::*,
    types::{PyBool, PyBytes, PyFloat, PyInt, PyList, PyMapping, PySequence, PyString},
};

use crate::{
    error::{type_error, value_error},
    game::PyGame,
};

/// Far more values than the episode of a game on the largest board has.
const MAX_VALUES: usize = 200_000;
/// A list that holds itself stops here.
const MAX_DEPTH: usize = 64;

/// `object` as a value.
pub fn of(object: &Bound<'_, PyAny>) -> PyResult<Value> {
    let mut converter = Converter { values_left: MAX_VALUES, float_bytes: 8, has_rounded: false };
    match converter.value(object, 0)? {
        Some(Value::Text(_)) if converter.has_rounded => {
            Err(value_error("this float has lost the last digits of its moves; store them as text"))
        }
        Some(value) => Ok(value),
        None => {
            let expected = "a Game, text, a path, an array or an observation";
            Err(type_error("a position", expected, object))
        }
    }
}

struct Converter {
    values_left: usize,
    /// The size of the floats that are being read, which tells how many digits they have kept.
    float_bytes: usize,
    has_rounded: bool,
}

impl Converter {
    /// `None` if `object` is of a kind that holds no data.
    fn value(&mut self, object: &Bound<'_, PyAny>, depth: usize) -> PyResult<Option<Value>> {
        let py = object.py();
        self.values_left = self.values_left.checked_sub(1).ok_or_else(too_large)?;
        if depth > MAX_DEPTH {
            return Err(value_error(format!(
                "this is nested deeper than the limit of {MAX_DEPTH}"
            )));
        }
        Ok(Some(if let Some(scalar) = scalar(object)? {
            scalar
        } else if let Ok(float) = object.cast::<PyFloat>() {
            self.float(float.value())
        } else if object.is_instance_of::<PyList>() {
            self.list(object, depth)?
        } else if let Some(to_list) = object.getattr_opt(intern!(py, "tolist"))? {
            return self.array(object, &to_list, depth);
        } else if let Ok(mapping) = object.cast::<PyMapping>() {
            self.object(mapping, depth)?
        } else if object.cast::<PySequence>().is_ok() {
            self.list(object, depth)?
        } else if object.hasattr(intern!(py, "__array__"))? {
            let array = py.import("numpy")?.call_method1("asarray", (object,))?;
            return self.value(&array, depth + 1);
        } else if object.is_instance(&py.import("enum")?.getattr("Enum")?)? {
            // A cell such as `Disc.RED` goes by its name.
            Value::Text(object.getattr("name")?.extract()?)
        } else if let Some(fields) = attributes(object)? {
            return self.value(&fields, depth + 1);
        } else if object.get_type().name()? == "NAType" {
            // This is the missing value of pandas.
            Value::Null
        } else {
            return Ok(None);
        }))
    }

    fn float(&mut self, float: f64) -> Value {
        // A float of this size holds every whole number below the limit.
        let limit = match self.float_bytes {
            ..4 => 1e2,
            4 => 1e7,
            _ => 1e15,
        };
        if float.is_nan() {
            Value::Null
        } else if float.abs() >= limit {
            self.has_rounded = true;
            // The exponent keeps the rounded digits from passing for moves.
            Value::Text(format!("{float:E}").replace('E', "E+"))
        } else if float.fract() == 0.0 {
            Value::Number(float as i64)
        } else {
            Value::Text(float.to_string())
        }
    }

    fn list(&mut self, items: &Bound<'_, PyAny>, depth: usize) -> PyResult<Value> {
        let value = |item: PyResult<Bound<'_, PyAny>>| {
            let item = item?;
            self.value(&item, depth + 1)?.ok_or_else(|| misplaced(&item))
        };
        items.try_iter()?.map(value).collect::<PyResult<_>>().map(Value::List)
    }

    fn object(&mut self, mapping: &Bound<'_, PyMapping>, depth: usize) -> PyResult<Value> {
        let field = |item: Bound<'_, PyAny>| {
            let (key, field): (Bound<'_, PyAny>, Bound<'_, PyAny>) = item.extract()?;
            let value = match self.value(&field, depth + 1)? {
                Some(value) => value,
                None if field.is_instance_of::<PyGame>() => return Err(misplaced(&field)),
                // A field such as a date says what it would say in a file.
                None => Value::Text(field.str()?.to_string()),
            };
            Ok((key.str()?.to_string(), value))
        };
        mapping.items()?.iter().map(field).collect::<PyResult<_>>().map(Value::Object)
    }

    /// An array's own `tolist` knows its element type, its layout, its mask and its device, and
    /// leaves a tensor's gradient alone.
    fn array(
        &mut self,
        array: &Bound<'_, PyAny>,
        to_list: &Bound<'_, PyAny>,
        depth: usize,
    ) -> PyResult<Option<Value>> {
        let shape = array.getattr_opt(intern!(array.py(), "shape"))?;
        let shape: Vec<usize> = shape.map_or(Ok(Vec::new()), |shape| shape.extract())?;
        let count = shape.iter().fold(1_usize, |count, &axis| count.saturating_mul(axis.max(1)));
        if count > self.values_left {
            return Err(too_large());
        } else if shape.len() > 1 && shape.contains(&0) {
            return Err(value_error(format!("an array of the shape {shape:?} has no cells")));
        }
        let listed = to_list.call0()?;
        if listed.get_type().is(array.get_type()) {
            // Python has no type of its own for a long double.
            return Ok(listed.extract().ok().map(|float| self.float(float)));
        }
        let bytes = array.getattr_opt(intern!(array.py(), "itemsize"))?;
        let bytes = bytes.and_then(|bytes| bytes.extract().ok()).unwrap_or(8);
        let outer_bytes = mem::replace(&mut self.float_bytes, bytes);
        let value = self.value(&listed, depth + 1)?;
        self.float_bytes = outer_bytes;
        let has_idle_axis = shape.len() > 1 && shape.contains(&1) && count > 1;
        Ok(value.map(|value| if has_idle_axis { squeezed(value, &shape) } else { value }))
    }
}

fn scalar(object: &Bound<'_, PyAny>) -> PyResult<Option<Value>> {
    Ok(Some(if let Ok(truth) = object.cast::<PyBool>() {
        Value::Bool(truth.is_true())
    } else if object.is_instance_of::<PyInt>() {
        // A string of more than 18 moves is too long for 64 bits.
        match object.extract() {
            Ok(number) => Value::Number(number),
            Err(_) => Value::Text(object.str()?.to_string()),
        }
    } else if let Ok(text) = object.cast::<PyString>() {
        Value::Text(text.to_str()?.to_owned())
    } else if let Ok(bytes) = object.cast::<PyBytes>() {
        Value::Text(String::from_utf8_lossy(bytes.as_bytes()).into_owned())
    } else if object.is_none() {
        Value::Null
    } else {
        return Ok(None);
    }))
}

/// The attributes of an object that stands in for a mapping, such as a home-made observation.
fn attributes<'py>(object: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    if object.get_type().name()? == "SimpleNamespace" || object.hasattr("board")? {
        return object.getattr_opt("__dict__");
    }
    Ok(None)
}

/// An array of this `shape` without its axes of length 1, such as a batch or a channel.
fn squeezed(value: Value, shape: &[usize]) -> Value {
    match (value, shape) {
        (Value::List(mut items), [1, rest @ ..]) if items.len() == 1 => {
            squeezed(items.remove(0), rest)
        }
        (Value::List(items), [_, rest @ ..]) => {
            Value::List(items.into_iter().map(|item| squeezed(item, rest)).collect())
        }
        (value, _) => value,
    }
}

fn too_large() -> PyErr {
    value_error("this is too large to be one position; connect4.read_all reads many")
}

fn misplaced(item: &Bound<'_, PyAny>) -> PyErr {
    if item.is_instance_of::<PyGame>() {
        return value_error("this holds a Game, and is not one; connect4.read_all reads a list");
    }
    match item.get_type().name() {
        Ok(name) => value_error(format!("a value of the type {name} is neither a cell nor a move")),
        Err(error) => error,
    }
}
