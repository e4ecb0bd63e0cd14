//! What a call takes as a position. Every call that takes one, or many, asks here.

mod options;
mod value;

use std::{
    borrow::Cow,
    fs::File,
    io, iter,
    path::{Path, PathBuf},
};

use connect4_formats::{
    Error, ErrorKind, NO_POSITION, NoteKind, Options, Reader, Reading, Value, read_value,
    read_values,
};
use connect4_rules::Game;
use options::{Arguments, advise};
use pyo3::{
    create_exception,
    exceptions::{PyUserWarning, PyValueError},
    prelude::*,
    pybacked::{PyBackedBytes, PyBackedStr},
    types::{PyList, PyString},
};
pub use value::bracketed;
use value::{Converter, foreign};

use crate::{
    error::{in_row, value_error, warn},
    game::PyGame,
    interrupt, memory,
};

create_exception!(
    connect4,
    ReadWarning,
    PyUserWarning,
    "An input was read, but its counts are equal and red is taken to have begun, or no game \
     reaches its board, or it holds no position."
);

/// The options of a call that needs only the board and the turn.
pub fn for_scores() -> Options {
    Options { skips_move_order: true, ..Options::default() }
}

/// The game that `position` stands for.
pub fn game(position: &Bound<'_, PyAny>, options: Options) -> PyResult<Game> {
    match position.cast::<PyGame>() {
        Ok(game) => Ok(game.try_borrow()?.0.clone()),
        Err(_) => one(position, options),
    }
}

fn one(source: &Bound<'_, PyAny>, options: Options) -> PyResult<Game> {
    let (py, is_text) = (source.py(), source.is_instance_of::<PyString>());
    let read = match if is_text { None } else { open(source, options)? } {
        Some(reader) => py.detach(|| reader.only()),
        None => match Converter::new(options).position(source)? {
            // As in an argument of the command line, no text is a game with no moves yet.
            Value::Text(text) if text.trim().is_empty() => connect4_formats::read("start", options),
            value => read_value(&value, options),
        },
    };
    accept(py, read).map_err(|error| with_path_advice(error, source))
}

/// The game of a lone position, with its notes as warnings.
pub fn accept(py: Python<'_>, read: Result<Reading, Error>) -> PyResult<Game> {
    let reading = read.map_err(|error| {
        let line = Some(error.line()).filter(|&line| line > 1);
        let place = line.map_or_else(String::new, |line| format!("line {line}: "));
        let all =
            if error.kind() == ErrorKind::Several { ", for connect4.read_all to read" } else { "" };
        value_error(advise(format_args!("{place}{error}{all}"), error.remedies(), "read"))
    })?;
    for note in reading.notes() {
        warn::<ReadWarning>(py, &options::word(note, "read"))?;
    }
    Ok(reading.into_game())
}

/// What `keep` takes from each game of a batch, in order. A refusal names its row or its line.
pub fn batch<T: Send>(
    source: &Bound<'_, PyAny>,
    options: Options,
    keep: impl FnMut(Game) -> PyResult<T> + Send,
) -> PyResult<Vec<T>> {
    let py = source.py();
    if !source.is_instance_of::<PyString>()
        && let Some(reader) = open(source, options)?
    {
        return of_file(py, reader, keep);
    }
    let as_one = || {
        let value = Converter::new(options).position(source).ok()?;
        Some(read_value(&value, Options { skips_move_order: true, ..options }))
    };
    // The rows of one board might each pass for a list of moves.
    let is_plain = is_plain_list(source);
    if !is_plain
        && let Some(cells) =
            foreign(py)?.call_method1("matrix_cells", (source,))?.extract::<Option<usize>>()?
        && as_one().is_some_and(|read| match read {
            Ok(reading) => reading.game().size().area() == cells,
            Err(error) => error.kind() == ErrorKind::Ambiguous,
        })
    {
        return Err(value_error("this is one board, and not a batch: put it in a list"));
    }

    let rows = if is_plain { source } else { &foreign(py)?.call_method1("rows", (source,))? };
    let rows = rows.try_iter()?.unbind();
    let (mut converted, mut failure) = (0, None);
    let chunks = iter::from_fn(|| {
        let chunk = Python::attach(|py| {
            let (mut converter, mut rows) = (Converter::new(options), rows.bind(py).clone());
            let mut chunk = Vec::new();
            while failure.is_none()
                && !converter.has_done_its_share()
                && let Some(row) = rows.next()
            {
                let in_this_row = |error| in_row(py, converted + chunk.len(), error);
                match row.and_then(|row| converter.row(&row).map_err(in_this_row)) {
                    Ok(value) => chunk.push(value),
                    Err(error) => failure = Some(error),
                }
            }
            chunk
        });
        converted += chunk.len();
        (!chunk.is_empty()).then_some(chunk)
    });
    let readings = || read_values(chunks.flatten(), options);
    let kept = collect(py, readings, |row, _| format!("row {row}"), keep);
    kept.and_then(|kept| failure.map_or(Ok(kept), Err)).map_err(|error| {
        if !error.is_instance_of::<PyValueError>(py) || !matches!(as_one(), Some(Ok(_))) {
            return error;
        }
        value_error(format!("{}; if this is one position, put it in a list", error.value(py)))
    })
}

