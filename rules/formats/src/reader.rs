//! The ways into the crate.

use std::{fmt, io, iter::FusedIterator, mem};

use connect4_formats_core::{
    context::Context,
    error::{self, ErrorKind, NoteKind},
    options::{self, Remedy},
    plain::whole_number,
    reading,
    statement::connect::LineLength,
    structured,
    value::Value,
};
use connect4_rules::Game;
use itertools::Itertools;

use crate::{
    lines::{Lines, Pace},
    options::Options,
    outcome::{Error, Reading},
    source::{Bytes, Source, Text},
    stream::records::Records,
};

/// Refuses a position that brings another length of line or another starter than the caller's, as
/// a saved game may.
pub(crate) fn checked(read: reading::Read, options: options::Options) -> reading::Read {
    let reading = read?;
    LineLength::of(&[], options.connect)?
        .check(reading.game.size())
        .map_err(|error| error.at(reading.line))?;
    let starter = reading.game.starter();
    if options.starter == Some(starter.opponent()) {
        let cause = format!("{starter} began this game, and not {}", starter.opponent());
        return Err(error::Error::new(ErrorKind::Board, cause).at(reading.line));
    }
    Ok(reading)
}

fn refusal(kind: ErrorKind, cause: impl fmt::Display) -> Error {
    Error(error::Error::new(kind, cause))
}

/// Reads the one position in `text`, in any form.
///
/// ```
/// # use connect4_formats::{Options, read};
/// for text in ["44533", "1. d1 d2 2. e1 c1 3. c2", r#"{"moves": [4, 4, 5, 3, 3]}"#] {
///     assert_eq!(read(text, Options::default())?.game().to_string(), "44533");
/// }
/// # Ok::<(), connect4_formats::Error>(())
/// ```
///
/// # Errors
/// If the text holds no position, more than one, or one that is refused.
pub fn read(text: &str, options: Options) -> Result<Reading, Error> {
    let mut reader = text_reader(text, options);
    let reading = reader
        .next()
        .unwrap_or_else(|| Err(refusal(ErrorKind::Syntax, "there is no position here")))?;
    let Some(second) = reader.next().transpose()? else { return Ok(reading) };
    let error = error::Error::new(
        ErrorKind::Ambiguous,
        "this is more than one position, unless it is the moves of one game",
    )
    .at(second.line());
    let is_short = [&reading, &second].iter().all(|reading| reading.game().moves().len() <= 2);
    Err(Error(if is_short { error.with(Remedy::OneGame) } else { error }))
}

/// Reads the one position in an array of numbers: moves, cells, or planes.
///
/// `values` are in row-major order, as numpy and JavaScript keep them. A NaN is an empty cell.
///
/// ```
/// # use connect4_formats::{Options, read_array};
/// let mut cells = [0.0; 42];
/// cells[5 * 7 + 3] = 1.0;
/// assert_eq!(read_array(&cells, &[6, 7], Options::default())?.game().to_string(), "4");
/// # Ok::<(), connect4_formats::Error>(())
/// ```
///
/// # Errors
/// If `shape` does not fit the values, or the array is not a position.
pub fn read_array(values: &[f64], shape: &[usize], options: Options) -> Result<Reading, Error> {
    /// More values than three planes of the largest board have.
    const MAX_VALUES: usize = 1000;
    let count = shape.iter().try_fold(1usize, |count, &length| count.checked_mul(length));
    if count != Some(values.len()) || values.is_empty() && shape.len() > 1 {
        return Err(refusal(
            ErrorKind::Syntax,
            format!("{} values do not fill the shape {shape:?}", values.len()),
        ));
    } else if values.len() > MAX_VALUES {
        return Err(refusal(ErrorKind::Limit, "the array is too large to be one position"));
    }
    let value = |number: &f64| match number.to_string() {
        _ if number.is_nan() => Value::Null,
        text => whole_number(&text).map_or(Value::Text(text), Value::Number),
    };
    let mut items = values.iter().map(value).collect_vec();
    // An axis of length 1, such as a batch or a channel, says nothing.
    for &length in
        shape.iter().filter(|&&length| length > 1).skip(1).collect_vec().into_iter().rev()
    {
        items = items.chunks(length).map(|chunk| Value::List(chunk.to_vec())).collect();
    }
    Reading::new(checked(structured::one(&Value::List(items), &Context::new(options.0)), options.0))
}

