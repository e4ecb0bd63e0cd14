//! The ways into the crate.

use std::{collections::VecDeque, fmt, io, iter::FusedIterator, mem};

use connect4_rules::{Color, Game, Rules, text::side};

use crate::{
    Note, NoteKind, Options, Reading, Remedy, Value,
    error::{Error, ErrorKind, Result},
    forms::{Context, Expect, array, text::missing},
    join::Joined,
    plain::is_digits,
    reading::Spelling,
    record::{Found, Record, Records, Wait},
    settle::{Evidence, Outcome, settle},
    split::{Pace, Splitter, source},
};

/// What to tell the user of an input that gives neither a position nor an error.
pub const NO_POSITION: &str = "the input holds no position: it is empty, or has only a header, \
                               captions, or lines that begin with #, which are comments";

/// The most records that are looked through for one that settles an ambiguity.
const LOOK_AHEAD: usize = 1000;

/// Reads the one position in `text`, in any form.
///
/// ```
/// # use connect4_formats::{Options, read};
/// for text in ["44533", "1. d1 d2 2. e1 c1 3. c2", r#"{"moves": "ddecc"}"#] {
///     assert_eq!(read(text, Options::default())?.game().to_string(), "44533");
/// }
/// # Ok::<(), connect4_formats::Error>(())
/// ```
///
/// # Errors
/// If the text holds no position, more than one, or one that is refused.
pub fn read(text: &str, options: Options) -> Result<Reading> {
    // The usual text takes less time to solve than to be told from the other forms.
    if let Some(reading) = move_string(text, options) {
        return Ok(reading);
    }
    Reader::of_text(text, options).only()
}

fn move_string(text: &str, options: Options) -> Option<Reading> {
    let others = Options { size: None, skips_move_order: false, ..options };
    let size = options.size.unwrap_or_default();
    let is_moves = others == Options::default() && size.width() < 10 && is_digits(text);
    let game = is_moves.then(|| Game::from_moves(size, text))?.ok()?;
    Some(Reading { spelling: Spelling::Short, ..Reading::new(game) })
}

/// Reads the one position in a value that a program holds.
///
/// A list of numbers counts columns from 0, as Python and JavaScript do, and an array has its top
/// row first unless gravity shows otherwise.
///
/// # Errors
/// If the value holds no position, more than one, or one that is refused.
pub fn read_value(value: &Value, options: Options) -> Result<Reading> {
    if let Value::Text(text) = value {
        return read(text, options);
    }
    let context = Context { is_live: true, ..Context::new(options) };
    let records = array::parse(value, Expect::Anything, &context);
    only(Readings::new(Joined::new(records.into_iter(), options), options))
}

/// Reads values that are one position each, as [`read_value`] does, and gives a result for each.
/// What one shows about the way they are written holds for the others.
pub fn read_values(
    values: impl IntoIterator<Item = Value>,
    options: Options,
) -> impl Iterator<Item = Result<Reading>> {
    let context = Context { is_live: true, ..Context::new(options) };
    Readings::new(values.into_iter().map(move |value| only_record(&value, &context)), options)
}

fn only_record(value: &Value, context: &Context) -> Record {
    let options = context.options;
    let mut records = match value {
        Value::Text(text) if text.trim().is_empty() => context.one(Err(missing())),
        Value::Text(text) => match move_string(text, options) {
            Some(reading) => context.one(Ok(Found::Game(reading.game))),
            None => records_of(source::text(text), options).take_two(),
        },
        _ => array::parse(value, Expect::Anything, context),
    };
    if records.len() > 1 {
        records = Joined::new(records.into_iter(), options).take_two();
    }
    let error = match records.len() {
        0 => nothing(),
        1 => return records.swap_remove(0),
        _ => records.into_iter().find_map(|it| it.found.err()).unwrap_or_else(several),
    };
    context.record(Err(error))
}

