//! The entries of one input: its form is recognised once, and then reads every record.

use std::{collections::VecDeque, io, vec};

use connect4_rules::GridLine;

use super::{
    grids::{self, Grids},
    json,
    line_form::{self, LineForm},
    lines::{Line, Lines, Pace, Wait},
    literal::{self, Literal},
    options::{Format, Settings},
    pons,
    recognize::{Finding, Form, is_skipped, recognize},
    record::Entry,
    saved,
};
use connect4_formats::{SavedGame, match_games};

pub struct Reader {
    lines: Lines,
    settings: Settings,
    form: Option<Form>,
    /// The last line of those that recognition has looked at in vain.
    formless_until: u64,
    line_form: LineForm,
    grids: Grids,
    /// Entries that were read together.
    ready: VecDeque<Entry>,
    /// The positions still to come of a list, and its line.
    items: (vec::IntoIter<Literal>, u64),
    /// The indentation of a value that was refused part of the way through.
    broken_value: Option<usize>,
    /// The first line of text that was passed over, until the input has given an entry.
    unread_text: Option<u64>,
    any_entry: bool,
}

impl Reader {
    pub fn new(lines: Lines, settings: Settings) -> Reader {
        Reader {
            lines,
            settings,
            form: None,
            formless_until: 0,
            line_form: LineForm::default(),
            grids: Grids::default(),
            ready: VecDeque::new(),
            items: (Vec::new().into_iter(), 0),
            broken_value: None,
            unread_text: None,
            any_entry: false,
        }
    }

    /// Reads from `line` on, which may give any number of entries.
    fn step(&mut self, line: Line) {
        let settings = self.settings;
        if line.too_long {
            let cause = "the line is longer than the limit of 1 MB; write one position a line";
            return self.ready.push_back(Entry::refused(line.number, cause));
        } else if settings.from == Some(Format::Pons) {
            let read = pons::read(&line.text, settings);
            return self.ready.push_back(Entry { line: line.number, read });
        } else if let Some(size) = match_games::read_header(&line.text) {
            return match size {
                Ok(size) => self.settings.size = Some(size),
                Err(error) => self.lines.fail(io::Error::other(error)),
            };
        } else if self.skips(&line) || self.is_rest_of_broken_value(&line) {
            return;
        } else if SavedGame::begins_with(&line.text) {
            let entry = Entry { line: line.number, read: saved::read(line, &mut self.lines) };
            return self.ready.push_back(entry);
        }
        match &mut self.form {
            None if line.number > self.formless_until => return self.recognize(line),
            Some(Form::Table(table)) => {
                return self.ready.extend(table.read(&mut self.lines, line, settings));
            }
            Some(Form::Grids) => self.read_among_grids(line),
            Some(Form::Values) if literal::begins(&line.text) => self.read_value(line),
            _ => self.read_line(line),
        }
        // A person may type moves, and paste a grid next.
        if self.lines.pace() == Pace::Typed && settings.from.is_none() {
            self.form = None;
        }
    }

    /// Some blank lines and comments are rows of a picture, but only where there may be one.
    fn skips(&self, line: &Line) -> bool {
        let may_be_grid = match self.form {
            Some(Form::Table(_)) => return is_skipped(line),
            Some(Form::Lines | Form::Values) => false,
            Some(Form::Grids) => true,
            None => line.number > self.formless_until,
        };
        if may_be_grid {
            is_skipped(line) && !grids::is_tab_row(line)
        } else {
            is_skipped(line) || line.is_comment()
        }
    }

    fn recognize(&mut self, first: Line) {
        let number = first.number;
        self.lines.unread(first);
        match recognize(&mut self.lines, self.settings) {
            Finding::Form(form, titles) => {
                self.lines.skip(titles);
                self.form = Some(form);
            }
            Finding::Open(count) => self.formless_until = number + count as u64 - 1,
            Finding::GridOrMoves(count) => {
                self.lines.skip(count);
                let cause = "these lines are ambiguous: they may be one full grid, or moves on \
                             each line; add --from grid or --from moves";
                self.ready.push_back(Entry::refused(number, cause));
            }
        }
    }

    fn read_line(&mut self, line: Line) {
        let entry = self.line_form.read(&mut self.lines, line, self.settings);
        self.ready.push_back(entry);
    }

    fn read_among_grids(&mut self, line: Line) {
        let settings = self.settings;
        if grids::part(&line) != GridLine::Other {
            self.unread_text.get_or_insert(line.number);
            let may_be_comment = line.is_comment() && !self.any_entry;
            self.lines.unread(line);
            self.ready.extend(self.grids.read(&mut self.lines, settings));
            // A picture in a comment says nothing of the form.
            if may_be_comment && self.ready.is_empty() {
                (self.form, self.unread_text) = (None, None);
            }
        } else if literal::begins(&line.text) {
            self.read_value(line);
        } else if grids::is_position_beside_grid(&line, settings) || self.is_lone_position(&line) {
            self.read_line(line);
        } else {
            self.unread_text.get_or_insert(line.number);
            self.ready.extend(self.grids.pass_caption(line));
        }
    }

    /// Whether `line` reads as a position, and heads no grid.
    fn is_lone_position(&mut self, line: &Line) -> bool {
        let begins_grid =
            |next: &Line| grids::part(next) != GridLine::Other || literal::begins(&next.text);
        line_form::is_position(&line.text, self.settings)
            && !self.lines.peek(0, Wait::No).is_some_and(begins_grid)
    }

    fn read_value(&mut self, line: Line) {
        let (number, indent) = (line.number, indentation(&line));
        match literal::parse_lines(line, &mut self.lines) {
            Ok(value) => self.items = (json::split(value, self.settings).into_iter(), number),
            Err(cause) => {
                self.broken_value = Some(indent);
                self.ready.push_back(Entry::refused(number, cause));
            }
        }
    }

    fn is_rest_of_broken_value(&mut self, line: &Line) -> bool {
        let closes = || line.text.trim_start().starts_with([']', '}']);
        self.broken_value.take_if(|indent| indentation(line) <= *indent && !closes());
        self.broken_value.is_some()
    }
}

impl Iterator for Reader {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        loop {
            let (items, line) = (&mut self.items.0, self.items.1);
            let item =
                || items.next().map(|item| Entry { line, read: json::one(&item, self.settings) });
            if let Some(entry) = self.ready.pop_front().or_else(item) {
                self.any_entry = true;
                return Some(Ok(entry));
            }
            let Some(line) = self.lines.pop() else {
                let in_vain = self.unread_text.take().filter(|_| !self.any_entry);
                let in_vain = in_vain.map(|line| Ok(Entry::refused(line, "there is no grid here")));
                return self.lines.take_failure().map(Err).or(in_vain);
            };
            self.step(line);
        }
    }
}

fn indentation(line: &Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}
