//! CSV, TSV and the like, with a column of positions or a column for each cell.

use std::ops::Range;

use connect4_rules::Size;
use itertools::Itertools;

use super::{
    cells::{self, FEWEST_CELLS, Order},
    line_form,
    lines::{Line, Lines, Wait},
    literal,
    options::Settings,
    position,
    record::{Entry, Read, Reading, excerpt},
};

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

/// Headings of a column of positions, in lower case and with only their letters.
const HEADINGS: [&str; 10] = [
    "position",
    "positions",
    "moves",
    "movestring",
    "movesequence",
    "sequence",
    "board",
    "grid",
    "fen",
    "pos",
];

/// What stands before the number of a cell.
const CELL_HEADINGS: [&str; 4] = ["pos", "position", "cell", "square"];

/// Words in a heading that decide between columns whose fields all read as moves.
const HINTS: [&str; 5] = ["move", "position", "seq", "opening", "history"];

/// The rows that are looked at to choose the column.
const SAMPLE: usize = 20;

/// The lines over which a quoted field may run.
const LONGEST_FIELD: usize = 100;

/// Moves enough that a field is unlikely to be a count or a number in a list.
const TELLING_MOVES: usize = 4;

#[derive(Debug)]
pub struct Table {
    /// `None` if there is one column only.
    separator: Option<char>,
    /// Empty if the table has no header.
    headings: Vec<String>,
    /// The size that the headings show.
    size: Option<Size>,
    column: Option<usize>,
    /// The columns that each hold a cell, in a table that has none of positions.
    cells: Option<Range<usize>>,
}

impl Table {
    /// Our own tables have a column for each cell, named like `d1`, and so show their size.
    fn new(separator: Option<char>, headings: Vec<String>) -> Table {
        let cell = |heading: &String| {
            let (letter, row) = heading.split_at_checked(1)?;
            Some((usize::from(letter.as_bytes()[0].checked_sub(b'a')?) + 1, row.parse().ok()?))
        };
        let cells = headings.iter().filter_map(cell).collect_vec();
        let size = cells.iter().max().and_then(|&(width, height)| Size::new(width, height).ok());
        let size = size.filter(|size| size.area() == cells.len());
        Table { separator, headings, size, column: None, cells: None }
    }

    /// The table that `text` heads, if it names a column of positions or numbers the cells.
    pub fn under_header(text: &str) -> Option<Table> {
        let mut tables = SEPARATORS.map(Some).into_iter().chain([None]).filter_map(|separator| {
            let headings = headings(text, separator);
            // A word of three letters by itself may be moves.
            let fits = if separator.is_some() { headings.len() > 1 } else { text.len() > 3 };
            let named = headings.iter().any(|heading| HEADINGS.contains(&heading.as_str()));
            let cells = numbered_cells(&headings).filter(|_| !named);
            (fits && (named || cells.is_some()))
                .then(|| Table { cells, ..Table::new(separator, headings) })
        });
        tables.next()
    }

    /// The table of which `text` is a row, if a field of it is clearly a position. `above` is its
    /// header if it has as many fields.
    pub fn around_row(text: &str, above: Option<&str>, settings: Settings) -> Option<Table> {
        SEPARATORS.map(Some).into_iter().find_map(|separator| {
            let fields = split(text, separator).filter(|fields| fields.len() > 1)?;
            let mut headings = headings(above.unwrap_or_default(), separator);
            if headings.len() != fields.len() {
                headings.clear();
            }
            let hinted = |(heading, field): (&String, &String)| {
                is_hint(heading) && read_field(field, settings).is_ok()
            };
            let found = fields.iter().any(|field| is_telling(field, settings))
                || headings.iter().zip(&fields).any(hinted);
            found.then(|| Table::new(separator, headings))
        })
    }

    fn has_header(&self) -> bool {
        !self.headings.is_empty()
    }

    /// Reads the row that begins on `line`, unless it is empty, a total or another header.
    pub fn read(&mut self, lines: &mut Lines, line: Line, settings: Settings) -> Option<Entry> {
        let Some(fields) = self.fields(lines, &line) else {
            return Some(Entry::refused(line.number, "a quote is not closed"));
        };
        let is_rule = |field: &String| field.chars().all(|c| "-=: ".contains(c));
        let is_total = matches!(fields[0].to_lowercase().as_str(), "total" | "totals" | "total:");
        if is_total || fields.iter().all(is_rule) {
            return None;
        }
        let read = self.row(&fields, lines, settings);
        if read.is_err()
            && let Some(table) = Table::under_header(&line.text)
        {
            *self = table;
            return None;
        }
        Some(Entry { line: line.number, read })
    }

    /// The fields of the row that begins on `first`, which a quoted line break takes further.
    fn fields(&self, lines: &mut Lines, first: &Line) -> Option<Vec<String>> {
        let mut text = first.text.clone();
        for taken in 0..LONGEST_FIELD {
            if let Some(fields) = split(&text, self.separator) {
                lines.skip(taken);
                return Some(fields);
            }
            text.extend(["\n", &lines.peek(taken, Wait::Yes)?.text]);
        }
        None
    }

