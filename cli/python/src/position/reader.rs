//! Hands text and values to `connect4-formats`, and words what comes back.

use std::path::Path;

use connect4_formats::{
    Error, Format, NoteKind, Options, Reader, Reading, Remedy,
    internal::{Value, ValueReader},
};
use connect4_rules::{Color, Game, Size, text::count};
use itertools::Itertools;
use pyo3::PyResult;

use super::{
    doubts::Doubts,
    source::{Source, Stream},
};
use crate::error::value_error;

/// The cells of the smallest board.
const MIN_CELLS: usize = 16;
const TOO_MANY: &str = "this holds more than one position; connect4.read_all reads them all";

/// What the caller says about the input.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    /// All of it, as the reader takes it.
    pub options: Options,
    pub size: Option<Size>,
    pub connect: Option<usize>,
    pub to_move: Option<Color>,
    pub starter: Option<Color>,
    pub zero_based: Option<bool>,
}

/// A game, or why it is refused.
type Read = Result<Game, String>;

/// Reads the positions of one call, and collects its doubts.
#[derive(Debug)]
pub struct PositionReader {
    given: Given,
    values: ValueReader,
    pub doubts: Doubts,
}

impl PositionReader {
    /// `function` is the one whose arguments a message names.
    pub fn new(given: Given, function: &'static str) -> PositionReader {
        let (values, doubts) = (ValueReader::new(given.options), Doubts::new(function));
        PositionReader { given, values, doubts }
    }

    /// The one position of `source`, which may be a `row` of a batch.
    pub fn read(&mut self, source: Source, row: Option<usize>) -> Read {
        let reading = match source {
            Source::Game(game) => return self.check(game),
            Source::Text(text) | Source::Value(Value::Text(text)) => {
                // Plain moves are the usual text, and need not be told apart from other forms.
                if self.given.options == Options::default()
                    && text.bytes().all(|byte| byte.is_ascii_digit())
                    && let Ok(game) = Game::from_moves(Size::STANDARD, &text)
                {
                    return Ok(game);
                }
                self.text(&text)?
            }
            Source::File(stream) => self.only(stream)?,
            Source::Value(value) => self.value(&value, row)?,
            Source::Table { table, cells } => match cells.map(|cells| self.values.read(&cells)) {
                Some(Ok(board)) => board,
                _ => self.only(table)?,
            },
        };
        Ok(self.accept(reading, row.map(|row| format!("row {row}"))))
    }

    /// Every position of `stream`. `check` is called between them.
    pub fn read_stream(
        &mut self,
        stream: Stream,
        mut check: impl FnMut() -> PyResult<()>,
    ) -> PyResult<Vec<Game>> {
        let (rows, mut games) = (stream.rows, Vec::new());
        let place = |row: usize, line: u64| match rows {
            Some(_) => format!("row {row}"),
            None => format!("line {line}"),
        };
        for read in self.open(stream) {
            check()?;
            let reading = read.map_err(|error| {
                value_error(format!(
                    "{}: {}",
                    place(games.len(), error.line()),
                    self.refusal(&error)
                ))
            })?;
            let place = (!reading.notes().is_empty()).then(|| place(games.len(), reading.line()));
            games.push(self.accept(reading, place));
        }
        // Answers must line up with the rows, and the reader of tables skips an empty one.
        match rows.filter(|&rows| rows != games.len()) {
            None => Ok(games),
            Some(rows) => Err(value_error(format!(
                "the table has {} and {}: drop its empty rows, or pass the column of positions",
                count(rows, "row"),
                count(games.len(), "position")
            ))),
        }
    }

