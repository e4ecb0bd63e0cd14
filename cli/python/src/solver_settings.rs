//! The arguments of `connect4.Solver`.

use std::{num::NonZeroUsize, path::PathBuf, thread};

use connect4_ai::{Solver, SolverError};
use connect4_cli::Reference;
use connect4_solver::{DEFAULT_MEMORY, parse_memory};
use pyo3::{
    exceptions::PyMemoryError,
    prelude::*,
    types::{PyBool, PyBytes, PyString},
};

use crate::{
    arguments,
    error::{file_error, type_error, value_error},
};

/// A smaller int is far more likely to mean megabytes than bytes.
const LEAST_BYTES: usize = 1 << 20;

/// All that it takes to make a solver again, in another process or on another machine.
#[derive(Clone, Debug)]
pub struct Settings {
    /// `None` for all the cores of the machine that it is on.
    pub threads: Option<usize>,
    pub memory: usize,
    pub book: BookChoice,
}

/// Which opening book a solver has.
#[derive(Clone, Debug)]
pub enum BookChoice {
    None,
    BuiltIn,
    Own(Reference),
}

impl Settings {
    pub fn new(
        threads: Option<&Bound<'_, PyAny>>,
        memory: Option<&Bound<'_, PyAny>>,
        book: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Settings> {
        if threads.is_some_and(|count| count.lt(1).unwrap_or(false)) {
            return Err(value_error("threads must be at least 1, or None for all cores"));
        }
        let threads = threads.map(|count| arguments::whole_number("threads", count)).transpose()?;
        let book = book.map_or(Ok(BookChoice::BuiltIn), BookChoice::from_argument)?;
        Ok(Settings { threads, memory: bytes(memory)?, book })
    }

    pub fn build(&self) -> PyResult<Solver> {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let builder = Solver::builder().memory(self.memory);
        let builder = match &self.book {
            BookChoice::None => builder.no_book(),
            _ => builder,
        };
        let solver = builder.threads(self.threads.unwrap_or_else(cores)).build().map_err(
            |error| match error {
                SolverError::OutOfMemory(_) => PyMemoryError::new_err(error.to_string()),
                _ => value_error(error),
            },
        )?;
        Ok(match &self.book {
            BookChoice::Own(reference) => reference.clone().given_to(&solver),
            _ => solver,
        })
    }
}

fn bytes(memory: Option<&Bound<'_, PyAny>>) -> PyResult<usize> {
    let text = match memory {
        None => DEFAULT_MEMORY,
        Some(text) if text.is_instance_of::<PyString>() => text.extract()?,
        Some(number) => match arguments::whole_number("memory", number)? {
            bytes @ LEAST_BYTES.. => return Ok(bytes),
            few => {
                let advice = format!("for megabytes, write '{few}M'");
                return Err(value_error(format!("memory={few} is only {few} bytes: {advice}")));
            }
        },
    };
    parse_memory(text).map_err(|cause| value_error(format!("memory: {cause}")))
}

impl BookChoice {
    fn from_argument(book: &Bound<'_, PyAny>) -> PyResult<BookChoice> {
        if book.is_instance_of::<PyBool>() {
            return BookChoice::from_pickled(book);
        }
        let path: PathBuf =
            book.extract().map_err(|_| type_error("book", "a bool or a path", book))?;
        Reference::load(&path).map(BookChoice::Own).map_err(file_error)
    }

    /// A bool, or the bytes of a book, since its file may not exist where the pickle is opened.
    pub fn to_pickled<'py>(&self, py: Python<'py>) -> Bound<'py, PyAny> {
        match self {
            BookChoice::Own(book) => PyBytes::new(py, &book.to_bytes()).into_any(),
            other => PyBool::new(py, matches!(other, BookChoice::BuiltIn)).to_owned().into_any(),
        }
    }

    pub fn from_pickled(book: &Bound<'_, PyAny>) -> PyResult<BookChoice> {
        if let Ok(flag) = book.cast::<PyBool>() {
            return Ok(if flag.is_true() { BookChoice::BuiltIn } else { BookChoice::None });
        }
        let bytes = book.cast::<PyBytes>()?.as_bytes().to_vec();
        Reference::from_bytes(bytes).map(BookChoice::Own).map_err(value_error)
    }
}
