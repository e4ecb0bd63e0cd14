//! What a call takes as a position. Every call that takes one, or many, asks here.
//!
//! [`source`] turns an object into text or values while it holds the GIL. [`reader`] hands those to
//! `connect4-formats`, and needs no GIL.

mod doubts;
mod reader;
mod source;
mod value;

use std::iter;

use connect4_formats::{
    Options,
    internal::{CELL_ORDERS, FORMATS, Value},
};
use connect4_rules::Game;
use doubts::ReadWarning;
pub use doubts::warn;
use itertools::Itertools;
use pyo3::{exceptions::PyValueError, prelude::*};
use reader::{Given, PositionReader, with_path_advice};
use source::{Batch, Source};

use crate::{
    arguments,
    error::{in_row, value_error},
    game::PyGame,
    interrupt,
};

/// The rows that are read each time that the GIL is released: some milliseconds of work.
const CHUNK: usize = 512;
/// The fewest and the most rows or columns of any board.
const MIN_SIDE: usize = 4;
const MAX_SIDE: usize = 31;

/// The game that `position` stands for.
pub fn game(position: &Bound<'_, PyAny>) -> PyResult<Game> {
    if let Ok(game) = position.cast::<PyGame>() {
        return Ok(game.try_borrow()?.0.clone());
    }
    one(position.py(), Source::of(position)?, Given::default())
}

/// The games of a batch, in order. A refusal names its row.
pub fn games(positions: &Bound<'_, PyAny>) -> PyResult<Vec<Game>> {
    many(positions, Batch::of(positions)?, Given::default())
}

fn one(py: Python<'_>, source: Source, given: Given) -> PyResult<Game> {
    let mut reader = PositionReader::new(given, "read");
    let game = match source {
        Source::File(_) => py.detach(|| reader.read(source, None)),
        _ => reader.read(source, None),
    };
    let game = game.map_err(value_error)?;
    reader.doubts.raise(py)?;
    Ok(game)
}

fn many(positions: &Bound<'_, PyAny>, batch: Batch<'_>, given: Given) -> PyResult<Vec<Game>> {
    let (py, mut reader) = (positions.py(), PositionReader::new(given, "read_all"));
    let games = match batch {
        Batch::Items(_) if is_one_board(positions, given) => {
            Err(value_error("this is one board, and not a batch: put it in a list"))
        }
        Batch::Items(items) => read_rows(py, items, &mut reader).map_err(|error| {
            if !error.is_instance_of::<PyValueError>(py) || !is_one_position(positions, given) {
                return error;
            }
            value_error(format!("{}; if this is one position, put it in a list", error.value(py)))
        }),
        Batch::Stream(stream) => {
            interrupt::stepped(py, |signals| reader.read_stream(stream, || signals.check()))
        }
    }?;
    reader.doubts.raise(py)?;
    Ok(games)
}

fn read_rows<'py>(
    py: Python<'py>,
    items: impl Iterator<Item = PyResult<Bound<'py, PyAny>>>,
    reader: &mut PositionReader,
) -> PyResult<Vec<Game>> {
    let (mut items, mut games) = (items.enumerate().fuse(), Vec::new());
    loop {
        py.check_signals()?;
        let chunk = items
            .by_ref()
            .take(CHUNK)
            .map(|(row, item)| source_of_row(&item?).map_err(|error| in_row(py, row, error)));
        let sources = chunk.collect::<PyResult<Vec<_>>>()?;
        if sources.is_empty() {
            return Ok(games);
        }
        // To take the GIL back from a busy thread costs more than plain positions do.
        let is_quick = sources.iter().all(Source::is_quick);
        let read = |games: &mut Vec<Game>| {
            iter::zip(games.len().., sources).try_for_each(|(row, source)| {
                let game = reader.read(source, Some(row));
                games.push(game.map_err(|cause| format!("row {row}: {cause}"))?);
                Ok::<_, String>(())
            })
        };
        let outcome = if is_quick { read(&mut games) } else { py.detach(|| read(&mut games)) };
        outcome.map_err(value_error)?;
    }
}

/// A gap in a table is a fault of the data, and not of a type.
fn source_of_row(item: &Bound<'_, PyAny>) -> PyResult<Source> {
    if item.is_none() { Err(value_error("the position is missing")) } else { Source::of(item) }
}

/// Whether `positions` is the matrix of one board, whose rows might each pass for a list of moves.
fn is_one_board(positions: &Bound<'_, PyAny>, given: Given) -> bool {
    let is_side = |length| (MIN_SIDE..=MAX_SIDE).contains(&length);
    if !positions.len().is_ok_and(is_side) {
        return false;
    }
    let Ok(Source::Value(value)) = Source::of(positions) else { return false };
    let width = value.matrix().and_then(|rows| rows.iter().map(Vec::len).all_equal_value().ok());
    let Some(width) = width.filter(|&width| is_side(width)) else { return false };
    let board = PositionReader::new(given, "read").read(Source::Value(value), None);
    board.is_ok_and(|game| Some(game.size().area()) == positions.len().ok().map(|n| n * width))
}

