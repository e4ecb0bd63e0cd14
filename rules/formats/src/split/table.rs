//! A table with a header, whose fields `csv-core` parses. Each row is read as an object.

use csv_core::{ReadFieldResult, ReaderBuilder};
use itertools::{Itertools, izip};

use super::lines::{Lines, TextLine};
use crate::{
    Format, Options,
    error::{Error, Result},
    forms::{
        Context,
        log::Entry,
        object::{self, Field},
    },
    plain::{is_digits, plain, whole_number},
    record::{Found, Record, Wait},
    settle::moves::are_legal,
    value::Value,
    vocabulary::Key,
};

/// The most lines over which a quoted field may run.
const MAX_ROW_LINES: usize = 100;
/// The last stands for columns that are aligned with spaces, as a data frame prints them.
const SEPARATORS: [u8; 5] = *b"\t,;| ";

#[derive(Debug, Default)]
pub struct Table {
    separator: u8,
    /// There are none in a table that was refused, whose rows are passed over.
    headings: Vec<(Key, String)>,
    context: Context,
}

/// Whether a table with these keys holds positions or moves.
fn is_known(keys: impl Iterator<Item = Key> + Clone) -> bool {
    let is_telling = |key: Key| key.holds_position() || key.holds_column();
    keys.clone().any(is_telling) || object::are_numbered(keys)
}

impl Table {
    /// The table whose header is `line`, if it is one.
    pub fn of_header(
        line: &TextLine,
        lines: &mut Lines,
        options: Options,
    ) -> Option<Result<Table>> {
        let has_hash_heading = ["#,", "#;", "#\t"].iter().any(|it| line.text.starts_with(it));
        if line.is_comment() && !has_hash_heading {
            return None;
        }
        let mut is_unknown_table = false;
        for separator in SEPARATORS.into_iter().filter(|&it| line.text.contains(char::from(it))) {
            let Some((names, taken)) = fields(separator, line, lines, 0) else { continue };
            let headings =
                names.into_iter().map(|name| (Key::of(&plain(&name)), name)).collect_vec();
            let keys = headings.iter().map(|(key, _)| *key);
            let is_wordy =
                headings.iter().all(|(_, name)| !name.starts_with(|c: char| c.is_ascii_digit()));
            let is_header = is_known(keys.clone())
                && (is_wordy || keys.clone().all_unique() && headings.len() > 25);
            let aligned = line.text.trim().split("  ").filter(|it| !it.is_empty());
            if separator == b' ' && aligned.count() < headings.len().max(2) {
                continue;
            } else if is_header {
                lines.skip(taken);
                return Some(Ok(Table { separator, headings, ..Table::default() }));
            }
            // Rows of numbers under headings that are not known must not pass for lists of moves.
            let is_plain_header = is_wordy
                && headings.iter().any(|(_, name)| name.len() > 1)
                && headings.len() > 1
                && !are_legal(&line.text, &Context::new(options));
            let mut below = (taken..taken + 2).filter(|_| is_plain_header).filter_map(|index| {
                let next = lines.arrived(index)?.clone();
                fields(separator, &next, lines, index + 1)
            });
            let is_row = |(row, _): (Vec<String>, _)| {
                row.len() == headings.len() && row.iter().any(|it| is_digits(it))
            };
            is_unknown_table |= below.find(|(row, _)| !is_rule(row)).is_some_and(is_row);
        }
        let key = Key::of(&line.text);
        if key.holds_column() || options.format == Some(Format::Csv) && key.holds_position() {
            let headings = vec![(key, line.text.trim().to_owned())];
            return Some(Ok(Table { separator: b'\t', headings, context: Context::default() }));
        }
        let cause = "no heading of this table names a position: call that column moves, position, \
                     board or fen, or col if each row is a move";
        is_unknown_table.then(|| Err(Error::syntax(cause)))
    }

    pub fn within(self, context: Context) -> Table {
        Table { context: Context { is_table: true, ..context }, ..self }
    }

    /// The records of the row that begins on `line`.
    pub fn read(&mut self, line: &TextLine, lines: &mut Lines) -> Vec<Record> {
        if self.headings.is_empty() {
            return Vec::new();
        }
        let Some((row, taken)) = fields(self.separator, line, lines, 0) else {
            return self.context.one(Err(Error::syntax("a quote is not closed")));
        };
        let keys = || self.headings.iter().map(|(key, _)| *key);
        let is_log = keys().any(Key::holds_column) && !keys().any(|key| key < Key::State);
        let in_log =
            |entry| if is_log { self.context.one(Ok(Found::Entry(entry))) } else { Vec::new() };
        let filled = row.iter().filter(|field| !field.is_empty()).collect_vec();
        if filled.is_empty() {
            return in_log(Entry::Blank);
        } else if self.is_ornament(line, &row, &filled) {
            lines.skip(taken);
            return Vec::new();
        } else if let (true, [only]) = (is_log, &filled[..])
            && let Some(entry) = Entry::of_caption(only)
        {
            return in_log(entry);
        }
        // Tables that were joined have a header each.
        let has_data = row.iter().any(|field| {
            field.starts_with(|c: char| c.is_ascii_digit())
                || field.len() > 2 && are_legal(field, &self.context)
        });
        if !has_data && let Some(Ok(next)) = Table::of_header(line, lines, self.context.options) {
            let end = if next.headings == self.headings { in_log(Entry::End) } else { Vec::new() };
            (self.separator, self.headings) = (next.separator, next.headings);
            return end;
        }
        lines.skip(taken);
        self.records(row)
    }