fn of_file<T: Send>(
    py: Python<'_>,
    reader: Reader<'_>,
    keep: impl FnMut(Game) -> PyResult<T> + Send,
) -> PyResult<Vec<T>> {
    let kept = collect(py, || reader, |_, line| format!("line {line}"), keep)?;
    if kept.is_empty() {
        warn::<ReadWarning>(py, NO_POSITION)?;
    }
    Ok(kept)
}

/// Reads with the GIL released, and warns once of each kind of note.
fn collect<T: Send, I: Iterator<Item = Result<Reading, Error>>>(
    py: Python<'_>,
    readings: impl FnOnce() -> I + Send,
    place: fn(usize, u64) -> String,
    mut keep: impl FnMut(Game) -> PyResult<T> + Send,
) -> PyResult<Vec<T>> {
    let (mut kept, mut notes) = (Vec::new(), Vec::<(NoteKind, String)>::new());
    interrupt::stepped(py, |signals| {
        readings().enumerate().try_for_each(|(row, read)| {
            signals.check()?;
            let reading = read.map_err(|error| {
                let cause = advise(&error, error.remedies(), "read_all");
                value_error(format!("{}: {cause}", place(row, error.line())))
            })?;
            for note in reading.notes() {
                if notes.iter().all(|(kind, _)| *kind != note.kind()) {
                    let (at, text) = (place(row, reading.line()), options::word(note, "read_all"));
                    notes.push((note.kind(), format!("{at}, and perhaps later ones: {text}")));
                }
            }
            let in_this_row = |error| Python::attach(|py| in_row(py, row, error));
            memory::push(&mut kept, keep(reading.into_game()).map_err(in_this_row)?)
        })
    })?;
    notes.iter().try_for_each(|(_, text)| warn::<ReadWarning>(py, text))?;
    Ok(kept)
}

/// Whether `source` is a list of games or of texts, which need not wait for numpy's import.
fn is_plain_list(source: &Bound<'_, PyAny>) -> bool {
    let first = source.cast_exact::<PyList>().ok().and_then(|list| list.iter().next());
    first
        .is_some_and(|first| first.is_instance_of::<PyGame>() || first.is_instance_of::<PyString>())
}

/// The reader of text, bytes, a path or an open file.
fn open(source: &Bound<'_, PyAny>, options: Options) -> PyResult<Option<Reader<'static>>> {
    if source.is_exact_instance_of::<PyList>() || source.is_instance_of::<PyGame>() {
        return Ok(None);
    }
    let source = foreign(source.py())?.call_method1("contents", (source,))?;
    Ok(Some(if source.is_none() {
        return Ok(None);
    } else if source.is_instance_of::<PyString>() {
        let text: PyBackedStr = source.extract()?;
        match bracketed(&text) {
            Cow::Owned(list) => Reader::of_text(list, options),
            Cow::Borrowed(_) => Reader::of_text(text, options),
        }
    } else if let Ok(bytes) = source.extract::<PyBackedBytes>() {
        Reader::new(io::Cursor::new(bytes), options)
    } else {
        let path: PathBuf = source.extract()?;
        let open = || File::open(&path);
        let file = match path.is_dir() {
            true => Err(io::ErrorKind::IsADirectory.into()),
            false => source.py().detach(open),
        };
        let named =
            |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", path.display()));
        Reader::new(file.map_err(named)?, options)
    }))
}

fn with_path_advice(error: PyErr, source: &Bound<'_, PyAny>) -> PyErr {
    match source.extract::<&str>() {
        Ok(text) if Path::new(text).is_file() => {
            value_error("this is the name of a file: to read the file, pass a pathlib.Path")
        }
        _ => error,
    }
}

/// The work of `connect4.read`.
#[pyfunction]
fn read(source: &Bound<'_, PyAny>, arguments: Arguments<'_>) -> PyResult<PyGame> {
    one(source, arguments.parse()?).map(PyGame)
}

/// The work of `connect4.read_all`.
#[pyfunction]
fn read_all<'py>(
    source: &Bound<'py, PyAny>,
    arguments: Arguments<'_>,
) -> PyResult<Bound<'py, PyList>> {
    let (py, options, keep) = (source.py(), arguments.parse()?, |game| Ok(PyGame(game)));
    let games = match open(source, options)? {
        Some(reader) => of_file(py, reader, keep).map_err(|error| with_path_advice(error, source)),
        None => batch(source, options, keep),
    };
    memory::list(py, games?)
}

/// The games of a batch, as the batch calls read it.
#[pyfunction]
fn games<'py>(positions: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyList>> {
    memory::list(positions.py(), batch(positions, Options::default(), |game| Ok(PyGame(game)))?)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(read_all, module)?)?;
    module.add_function(wrap_pyfunction!(games, module)?)?;
    module.add("ReadWarning", module.py().get_type::<ReadWarning>())
}
