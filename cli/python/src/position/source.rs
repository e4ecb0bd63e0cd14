//! Tells what kind of object holds a position, or a batch of them.

use std::{fs::File, io, path::PathBuf};

use connect4_formats::internal::Value;
use connect4_rules::Game;
use pyo3::{
    intern,
    prelude::*,
    types::{
        PyByteArray, PyBytes, PyFrozenSet, PyIterator, PyList, PyMapping, PySet, PyString, PyTuple,
    },
};

use super::value;
use crate::{error::type_error, game::PyGame};

/// One position, in a form that needs no GIL.
#[derive(Debug)]
pub enum Source {
    Game(Game),
    Text(String),
    /// A file, or its bytes.
    File(Stream),
    Value(Value),
    /// A data frame with headings, which is a board if its `cells` make one.
    Table {
        table: Stream,
        cells: Option<Value>,
    },
}

/// An input as the command line would read it.
pub struct Stream {
    pub bytes: Box<dyn io::Read + Send>,
    /// The number of rows, if this is a data frame written as CSV.
    pub rows: Option<usize>,
}

impl std::fmt::Debug for Stream {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Stream").field("rows", &self.rows).finish_non_exhaustive()
    }
}

/// Many positions.
#[derive(Debug)]
pub enum Batch<'py> {
    Items(Bound<'py, PyIterator>),
    Stream(Stream),
}

impl Source {
    pub fn of(object: &Bound<'_, PyAny>) -> PyResult<Source> {
        if let Some(source) = Source::of_plain(object)? {
            return Ok(source);
        }
        if is_array(object) {
            return value::of(object).map(Source::Value);
        }
        if let Some(stream) = Stream::of_file(object)? {
            return Ok(Source::File(stream));
        }
        let object = &unwrap("position", object)?;
        if let Some(table) = Stream::of_table(object)? {
            let cells = value::of(&object.getattr("cells")?).ok();
            return Ok(Source::Table { table, cells: cells.filter(|cells| !cells.is_scalar()) });
        }
        Source::of_plain(object)?.map_or_else(|| value::of(object).map(Source::Value), Ok)
    }

    fn of_plain(object: &Bound<'_, PyAny>) -> PyResult<Option<Source>> {
        if let Ok(game) = object.cast::<PyGame>() {
            return Ok(Some(Source::Game(game.try_borrow()?.0.clone())));
        } else if object.is_none() {
            return Err(type_error("a position", "a Game, text or an array", object));
        }
        let text = object.cast::<PyString>().ok().map(|text| text.to_str());
        Ok(text.transpose()?.map(|text| Source::Text(text.to_owned())))
    }

    /// Whether reading it takes no more than about a microsecond.
    pub fn is_quick(&self) -> bool {
        match self {
            Source::Game(_) => true,
            Source::Text(text) => text.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        }
    }
}

impl<'py> Batch<'py> {
    /// Text is refused, as it is more likely one position passed by mistake.
    pub fn of(object: &Bound<'py, PyAny>) -> PyResult<Batch<'py>> {
        let refusal = || type_error("a batch", "a sequence of positions", object);
        // The items of these are not positions, or come in no order.
        if object.is_instance_of::<PyString>()
            || object.is_instance_of::<PyBytes>()
            || object.is_instance_of::<PySet>()
            || object.is_instance_of::<PyFrozenSet>()
            || object.cast::<PyMapping>().is_ok()
        {
            return Err(refusal());
        }
        if let Some(stream) = Stream::of_file(object)? {
            return Ok(Batch::Stream(stream));
        }
        let items = if is_array(object) { object.clone() } else { unwrap("batch", object)? };
        match Stream::of_table(&items)? {
            Some(table) => Ok(Batch::Stream(table)),
            None => items.try_iter().map(Batch::Items).map_err(|_| refusal()),
        }
    }

    /// As [`Batch::of`], but text and bytes are an input with any number of positions.
    pub fn of_input(object: &Bound<'py, PyAny>) -> PyResult<Batch<'py>> {
        Stream::of_contents(object)?.map_or_else(|| Batch::of(object), |it| Ok(Batch::Stream(it)))
    }
}

impl Stream {
    pub fn of_bytes(bytes: impl Into<Vec<u8>>) -> Stream {
        Stream { bytes: Box::new(io::Cursor::new(bytes.into())), rows: None }
    }

    fn of_contents(object: &Bound<'_, PyAny>) -> PyResult<Option<Stream>> {
        Ok(if let Ok(text) = object.cast::<PyString>() {
            Some(Stream::of_bytes(text.to_str()?))
        } else if let Ok(bytes) = object.cast::<PyBytes>() {
            Some(Stream::of_bytes(bytes.as_bytes()))
        } else {
            object.cast::<PyByteArray>().ok().map(|bytes| Stream::of_bytes(bytes.to_vec()))
        })
    }

    /// Bytes, a path or an open file.
    fn of_file(object: &Bound<'_, PyAny>) -> PyResult<Option<Stream>> {
        let py = object.py();
        if let Some(stream) = Stream::of_contents(object)? {
            return Ok(Some(stream));
        }
        // The type is asked, since a data frame or an observation may have a field of any name.
        let kind = object.get_type();
        if kind.hasattr(intern!(py, "__fspath__"))? {
            let path: PathBuf = object.extract()?;
            let opened = if path.is_dir() {
                Err(io::ErrorKind::IsADirectory.into())
            } else {
                File::open(&path)
            };
            let file = opened.map_err(|error| {
                io::Error::new(error.kind(), format!("{}: {error}", path.display()))
            })?;
            Ok(Some(Stream { bytes: Box::new(file), rows: None }))
        } else if kind.hasattr(intern!(py, "read"))? || kind.hasattr(intern!(py, "close"))? {
            match object.getattr_opt(intern!(py, "read"))? {
                Some(read) => Stream::of_contents(&read.call0()?),
                None => Ok(None),
            }
        } else {
            Ok(None)
        }
    }

    fn of_table(object: &Bound<'_, PyAny>) -> PyResult<Option<Stream>> {
        if is_array(object) || !object.is_instance(&foreign(object.py())?.getattr("Table")?)? {
            return Ok(None);
        }
        let stream = Stream::of_bytes(object.getattr("csv")?.extract::<String>()?);
        Ok(Some(Stream { rows: Some(object.getattr("rows")?.extract()?), ..stream }))
    }
}

/// Whether `object` is one of the usual containers, which need no unwrapping.
fn is_array(object: &Bound<'_, PyAny>) -> bool {
    object.is_exact_instance_of::<PyList>()
        || object.is_exact_instance_of::<PyTuple>()
        || object.is_instance_of::<numpy::PyUntypedArray>()
}

fn foreign(py: Python<'_>) -> PyResult<Bound<'_, PyModule>> {
    py.import(intern!(py, "connect4._foreign"))
}

/// Takes the data out of another package's object, with this `function` of `_foreign.py`.
fn unwrap<'py>(function: &str, object: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    foreign(object.py())?.call_method1(function, (object,))
}