    /// Whether `row` is a rule, a comment, the totals or the units. `filled` is not empty.
    fn is_ornament(&self, line: &TextLine, row: &[String], filled: &[&String]) -> bool {
        // A row of units has a dash for each column that has none.
        let is_units = filled.len() < row.len() && filled.iter().all(|field| *field == "-");
        let is_comment = line.text.starts_with("```")
            || line.text.starts_with("# ")
            || line.is_comment() && row.len() != self.headings.len();
        is_rule(row) || is_comment || is_units || filled[0].eq_ignore_ascii_case("total")
    }

    fn records(&self, mut row: Vec<String>) -> Vec<Record> {
        let (width, is_aligned) = (self.headings.len(), self.separator == b' ');
        if is_aligned && row.len() == width + 1 {
            row.remove(0);
        }
        while row.len() > width && row.pop_if(|field| field.is_empty()).is_some() {}
        // A row may leave out its last fields, but one that ends in its position may be cut short.
        let (count, keys) = (row.len(), self.headings.iter().map(|(key, _)| *key));
        let may_be_short = !is_aligned && keys.clone().skip(count - 1).all(|it| it == Key::Unknown);
        if count > width || count < width && !may_be_short {
            return self.context.one(Err(Error::syntax(format!(
                "the row has {count} fields, and the header has {width}; put quotes round a field \
                 that holds the separator"
            ))));
        }
        let values = izip!(keys, row).map(|(key, text)| value(key, text)).collect_vec();
        let fields = izip!(&self.headings, &values).map(|(&(key, ref name), value)| Field {
            key,
            name,
            value,
        });
        object::parse(&fields.collect_vec(), &self.context)
    }
}

/// A position stays text, in which a leading 0 and every digit count.
fn value(key: Key, text: String) -> Value {
    let text =
        if key == Key::Unknown || key.holds_position() { text } else { plain(&text).into_owned() };
    let is_count = text.len() <= 2 && matches!(key, Key::Game | Key::State);
    match whole_number(&text).filter(|_| !key.holds_position() || is_count) {
        Some(number) => Value::Number(number),
        None => Value::Text(text),
    }
}

/// The line under the header of a Markdown table.
fn is_rule(row: &[String]) -> bool {
    row.iter().any(|field| field.contains("--") || field.contains(":-") || field.contains("-:"))
        && row.iter().all(|field| field.chars().all(|c| "-:=+ ".contains(c)))
}

/// The trimmed fields of the row that begins on `first`, or `None` if a quote is left open.
///
/// A quoted line break takes the row on through `lines`, from the line at `next`. The number of
/// those lines is returned too, and they are left in place.
fn fields(
    separator: u8,
    first: &TextLine,
    lines: &mut Lines,
    next: usize,
) -> Option<(Vec<String>, usize)> {
    let text = first.raw();
    if separator == b' ' {
        return Some((text.split_whitespace().map(str::to_owned).collect(), 0));
    }
    // The bars at the ends of a Markdown row are its frame.
    let framed = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let text = framed.filter(|_| separator == b'|').unwrap_or(text);
    if !text.contains('"') {
        let fields = text.split(char::from(separator)).map(|it| it.trim().to_owned());
        return Some((fields.collect(), 0));
    }
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut fields, mut field, mut text) = (Vec::new(), Vec::new(), format!("{text}\n"));
    for taken in 0..MAX_ROW_LINES {
        let (mut input, mut output) = (text.as_bytes(), vec![0; text.len()]);
        while !input.is_empty() {
            // People type a space after the separator, also before a quote.
            while let (true, [b' ', rest @ ..]) = (field.is_empty(), input) {
                input = rest;
            }
            let (result, read, written) = reader.read_field(input, &mut output);
            field.extend_from_slice(&output[..written]);
            input = &input[read..];
            if let ReadFieldResult::Field { record_end } = result {
                fields.push(String::from_utf8_lossy(&field).trim().to_owned());
                field.clear();
                if record_end {
                    return Some((fields, taken));
                }
            }
        }
        text = format!("{}\n", lines.peek(next + taken, Wait::UnlessTyped)?.raw());
    }
    None
}
