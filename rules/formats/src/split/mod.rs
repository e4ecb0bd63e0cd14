//! Cuts a text into records.
//!
//! Each line begins a table, a picture, a value, a move of a log or a line of moves, or else it is
//! text. Text is held until the next record shows whether it is a caption or a bad position.

mod captions;
mod lines;
mod long_list;
mod move_lines;
mod pictures;
pub mod source;
mod table;
mod value_text;
mod values;

use std::collections::VecDeque;

use connect4_records::{SavedGame, match_games};
use connect4_rules::{Size, has_pops, split_notation, split_rules};
pub use lines::Pace;
use lines::{Lines, MAX_RECORD_BYTES, TextLine};
use long_list::LongList;
use source::Source;
use table::Table;

use crate::{
    Format, Options,
    error::{Error, ErrorKind},
    forms::{Context, Expect, log::Entry, sentence, text},
    metadata::{self, Claim, Metadata, Statement},
    record::{Found, Record, Records, Wait},
};

/// The form of the latest record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Form {
    #[default]
    None,
    Moves,
    Log,
    Picture,
    Value,
}

#[derive(Default)]
pub struct Splitter<'a> {
    pub lines: Lines<'a>,
    options: Options,
    /// What captions have said about all the records after them.
    standing: Metadata,
    /// The text since the latest record.
    held: Vec<TextLine>,
    ready: VecDeque<Record>,
    form: Form,
    /// The number of the last line of the latest record.
    last_line: u64,
    /// No picture begins before this line.
    next_picture: u64,
    table: Option<Table>,
    open_list: Option<LongList>,
    /// The indentation of a value that was refused part of the way through.
    broken_value: Option<usize>,
    has_ended: bool,
}