fn is_one_position(positions: &Bound<'_, PyAny>, given: Given) -> bool {
    let Ok(source @ Source::Value(_)) = Source::of(positions) else { return false };
    PositionReader::new(given, "read").read(source, None).is_ok()
}

/// The arguments of `read` and `read_all`, as `_read.py` collects them.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Arguments<'py> {
    size: Option<Bound<'py, PyAny>>,
    connect: Option<Bound<'py, PyAny>>,
    to_move: Option<Bound<'py, PyAny>>,
    starter: Option<Bound<'py, PyAny>>,
    zero_based: Option<Bound<'py, PyAny>>,
    order: Option<Bound<'py, PyAny>>,
    format: Option<Bound<'py, PyAny>>,
    one_game: Bound<'py, PyAny>,
}

/// The one of `choices` that the argument `name` names.
pub fn one_of<T>(
    name: &str,
    value: &Bound<'_, PyAny>,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> PyResult<T> {
    let (mut names, text) = (Vec::new(), value.extract::<&str>().ok());
    for (name, choice) in choices {
        if text.is_some_and(|text| text.eq_ignore_ascii_case(name)) {
            return Ok(choice);
        }
        names.push(format!("'{name}'"));
    }
    Err(value_error(format!("{name} must be one of {}, not {}", names.join(", "), value.repr()?)))
}

impl Arguments<'_> {
    fn parse(&self) -> PyResult<Given> {
        let color = |name, value: &Option<Bound<'_, PyAny>>| {
            value.as_ref().map(|value| arguments::color(name, value.str()?.to_str()?)).transpose()
        };
        let size =
            self.size.as_ref().map(|size| arguments::size(Some(size), self.connect.as_ref()));
        let connect = self.connect.as_ref().map(|n| arguments::whole_number("connect", n));
        let mut given = Given {
            options: Options::default(),
            size: size.transpose()?,
            connect: connect.transpose()?,
            to_move: color("to_move", &self.to_move)?,
            starter: color("starter", &self.starter)?,
            zero_based: self.zero_based.as_ref().map(|truth| truth.is_truthy()).transpose()?,
        };
        let order =
            self.order.as_ref().map(|order| one_of("order", order, CELL_ORDERS)).transpose()?;
        let format =
            self.format.as_ref().map(|form| one_of("format", form, FORMATS)).transpose()?;
        let mut options = Options::default();
        options = given.size.map_or(options, |size| options.with_size(size));
        options = given.connect.map_or(options, |length| options.with_connect(length));
        options = given.to_move.map_or(options, |side| options.with_to_move(side));
        options = given.starter.map_or(options, |side| options.with_starter(side));
        options = order.map_or(options, |order| options.with_cell_order(order));
        options = format.map_or(options, |format| options.with_format(format));
        options = if given.zero_based == Some(true) { options.zero_based() } else { options };
        given.options = if self.one_game.is_truthy()? { options.one_game() } else { options };
        Ok(given)
    }
}

/// The work of `connect4.read`.
#[pyfunction]
pub fn read(
    source: &Bound<'_, PyAny>,
    configuration: Option<&Bound<'_, PyAny>>,
    arguments: Arguments<'_>,
) -> PyResult<PyGame> {
    let (py, given) = (source.py(), arguments.parse()?);
    let source = match (Source::of(source)?, configuration.map(value::of).transpose()?) {
        (source, None) => source,
        (Source::Value(observation), Some(configuration @ Value::Object(_))) => {
            let fields = [("observation", observation), ("configuration", configuration)];
            Source::Value(Value::Object(fields.map(|(key, field)| (key.into(), field)).into()))
        }
        _ => {
            let cause = "the second argument is the configuration that comes with a Kaggle \
                         observation; give a size as size=(width, height)";
            return Err(value_error(cause));
        }
    };
    one(py, source, given).map(PyGame)
}

/// The work of `connect4.read_all`.
#[pyfunction]
pub fn read_all(source: &Bound<'_, PyAny>, arguments: Arguments<'_>) -> PyResult<Vec<PyGame>> {
    let given = arguments.parse()?;
    let py = source.py();
    let games = many(source, Batch::of_input(source)?, given).map_err(|error| {
        match source.extract::<&str>() {
            Ok(text) if error.is_instance_of::<PyValueError>(py) => {
                value_error(with_path_advice(error.value(py).to_string(), text))
            }
            _ => error,
        }
    })?;
    Ok(games.into_iter().map(PyGame).collect())
}

/// The games of a batch, as the batch calls read it.
#[pyfunction(name = "games")]
pub fn batch(positions: &Bound<'_, PyAny>) -> PyResult<Vec<PyGame>> {
    Ok(games(positions)?.into_iter().map(PyGame).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(read_all, module)?)?;
    module.add_function(wrap_pyfunction!(batch, module)?)?;
    module.add("ReadWarning", module.py().get_type::<ReadWarning>())
}