fn records_of(source: source::Source<'_>, options: Options) -> Joined<Splitter<'_>> {
    Joined::new(Splitter::new(source, options), options)
}

/// Reads the one position in an array of numbers: moves from 0, cells, or planes.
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
pub fn read_array(values: &[f64], shape: &[usize], options: Options) -> Result<Reading> {
    /// More values than three planes of the largest board have.
    const MAX_VALUES: usize = 1000;
    /// More axes than an array of one position has.
    const MAX_AXES: usize = 16;
    let count = shape.iter().try_fold(1usize, |count, &length| count.checked_mul(length));
    if count != Some(values.len()) || values.is_empty() && shape.len() > 1 {
        let count = values.len();
        return Err(Error::syntax(format!("{count} values do not fill the shape {shape:?}")));
    } else if values.len() > MAX_VALUES || shape.len() > MAX_AXES {
        return Err(Error::new(ErrorKind::Limit, "the array is too large to be one position"));
    }
    let values = values.iter().copied().map(Value::of_float).collect();
    read_value(&Value::List(Value::nested(shape, values)), options)
}

fn nothing() -> Error {
    Error::syntax("there is no position here")
}

fn several() -> Error {
    Error::new(ErrorKind::Several, "this is more than one position")
}

fn only(mut readings: impl Iterator<Item = Result<Reading>>) -> Result<Reading> {
    let first = readings.next().unwrap_or_else(|| Err(nothing()))?;
    let Some(second) = readings.next().transpose()? else { return Ok(first) };
    let are_short = [&first, &second].iter().all(|reading| reading.game.moves().len() <= 2);
    Err(several().at(second.line).with(are_short.then_some(Remedy::OneGame(true))))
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
pub struct Reader<'a>(Readings<Joined<Splitter<'a>>>);

impl<'a> Reader<'a> {
    /// Reads `source`, which is UTF-8, or UTF-16 with a byte-order mark. Nothing is read until the
    /// first position is asked for.
    pub fn new(source: impl io::Read + Send + 'a, options: Options) -> Reader<'a> {
        Reader(Readings::new(records_of(source::bytes(source), options), options))
    }

    /// Reads text in memory. A program that does only this is spared the tables of the decoder.
    pub fn of_text(text: impl AsRef<str> + Send + 'a, options: Options) -> Reader<'a> {
        Reader(Readings::new(records_of(source::text(text), options), options))
    }

    /// Says when the lines come. Unless they are [stored](Pace::Stored), a position is given
    /// without waiting for lines that are not needed to read it.
    #[must_use]
    pub fn with_pace(mut self, pace: Pace) -> Reader<'a> {
        self.0.records.records.lines.pace = pace;
        self
    }

    /// The one position of the input.
    ///
    /// # Errors
    /// If it holds no position, more than one, or one that is refused.
    pub fn only(self) -> Result<Reading> {
        only(self)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Result<Reading>> {
        Iterator::next(&mut self.0)
    }
}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

/// Settles records in order. One that is ambiguous waits for the evidence of those after it.
struct Readings<R> {
    records: R,
    options: Options,
    /// The line and the item of each record that has been taken and not given.
    waiting: VecDeque<(u64, Option<u64>, Result<Outcome>)>,
    evidence: Evidence,
    is_turn_noted: bool,
}

impl<R: Records> Readings<R> {
    fn new(records: R, options: Options) -> Readings<R> {
        let (waiting, evidence) = Default::default();
        Readings { records, options, waiting, evidence, is_turn_noted: false }
    }

    fn take(&mut self, wait: Wait) -> Option<(u64, Option<u64>, Result<Outcome>)> {
        let record = self.records.next(wait)?;
        Some((record.line, record.item, settle(record, self.options, &mut self.evidence)))
    }

    fn finish(&mut self, mut reading: Reading) -> Reading {
        if mem::take(&mut reading.is_turn_assumed) && !mem::replace(&mut self.is_turn_noted, true) {
            let text = "the counts are equal, so the side that is red, X or 1 is taken to have \
                        begun and to be to move";
            let remedy = Remedy::ToMove(Color::Yellow);
            reading.notes.push(Note::new(NoteKind::Turn, text, Some(remedy)));
        }
        if reading.game.is_set_up()
            && reading.game.rules() == Rules::Standard
            && !self.options.skips_move_order
        {
            match reading.game.find_move_order() {
                // The moves that were played since it was set up are its own.
                Ok(_) if !reading.game.moves().is_empty() => {}
                Ok(game) => reading.game = game,
                Err(cause) => reading.notes.push(unreachable_note(&reading.game, cause)),
            }
        }
        reading
    }
}

fn unreachable_note(game: &Game, cause: impl fmt::Display) -> Note {
    let other = game.to_move().opponent();
    let mut text = format!("{cause}, so it is answered as it stands");
    let helps = Game::from_board(*game.board(), other).is_ok_and(|it| it.find_move_order().is_ok());
    if helps {
        text += &format!(" (one does with {} to move)", side(other));
    }
    Note::new(NoteKind::Unreachable, &text, helps.then_some(Remedy::ToMove(other)))
}

impl<R: Records> Iterator for Readings<R> {
    type Item = Result<Reading>;

    fn next(&mut self) -> Option<Result<Reading>> {
        let (line, item, outcome) = self.waiting.pop_front().or_else(|| self.take(Wait::Yes))?;
        while let Ok(open @ Outcome::Open { .. }) = &outcome
            && self.waiting.len() < LOOK_AHEAD
        {
            let wait = if open.needs(&self.evidence) { Wait::UnlessTyped } else { Wait::No };
            let Some(next) = self.take(wait) else { break };
            self.waiting.push_back(next);
        }
        Some(match (outcome.and_then(|it| it.decide(&self.evidence)), item) {
            (Ok(reading), _) => Ok(self.finish(Reading { line, ..reading })),
            (Err(error), Some(number)) => Err(error.within(format!("item {number}")).at(line)),
            (Err(error), None) => Err(error.at(line)),
        })
    }
}