impl<'a> Splitter<'a> {
    pub fn new(source: Source<'a>, options: Options) -> Splitter<'a> {
        Splitter { lines: Lines::new(source), options, ..Splitter::default() }
    }

    fn context(&self, metadata: Metadata) -> Context {
        let metadata = self.standing.iter().cloned().chain(metadata).collect();
        Context { metadata, ..Context::new(self.options) }
    }

    fn push(&mut self, records: impl IntoIterator<Item = Record>, line: u64) {
        self.ready.extend(records.into_iter().map(|record| Record { line, ..record }));
    }

    fn refuse(&mut self, error: Error, line: u64) {
        self.push([Record::new(Err(error), Vec::new())], line);
    }

    /// Reads the record that begins on `line`, or holds the line as text.
    fn read(&mut self, line: TextLine) {
        if line.raw().contains('\0') && self.options.format != Some(Format::Pons) {
            let cause = "it is not text: it is a zip archive or a spreadsheet, or UTF-16 without \
                         its byte-order mark; save it as UTF-8 text or CSV";
            self.held.clear();
            return self.lines.fail(cause);
        } else if line.is_cut && (self.options.is_by_lines() || !values::begins(&line)) {
            self.release_held();
            self.lines.skips_long_line = true;
            let cause = "the line is longer than the limit of 1 MB";
            return self.refuse(Error::new(ErrorKind::Limit, cause), line.number);
        } else if self.options.format == Some(Format::Pons) {
            return self.read_pons_line(&line);
        } else if self.is_rest_of_broken_value(&line) {
            return;
        } else if let Some(table) = &mut self.table {
            let records = table.read(&line, &mut self.lines);
            return self.push(records, line.number);
        } else if line.is_blank() && !pictures::is_empty_row(&line) {
            return self.hold(line);
        } else if self.goes_on_with_moves(&line) {
            return self.read_move_line(line);
        } else if SavedGame::begins_with(&line.text) {
            return self.read_saved_game(line);
        } else if let Some(size) = match_games::read_header(&line.text) {
            return self.read_match_header(size, &line);
        }
        let Some(line) = self.read_other_form(line) else { return };
        if line.is_comment() || !self.is_position(&line) || self.is_before_picture(&line) {
            self.hold(line);
        } else {
            self.read_move_line(line);
        }
    }

    /// Gives `line` back unless it begins a table, a picture or a value, or is a move of a log.
    fn read_other_form(&mut self, line: TextLine) -> Option<TextLine> {
        let (size, _, side) = split_notation(line.text.split(' ').next().unwrap_or_default());
        let is_marked = size.is_some() || side.is_some() || has_pops(&line.text);
        let is_own = is_marked && self.is_readable(&line) || split_rules(&line.text).0.is_some();
        if is_own || self.options.is_by_lines() || line.is_tag() {
            return Some(line);
        }
        let line = self.read_picture(line)?;
        if values::begins(&line) && !line.is_comment() {
            return self.read_value(line);
        }
        if let Some(header) = Table::of_header(&line, &mut self.lines, self.options) {
            let captions = self.take_captions();
            let table = header.map_err(|error| self.refuse(error, line.number)).unwrap_or_default();
            self.table = Some(table.within(self.context(captions)));
            self.form = Form::Value;
            return None;
        }
        self.read_sentence(line)
    }

    fn read_sentence(&mut self, line: TextLine) -> Option<TextLine> {
        let is_about_side = |it: &Statement| matches!(it.claim, Claim::Side(..) | Claim::Alias(..));
        let is_known = || {
            line.is_comment()
                || metadata::of_caption(&line.text)
                    .is_some_and(|said| !said.iter().all(is_about_side))
                || line.label().is_some_and(|(key, _)| key.holds_position())
        };
        // Among pictures, a sentence is the caption of one.
        let sentence =
            sentence::parse(&line.text).filter(|_| self.form != Form::Picture && !is_known());
        let Some((step, is_clear)) = sentence else { return Some(line) };
        let mut next =
            |index| self.lines.arrived(index).map_or_else(String::new, |it| it.text.clone());
        let is_log = is_clear
            || self.form == Form::Log
            || sentence::take_turns([&line.text, &next(0), &next(1)]);
        if !is_log || self.form != Form::Log && self.is_before_picture(&line) {
            return Some(line);
        }
        self.form = Form::Log;
        let captions = self.take_captions();
        let record = self.context(captions).record(Ok(Found::Entry(Entry::Move(step))));
        self.push([record], line.number);
        None
    }

    fn read_pons_line(&mut self, line: &TextLine) {
        let context = self.context(Vec::new());
        let is_sized =
            split_notation(line.text.trim()).0.is_some() || split_rules(&line.text).0.is_some();
        let records = match is_sized {
            true => text::parse(&line.text, Expect::Moves, &context),
            false => context.one(Ok(Found::Line(line.text.clone()))),
        };
        self.push(records, line.number);
    }

    fn read_saved_game(&mut self, first: TextLine) {
        self.take_captions();
        let (number, mut bytes) = (first.number, 0);
        let mut belongs = |line: &TextLine| {
            bytes += line.text.len() + 1;
            !SavedGame::begins_with(&line.text) && bytes <= MAX_RECORD_BYTES
        };
        let rest = std::iter::from_fn(|| self.lines.pop_if(&mut belongs));
        let lines: Vec<_> = [first].into_iter().chain(rest).collect();
        let found =
            SavedGame::from_lines(lines.iter().map(|line| (line.number, line.text.as_str())))
                .map(|saved| Found::Game(saved.game().clone()))
                .map_err(|error| Error::syntax(format!("cannot read the saved game: {error}")));
        self.form = Form::Value;
        self.push([Record::new(found, Vec::new())], number);
    }

    fn read_match_header(&mut self, size: Result<Size, String>, line: &TextLine) {
        self.release_held();
        match size {
            Ok(size) => {
                let claims =
                    Claim::of_size(size).into_iter().chain([Claim::Connect(size.connect())]);
                self.standing = metadata::stated(claims, &line.text);
            }
            Err(cause) => self.lines.fail(format!("it is a file of match games, but {cause}")),
        }
    }
}

impl Records for Splitter<'_> {
    fn next(&mut self, wait: Wait) -> Option<Record> {
        while self.ready.is_empty() && !self.has_ended {
            if !self.lines.is_worth_reading(wait) && self.open_list.is_none() {
                return None;
            } else if self.read_list_item() {
                continue;
            } else if let Some(line) = self.lines.pop() {
                self.read(line);
                continue;
            }
            self.end_text();
            if let Some(cause) = self.lines.failure.take() {
                self.refuse(Error::new(ErrorKind::Source, cause), self.last_line + 1);
            }
            self.has_ended = true;
        }
        self.ready.pop_front()
    }

    fn has_ended(&self) -> bool {
        self.has_ended && self.ready.is_empty()
    }
}
