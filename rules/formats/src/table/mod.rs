//! CSV, TSV and the like. A row holds a position, in one field or in many, or else one move.

mod header;
mod split;

use connect4_formats_core::{
    board::cells::{self, BY_ROWS, Sequence},
    context::Context,
    error::{Error, ErrorKind, Note, NoteKind, quote},
    move_list::{Step, fields::Roles},
    plain::{plain, whole_number},
    reading::Read,
    statement::{Axes, Claim, Role, Statement, Weight, keys},
    structured::{self, TELLING_MOVES},
    value::Value,
};
use header::{Header, Spread};
use itertools::Itertools;
use split::Splitter;

use crate::lines::{Lines, TextLine, Wait};

const SEPARATORS: [u8; 4] = *b"\t;,|";

/// The separator of a table that has one column. No line holds it.
const NO_SEPARATOR: u8 = 0;

/// The rows that are looked at to choose the column.
const SAMPLE_ROWS: usize = 20;

#[derive(Debug)]
pub struct Table {
    separator: u8,
    splitter: Splitter,
    header: Header,
    /// The column of positions, once it is chosen.
    column: Option<usize>,
    /// The parts of a move, if each row is one.
    roles: Option<Roles>,
    has_rows: bool,
}

/// What a row holds.
pub enum Row {
    Position(Read),
    Move(Step, Context),
    /// It is empty, a rule, a total, a comment or another header.
    Nothing,
}

/// The separators that `line` holds.
fn separators(line: &TextLine) -> impl Iterator<Item = u8> {
    SEPARATORS.into_iter().filter(|separator| line.raw().as_bytes().contains(separator))
}

impl Table {
    fn new(separator: u8, splitter: Splitter, header: Header) -> Table {
        Table { separator, splitter, header, column: None, roles: None, has_rows: false }
    }

    /// The table that `line` heads, if it names the columns of a position, and the number of the
    /// header's further lines. Those begin at `next` in `lines`.
    pub fn under_header(
        line: &TextLine,
        lines: &mut Lines,
        next: usize,
        context: &Context,
    ) -> Option<(Table, usize)> {
        // A word of three letters by itself may be moves.
        let alone = Some(NO_SEPARATOR).filter(|_| line.text.len() > 3 && line.text.len() < 40);
        separators(line).chain(alone).find_map(|separator| {
            let mut splitter = Splitter::new(separator);
            let (fields, more) = splitter.row(line, lines, next, Wait::No)?;
            let header = Header::new(&fields, context.size());
            let has_columns = fields.len() > 1 || separator == NO_SEPARATOR;
            (has_columns && (header.names_a_position() || header.spread.is_some()))
                .then(|| (Table::new(separator, splitter, header), more))
        })
    }

    /// The table of which `line` is a row, if a field of it is clearly a position or a move.
    /// `above` is its header if it has as many fields.
    pub fn around_row(
        line: &TextLine,
        above: Option<&TextLine>,
        lines: &mut Lines,
        next: usize,
        context: &Context,
    ) -> Option<Table> {
        let alone = Some(NO_SEPARATOR).filter(|_| above.is_some() && line.text.len() <= 4);
        separators(line).chain(alone).find_map(|separator| {
            let mut splitter = Splitter::new(separator);
            let (fields, _) = splitter.row(line, lines, next, Wait::No)?;
            let headings =
                above.and_then(|above| splitter.row(above, lines, usize::MAX / 2, Wait::No));
            let headings = headings
                .map(|(headings, _)| headings)
                .filter(|headings| headings.len() == fields.len());
            let header = Header::new(&headings.unwrap_or_default(), context.size());
            let is_hinted = |(column, field): (usize, &String)| {
                header.is_hint(column) && read_field(field, context).is_ok()
            };
            let has_position = fields.len() > 1
                && (fields.iter().any(|field| is_telling(field, context))
                    || fields.iter().enumerate().any(is_hinted));
            let is_short = header.headings.iter().all(|heading| {
                heading.split_whitespace().count() <= 3 && !heading.contains(char::is_numeric)
            });
            let has_move =
                is_short && Roles::find(&header.headings, &fields, false, context).is_some();
            (has_position || has_move).then(|| Table::new(separator, splitter, header))
        })
    }

    pub fn has_header(&self) -> bool {
        !self.header.headings.is_empty()
    }

    pub const fn has_one_column(&self) -> bool {
        self.separator == NO_SEPARATOR
    }