/// The positions of an input of any length, in order and in bounded memory.
///
/// A refused position is an `Err`, and the positions after it still follow. The exception is an
/// error of the kind [`ErrorKind::Source`], which is the last item.
///
/// ```
/// # use connect4_formats::{Options, Reader};
/// let table = "player,moves\nAnn,44533\nBob,48\nCy,45\n";
/// let records: Vec<_> = Reader::new(table.as_bytes(), Options::default()).collect();
/// assert_eq!(records[0].as_ref().unwrap().game().to_string(), "44533");
/// assert_eq!(records[1].as_ref().unwrap_err().line(), 3);
/// assert!(records[2].is_ok());
/// ```
pub struct Reader<'a> {
    records: Records<'a>,
    /// The kinds of doubt that have been noted, since each is noted once.
    noted: Vec<NoteKind>,
    /// The moves of the positions so far, while each has been a single move.
    single_moves: Option<Game>,
}

/// A reader of text in memory, which needs no decoder.
pub fn text_reader<'a>(text: impl AsRef<str> + Send + 'a, options: Options) -> Reader<'a> {
    Reader::of(Box::new(Text::new(text)), options)
}

impl<'a> Reader<'a> {
    /// Reads `source`, which is UTF-8, or UTF-16 with a byte-order mark. Nothing is read until the
    /// first position is asked for.
    pub fn new(source: impl io::Read + Send + 'a, options: Options) -> Reader<'a> {
        Reader::of(Box::new(Bytes::new(source)), options)
    }

    fn of(source: Box<dyn Source + 'a>, options: Options) -> Reader<'a> {
        let options = options.0;
        let is_open = options.format.is_none() && !options.is_one_game;
        let single_moves = is_open.then(|| Game::new(options.size.unwrap_or_default()));
        Reader {
            records: Records::new(Lines::new(source), options),
            noted: Vec::new(),
            single_moves,
        }
    }

    /// Says when the lines come. Unless they are [stored](Pace::Stored), a position is given
    /// without waiting for lines that are not needed to read it.
    #[must_use]
    pub fn with_pace(mut self, pace: Pace) -> Reader<'a> {
        self.records.lines.set_pace(pace);
        self
    }

    /// Whether `reading` shows that the input may be one game with a move in each record. A list of
    /// positions has no reason to repeat a single move.
    fn repeats_a_single_move(&mut self, reading: &reading::Reading) -> bool {
        let Some(game) = &mut self.single_moves else { return false };
        match reading.game.moves() {
            &[column] if reading.score.is_none() && game.play(column).is_ok() => {
                game.moves().len() > 2 && !game.moves().iter().all_unique()
            }
            _ => {
                self.single_moves = None;
                false
            }
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Reading, Error>;

    fn next(&mut self) -> Option<Result<Reading, Error>> {
        let mut reading =
            match checked(self.records.next()?, self.records.preamble.standing.options) {
                Ok(reading) => reading,
                Err(error) => return Some(Err(Error(error))),
            };
        if mem::take(&mut self.records.may_be_one_game) | self.repeats_a_single_move(&reading) {
            reading.notes.push(structured::one_game_or_many("record"));
        }
        remember(&mut reading, &mut self.noted, &mut self.records.preamble.standing);
        Some(Reading::new(Ok(reading)))
    }
}

/// Drops the doubts that have been `noted` before, and keeps what `reading` proves for the
/// positions after it.
pub(crate) fn remember(
    reading: &mut reading::Reading,
    noted: &mut Vec<NoteKind>,
    context: &mut Context,
) {
    reading.notes.retain(|note| {
        let is_new = !noted.contains(&note.kind);
        noted.extend(is_new.then_some(note.kind));
        is_new || note.kind == NoteKind::Unreachable
    });
    context.proven_order = context.proven_order.or(reading.proven_order.take());
    context.is_turn_noted = noted.contains(&NoteKind::Turn);
}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