    fn open(&self, stream: Stream) -> Reader<'static> {
        let options = self.given.options;
        let options = stream.rows.map_or(options, |_| options.with_format(Format::Csv));
        Reader::new(stream.bytes, options)
    }

    fn accept(&mut self, reading: Reading, place: Option<String>) -> Game {
        for note in reading.notes() {
            let mut message = self.doubts.with_remedies(note, note.remedies());
            if note.kind() == NoteKind::Turn {
                message += ", or say who began with starter='red' or 'yellow'";
            }
            self.doubts.add(note.kind(), place.clone(), message);
        }
        reading.into_game()
    }

    fn refusal(&self, error: &Error) -> String {
        self.doubts.with_remedies(error, error.remedies())
    }

    /// A game brings all that the arguments could say, so they can only contradict it.
    fn check(&self, game: Game) -> Read {
        let (Given { size, connect, to_move, starter, .. }, own) = (self.given, game.size());
        let is_own = |size: Size| size == own || size.with_connect(own.connect()) == Ok(own);
        let contradictions = [
            ("size", size.is_some_and(|size| !is_own(size))),
            ("connect", connect.is_some_and(|length| length != own.connect())),
            ("to_move", to_move.is_some_and(|side| side != game.to_move())),
            ("starter", starter.is_some_and(|side| side != game.starter())),
        ];
        match contradictions.iter().find(|(_, is_contradicted)| *is_contradicted) {
            Some((name, _)) => Err(format!("the argument {name} contradicts the game")),
            None => Ok(game),
        }
    }

    fn text(&self, text: &str) -> Result<Reading, String> {
        // As in an argument of the command line, no text is a game with no moves yet.
        let stream = Stream::of_bytes(if text.trim().is_empty() { "start" } else { text });
        self.only(stream).map_err(|cause| with_path_advice(cause, text))
    }

    fn only(&self, stream: Stream) -> Result<Reading, String> {
        let is_table = stream.rows.is_some();
        let mut reads = self.open(stream).map(|read| {
            read.map_err(|error| match error.line() {
                line if line == 1 || is_table => self.refusal(&error),
                line => format!("line {line}: {}", self.refusal(&error)),
            })
        });
        let first = reads.next().ok_or("there is no position here")??;
        let Some(second) = reads.next().transpose()? else { return Ok(first) };
        if [first, second].iter().any(|reading| reading.game().moves().len() > 2) {
            return Err(TOO_MANY.to_owned());
        }
        let one_game = self.doubts.call("one_game=True");
        Err(format!("{TOO_MANY}; if it is the moves of one game, use {one_game}"))
    }

    fn value(&mut self, value: &Value, row: Option<usize>) -> Result<Reading, String> {
        match value {
            Value::Null => return Err("the position is missing".to_owned()),
            Value::Number(digit @ 0..10) => {
                return Err(format!(
                    "the number {digit} may be a column from 0, as in [{digit}], or a move from 1, \
                     as in '{digit}': write one of those"
                ));
            }
            _ => {}
        }
        let numbers = numbers(value).filter(|_| self.given.zero_based.is_none());
        if let Some(numbers) = numbers {
            return self.moves_or_cells(value, &numbers);
        }
        let read = self.values.read(value);
        if (read.is_err() || !is_all_numbers(value)) && self.values.holds_many(value) {
            return Err(TOO_MANY.to_owned());
        }
        let reading = read.map_err(|error| self.refusal(&error))?;
        // A record may have been loaded from a file, whose columns count from 1.
        if self.given.zero_based.is_none()
            && has_list_of(value, reading.game())
            && self.zero_based(value).is_ok()
        {
            let message = "the moves are read as in a file, with columns from 1";
            let message = self.doubts.with_remedies(message, &[Remedy::ZeroBased]);
            let message = message + ", and if not, zero_based=False";
            self.doubts.add(NoteKind::FirstColumn, row.map(|row| format!("row {row}")), message);
        }
        Ok(reading)
    }

    /// A flat list of numbers is columns from 0, as everywhere in Python, or else a board.
    fn moves_or_cells(&mut self, value: &Value, numbers: &[i64]) -> Result<Reading, String> {
        let refusal = match self.zero_based(value) {
            Ok(reading) => return Ok(reading),
            Err(error) => self.refusal(&error),
        };
        match self.values.read(value) {
            Ok(reading) if has_list_of(value, reading.game()) => {
                let from_one = self.doubts.call("zero_based=False");
                Err(format!(
                    "as numbers, columns count from 0, and then these moves are illegal; if they \
                     count from 1, use {from_one}"
                ))
            }
            Err(_) if self.values.holds_many(value) => Err(TOO_MANY.to_owned()),
            Err(_) if numbers.len() < MIN_CELLS || numbers.iter().unique().count() > 4 => {
                Err(refusal)
            }
            read => read.map_err(|error| self.refusal(&error)),
        }
    }

    fn zero_based(&self, value: &Value) -> Result<Reading, Error> {
        ValueReader::new(self.given.options.zero_based()).read(value)
    }
}

/// The `cause` that refuses `text`, or a better one if the text is the name of a file.
pub fn with_path_advice(cause: String, text: &str) -> String {
    if Path::new(text).is_file() {
        return "this is the name of a file: to read the file, pass a pathlib.Path".to_owned();
    }
    cause
}

/// The numbers of a flat list, which may stand alone in other lists.
fn numbers(value: &Value) -> Option<Vec<i64>> {
    let number = |item: &Value| match item {
        Value::Number(number) => Some(*number),
        _ => None,
    };
    match value {
        Value::List(items) => match &items[..] {
            [only @ Value::List(_)] => numbers(only),
            items => items.iter().map(number).collect(),
        },
        _ => None,
    }
}

fn is_all_numbers(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().all(is_all_numbers),
        scalar => matches!(scalar, Value::Number(_) | Value::Bool(_) | Value::Null),
    }
}

/// Whether the moves of `game` are a list in `value`, with columns from 1.
fn has_list_of(value: &Value, game: &Game) -> bool {
    let columns = game.moves().iter().map(|column| Value::Number(column.number() as i64));
    match value {
        Value::List(items) => {
            !items.is_empty() && columns.eq(items.iter().cloned())
                || items.iter().any(|item| has_list_of(item, game))
        }
        Value::Object(fields) => fields.iter().any(|(_, field)| has_list_of(field, game)),
        _ => false,
    }
}