    /// Reads the row that begins on `line`.
    pub fn read(&mut self, line: &TextLine, lines: &mut Lines, context: &Context) -> Row {
        // A row may begin with `#`, as in `#1,44533`. A comment does not fill the table's columns.
        let may_be_comment = line.is_comment();
        if line.is_blank() || may_be_comment && !line.raw().as_bytes().contains(&self.separator) {
            return Row::Nothing;
        }
        let Some((fields, more)) = self.splitter.row(line, lines, 0, Wait::Yes) else {
            return if may_be_comment {
                Row::Nothing
            } else {
                Row::Position(Err(Error::syntax("a quote is not closed")))
            };
        };
        let is_prose = fields[0].starts_with("# ") || fields[0].starts_with("//");
        if is_prose && (self.roles.is_some() || fields.len() != self.header.headings.len()) {
            return Row::Nothing;
        }
        let is_rule = |field: &String| plain(field).chars().all(|c| "-=: ".contains(c));
        let is_total = matches!(fields[0].to_lowercase().as_str(), "total" | "totals" | "total:");
        let row = if is_total || fields.iter().all(is_rule) || fields == self.header.headings {
            Row::Nothing
        } else {
            self.row(&fields, lines, context)
        };
        if let Row::Position(Err(_)) = row {
            let is_spreadsheet_error = fields[0].starts_with("#N") || fields[0].ends_with('!');
            if is_prose || may_be_comment && self.column == Some(0) && !is_spreadsheet_error {
                return Row::Nothing;
            } else if let Some((table, more)) = Table::under_header(line, lines, 0, context) {
                *self = table;
                lines.skip(more);
                return Row::Nothing;
            }
        }
        lines.skip(more);
        row
    }

    fn row(&mut self, fields: &[String], lines: &mut Lines, context: &Context) -> Row {
        let (count, columns) = (fields.len(), self.header.headings.len());
        if self.has_header()
            && fields.iter().skip(columns).any(|field| !field.is_empty())
            && self.roles.is_none()
        {
            let cause = format!(
                "the row has {count} fields and the header has {columns}; put quotes around a field that holds the separator"
            );
            return Row::Position(Err(Error::syntax(cause)));
        }
        let mut statements = self.statements(fields);
        if !std::mem::replace(&mut self.has_rows, true) && self.header.spread.is_none() {
            let rows = self.sample(lines);
            let roles = Roles::find(
                &self.header.headings,
                fields,
                rows.len() >= 3,
                &context.with(statements.clone()),
            );
            self.roles = roles.filter(|roles| rows.iter().all(|row| roles.fits(row)));
        }
        if let Some(roles) = &self.roles {
            statements.retain(Statement::is_about_the_rules);
            return Row::Move(roles.step(fields), context.with(statements));
        }
        let read = self.position(fields, lines, &context.with(statements));
        let score = self
            .header
            .names
            .iter()
            .position(|name| name == "score")
            .and_then(|column| fields.get(column));
        Row::Position(read.map(|reading| reading.scored(score.map_or("", String::as_str))))
    }

    /// What the header and the other fields of a row say about its position.
    fn statements(&self, fields: &[String]) -> Vec<Statement> {
        let header = &self.header;
        let others = (0..header.topics.len().min(fields.len())).filter(|&column| {
            header.topics[column] != keys::Topic::Irrelevant
                && Some(column) != self.column
                && !header.is_position(column)
        });
        let stated = |column: usize| {
            keys::in_field(
                header.topics[column],
                &header.headings[column],
                &Value::Text(plain(&fields[column]).into_owned()),
            )
        };
        let mut statements = others.flat_map(stated).collect_vec();
        if let Some(Spread::NamedCells(_, size)) = header.spread {
            let claim = Claim::Size([size.width(), size.height()], Axes::WidthFirst);
            statements.push(Statement {
                claim,
                weight: Weight::Field,
                source: format!("{size} in its headings"),
            });
            if header.names.iter().any(|name| name == "target") {
                // PMLB's copy of the UCI data set numbers its symbols b, o and x.
                let claim = Claim::Side(Role::Starter, vec!["2".to_owned()]);
                statements.push(Statement {
                    claim,
                    weight: Weight::Hint,
                    source: "PMLB's headings".to_owned(),
                });
            }
        }
        statements
    }

    fn position(&mut self, fields: &[String], lines: &mut Lines, context: &Context) -> Read {
        if let Some(spread) =
            self.header.spread.as_ref().filter(|_| !self.header.names_a_position())
        {
            return read_spread(spread, fields, context);
        }
        let is_guessed = self.column.is_none() && !self.has_header();
        let column = match self.column {
            Some(column) => column,
            None => self.choose_column(fields, lines, context)?,
        };
        self.column = Some(column);
        let note = is_guessed.then(|| {
            Note::new(
                NoteKind::Field,
                format!("the table has no header: column {} is read as moves", column + 1),
            )
        });
        Ok(read_field(fields.get(column).map_or("", String::as_str), context)?.noting(note))
    }