    fn row(&mut self, fields: &[String], lines: &mut Lines, settings: Settings) -> Read {
        let (count, columns) = (fields.len(), self.headings.len());
        if self.has_header() && fields.iter().skip(columns).any(|field| !field.is_empty()) {
            return Err(format!(
                "the row has {count} fields and the header has {columns}; put quotes around a \
                 field that holds the separator"
            ));
        }
        let settings = Settings { size: self.size.or(settings.size), ..settings };
        let named = |name| {
            let column = self.headings.iter().position(|heading| heading == name)?;
            fields.get(column).map(String::as_str)
        };
        let (settings, score) =
            (settings.with_fields(named("size"), named("tomove"))?, named("score"));
        if let Some(columns) = self.cells.clone() {
            let cells = fields.get(columns).ok_or("the row has fewer cells than the header")?;
            return cells::read(&cells::rows(cells, settings)?, Order::LikelyTopFirst, settings);
        }
        let guessed = self.column.is_none() && !self.has_header();
        let column = match self.column {
            Some(column) => column,
            None => self.choose_column(fields, lines, settings)?,
        };
        let reading = read_field(fields.get(column).map_or("", String::as_str), settings);
        self.column = Some(column);
        let mut reading = reading?;
        if guessed {
            let notice = format!("the table has no header: column {} is read as moves", column + 1);
            reading.notice.get_or_insert(notice);
        }
        let score = score.and_then(|score| line_form::score(score, reading.game.size()));
        Ok(Reading { score, ..reading })
    }

    /// The column with the right heading, or else the one whose fields look most like positions.
    fn choose_column(
        &self,
        first: &[String],
        lines: &mut Lines,
        settings: Settings,
    ) -> Result<usize, String> {
        let heading = |column: usize| self.headings.get(column).map_or("", String::as_str);
        let all = 0..first.len().max(self.headings.len()).min(1000);
        let mut columns = all.clone().filter(|&c| HEADINGS.contains(&heading(c))).collect_vec();
        if let [column] = columns[..] {
            return Ok(column);
        } else if columns.is_empty() {
            columns = all.collect();
        }
        let ahead =
            (0..SAMPLE).map_while(|row| split(&lines.peek(row, Wait::No)?.text, self.separator));
        let rows = ahead.chain([first.to_vec()]).collect_vec();
        let fields = |column: usize| rows.iter().filter_map(move |row| row.get(column));
        let tests: [&dyn Fn(usize) -> bool; 4] = [
            &|column| fields(column).any(|field| read_field(field, settings).is_ok()),
            &|column| fields(column).any(|field| is_telling(field, settings)),
            &|column| is_hint(heading(column)),
            &|column| heading(column) == "position",
        ];
        for test in tests {
            let passed = columns.iter().copied().filter(|&column| test(column)).collect_vec();
            match passed[..] {
                [column] => return Ok(column),
                [] => {}
                _ => columns = passed,
            }
        }
        Err("it is ambiguous which column holds the positions; name that one `moves`".to_owned())
    }
}

fn headings(text: &str, separator: Option<char>) -> Vec<String> {
    let letters = |field: &String| {
        field.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
    };
    split(text, separator).unwrap_or_default().iter().map(letters).collect()
}

/// The columns that are headed like `pos_01` to `pos_42`. Bare numbers may be a grid's labels.
fn numbered_cells(headings: &[String]) -> Option<Range<usize>> {
    let name = |heading: &String| heading.trim_end_matches(|c: char| c.is_ascii_digit()).to_owned();
    let mut start = 0;
    headings.chunk_by(|left, right| name(left) == name(right)).find_map(|run| {
        let (columns, name) = (start..start + run.len(), name(&run[0]));
        start = columns.end;
        let numbers = run.iter().map(|heading| heading[name.len()..].parse::<u8>().ok());
        let counts_up = numbers.tuple_windows().all(|(left, right)| {
            left.zip(right).is_some_and(|(left, right)| right.checked_sub(left) == Some(1))
        });
        let is_cell = CELL_HEADINGS.contains(&name.as_str());
        (is_cell && counts_up && run.len() >= FEWEST_CELLS).then_some(columns)
    })
}

fn is_hint(heading: &str) -> bool {
    let has = |words: &[&str]| words.iter().any(|word| heading.contains(word));
    has(&HINTS) && !has(&["count", "num", "length", "best", "next", "last"])
}

fn is_telling(field: &str, settings: Settings) -> bool {
    read_field(field, settings)
        .is_ok_and(|reading| reading.game.board().disc_count() >= TELLING_MOVES || field == "start")
}

/// Reads a field, which a spreadsheet may have taken for a number or been kept from doing so.
fn read_field(field: &str, settings: Settings) -> Read {
    let field = field.trim_start_matches(['\'', '=']).trim_matches('"');
    if field.is_empty() {
        return Err("the row has no moves; the empty board is `start`".to_owned());
    }
    let is_float = field.contains('.') && !field.ends_with('.') && field.parse::<f64>().is_ok();
    // A number that was rounded ends in zeros, and no move is 0.
    let read = match literal::whole_number(field).filter(|number| number % 10 != 0) {
        Some(number) if is_float => position::read(&number.to_string(), settings),
        None if is_float => {
            Err("this number may have lost digits; save the column of moves as text".to_owned())
        }
        _ => position::read(field, settings),
    };
    read.map_err(|cause| format!("{}: {cause}", excerpt(field)))
}

/// The fields of a row without their quotes and outer spaces, or `None` if a quote is left open.
/// Unlike a strict reader it takes a space before a quote, which people type.
fn split(mut text: &str, separator: Option<char>) -> Option<Vec<String>> {
    let mut fields = Vec::new();
    loop {
        let mut field = String::new();
        let mut rest = text.trim_start_matches(' ');
        // Each turn takes one quoted run. Two that touch stand for a quote between them.
        while let Some(inside) = rest.strip_prefix('"') {
            let (quoted, after) = inside.split_once('"')?;
            field.extend([quoted, if after.starts_with('"') { "\"" } else { "" }]);
            rest = after;
        }
        let cut = separator.and_then(|separator| rest.split_once(separator));
        field += cut.map_or(rest, |(bare, _)| bare);
        fields.push(field.trim().to_owned());
        match cut {
            Some((_, next)) => text = next,
            None => return Some(fields),
        }
    }
}