    /// The fields of the next few rows, as far as they have arrived.
    fn sample(&mut self, lines: &mut Lines) -> Vec<Vec<String>> {
        let row = |index| {
            let line = lines.peek(index, Wait::No).filter(|line| !line.is_blank())?.clone();
            Some(self.splitter.row(&line, lines, index + 1, Wait::No)?.0)
        };
        (0..SAMPLE_ROWS).filter_map(row).collect()
    }

    /// The column with the right heading, or else the one whose fields look most like positions.
    fn choose_column(
        &mut self,
        first: &[String],
        lines: &mut Lines,
        context: &Context,
    ) -> Result<usize, Error> {
        let rows = [self.sample(lines), vec![first.to_vec()]].concat();
        let header = &self.header;
        let all = 0..first.len().max(header.names.len()).min(1000);
        let mut columns = all.clone().filter(|&column| header.is_position(column)).collect_vec();
        if let [column] = columns[..] {
            return Ok(column);
        } else if columns.is_empty() {
            columns = all.collect();
        }
        let fields = |column: usize| rows.iter().filter_map(move |row| row.get(column));
        let tests: [&dyn Fn(usize) -> bool; 5] = [
            &|column| fields(column).any(|field| read_field(field, context).is_ok()),
            &|column| !keys::is_label(header.headings.get(column).map_or("", String::as_str)),
            &|column| fields(column).any(|field| is_telling(field, context)),
            &|column| header.is_hint(column),
            &|column| header.name(column) == "position",
        ];
        for test in tests {
            let passed = columns.iter().copied().filter(|&column| test(column)).collect_vec();
            match passed[..] {
                [column] => return Ok(column),
                [] => {}
                _ => columns = passed,
            }
        }
        Err(Error::new(
            ErrorKind::Ambiguous,
            "it is ambiguous which column holds the positions; name that one `moves`",
        ))
    }
}

fn read_spread(spread: &Spread, fields: &[String], context: &Context) -> Read {
    let pick = |columns: &mut dyn Iterator<Item = usize>| {
        let cells: Option<Vec<_>> = columns.map(|column| fields.get(column).cloned()).collect();
        cells.ok_or_else(|| Error::syntax("the row has fewer cells than the header"))
    };
    match spread {
        Spread::NamedCells(columns, size) => {
            let mut named = (pick(&mut columns.iter().copied())?, context.clone());
            if named.0.iter().all(|cell| matches!(cell.as_str(), "x" | "o" | "b")) {
                named = cells::uci(named.0, context);
            }
            Sequence::new(&named.0, size.width(), size.height(), &BY_ROWS).read(&named.1)
        }
        Spread::Matrix(lists) => {
            let lists: Vec<_> =
                lists.iter().map(|columns| pick(&mut columns.iter().copied())).try_collect()?;
            Sequence::of_matrix(&lists, context)?.read(context)
        }
        Spread::NumberedCells(columns) => cells::read_list(&pick(&mut columns.clone())?, context),
        Spread::NumberedMoves(columns) => {
            let mut moves = fields.iter().take(columns.end).skip(columns.start).collect_vec();
            while moves
                .pop_if(|last| matches!(last.as_str(), "" | "-1" | "NaN" | "nan" | "NA"))
                .is_some()
            {}
            let value = |field: &String| {
                whole_number(field).map_or_else(|| Value::Text(field.clone()), Value::Number)
            };
            structured::one(&Value::List(moves.into_iter().map(value).collect()), context)
        }
    }
}

fn is_telling(field: &str, context: &Context) -> bool {
    read_field(field, context)
        .is_ok_and(|reading| reading.game.board().disc_count() >= TELLING_MOVES || field == "start")
}

/// Reads a field, which a spreadsheet may have taken for a number or been kept from doing so.
fn read_field(field: &str, context: &Context) -> Read {
    let field = field.trim_start_matches(['\'', '=']).trim_matches(['"', '“', '”']);
    if plain(field).trim().is_empty() {
        return Err(Error::syntax("the row has no moves; the empty board is `start`"));
    }
    let is_float = field.contains('.') && !field.ends_with('.') && field.parse::<f64>().is_ok();
    // A number that was rounded ends in zeros, and no move is 0.
    let read = match whole_number(field).filter(|number| number % 10 != 0) {
        Some(number) if is_float => structured::read_text(&number.to_string(), context),
        None if is_float => Err(Error::new(
            ErrorKind::Moves,
            "this number may have lost digits; save the column of moves as text",
        )),
        _ => structured::read_text(field, context),
    };
    read.map_err(|error| error.within(quote(field)))
}
