//! The records of one input. Its form is recognised once, and then reads every line.

use std::{collections::VecDeque, io, mem};

use connect4_formats_core::{
    board::side,
    context::Context,
    error::{Error, ErrorKind, quote},
    move_list::{MoveList, Step, sentences::Sentence},
    options::{Format, Options},
    pons,
    reading::{self, Read},
    statement::keys,
    structured::{self, steps},
    value::{Value, frame},
};
use connect4_rules::GridLine;

use super::{
    captions::Captions,
    move_lines::{self, MoveLines},
    parts,
    pictures::Pictures,
    preamble::Preamble,
    recognize::{self, Finding, Form},
    short_lines::{self, ShortLines},
    values::Values,
};
use crate::{
    lines::{Lines, MAX_RECORD_BYTES, Pace, TextLine, Wait},
    match_games,
    saved_game::SavedGame,
    table::Row,
};

/// The pieces of a refused line that are skipped before it is taken to be endless.
const MAX_SKIPPED_PIECES: usize = (256 << 20) / MAX_RECORD_BYTES;

pub struct Records<'a> {
    pub lines: Lines<'a>,
    pub preamble: Preamble,
    form: Option<Form>,
    /// The last line of those that recognition has looked at in vain.
    formless_until: u64,
    move_lines: MoveLines,
    pictures: Pictures,
    captions: Captions,
    values: Values,
    /// The game whose moves are being gathered.
    move_list: Option<MoveList>,
    /// Records that have been read and not yet handed out.
    ready: VecDeque<Read>,
    /// Whether the lines may be one game, although they are read as a position each.
    pub may_be_one_game: bool,
    /// The first line of text that was skipped, until the input has given a record.
    unread_text: Option<u64>,
    has_records: bool,
    skipped_pieces: usize,
}

impl<'a> Records<'a> {
    pub fn new(lines: Lines<'a>, options: Options) -> Records<'a> {
        Records {
            lines,
            preamble: Preamble::new(options),
            form: None,
            formless_until: 0,
            move_lines: MoveLines::default(),
            pictures: Pictures::default(),
            captions: Captions::default(),
            values: Values::default(),
            move_list: None,
            ready: VecDeque::new(),
            may_be_one_game: false,
            unread_text: None,
            has_records: false,
            skipped_pieces: 0,
        }
    }

    pub fn next(&mut self) -> Option<Read> {
        loop {
            if let Some(read) = self.ready.pop_front() {
                self.has_records = true;
                return Some(read);
            } else if let Some(item) = self.values.next_item(&mut self.lines) {
                let context = self.preamble.standing.with(item.statements);
                let read_one = |value: &Value| {
                    vec![
                        structured::one(value, &context)
                            .map_err(|error| error.within(format!("item {}", item.number))),
                    ]
                };
                self.read_value(item.value, item.line, &context, read_one);
            } else if let Some(line) = self.lines.pop() {
                self.step(line);
            } else if let Some(failure) = self.lines.take_failure() {
                // A game that the failure cut short must not be answered.
                self.move_list = None;
                self.unread_text = None;
                return Some(Err(Error::of_source(&failure)));
            } else {
                self.end_move_list();
                self.ready.extend(self.preamble.finish());
                let in_vain =
                    self.unread_text.take().filter(|_| !self.has_records && self.ready.is_empty());
                self.ready.extend(in_vain.map(|line| {
                    Err(Error::syntax("there is no grid or other position here").at(line))
                }));
                self.ready.front()?;
            }
        }
    }

    fn push(&mut self, read: Read, line: u64) {
        self.end_move_list();
        self.ready.push_back(reading::at(read, line));
    }

    fn push_step(&mut self, step: Step, line: u64, context: &Context) {
        if self.move_list.as_ref().is_some_and(|list| list.is_ended_by(&step)) {
            self.end_move_list();
        }
        self.move_list.get_or_insert_with(|| MoveList::new(context.clone(), line)).push(step);
    }

    fn end_move_list(&mut self) {
        if let Some(list) = self.move_list.take() {
            let line = list.line;
            self.ready.push_back(reading::at(list.read(), line));
        }
    }

    /// Reads from `line` on, which may give any number of records.
    fn step(&mut self, line: TextLine) {
        let options = self.preamble.standing.options;
        if line.is_continuation {
            return self.skip_piece(&line);
        } else if line.number == 1
            && line.text.contains('\0')
            && options.format != Some(Format::Pons)
        {
            let cause = "it is a zip archive or a spreadsheet, or some other file that is not UTF-8 \
                         text: unpack it, or save it as CSV or as UTF-8";
            return self.lines.fail(io::Error::other(cause));
        } else if line.is_cut && (!parts::is_value(&line) || options.format == Some(Format::Pons)) {
            self.skipped_pieces = 0;
            let cause = "the line is longer than the limit of 1 MB; write one position a line";
            return self.push(Err(Error::new(ErrorKind::Limit, cause)), line.number);
        } else if options.format == Some(Format::Pons) {
            return self.push(pons::read(&line.text, &self.preamble.standing), line.number);
        } else if let Some(size) = match_games::read_header(&line.text) {
            return match size {
                Ok(size) => self.preamble.begin_match_games(size),
                Err(cause) => self.lines.fail(io::Error::other(cause)),
            };
        } else if self.skips(&line) {
            return self.skip(&line);
        } else if self.values.is_rest_of_broken_value(&line) {
            return;
        } else if SavedGame::begins_with(&line.text) {
            return self.read_saved_game(line);
        }
        match &mut self.form {
            None if line.number > self.formless_until => return self.recognize(line),
            Some(Form::Table(table)) => {
                let context = self.preamble.take_context();
                return match table.read(&line, &mut self.lines, &context) {
                    Row::Position(read) => self.push(read, line.number),
                    Row::Move(step, context) => self.push_step(step, line.number, &context),
                    Row::Nothing => {}
                };
            }
            Some(Form::Boards) => self.read_among_boards(line),
            Some(Form::ShortLines) => self.read_short_lines(line),
            Some(Form::Log) => self.read_sentence(&line),
            Some(Form::Values) if frame::start(&line.text).is_some() => {
                self.read_framed_value(&line)
            }
            _ if line.is_cut => self.read_framed_value(&line),
            _ => self.read_line(&line),
        }
        // A person may type moves, and paste a grid next.
        if self.lines.pace() == Pace::Typed && options.format.is_none() {
            self.end_move_list();
            self.form = None;
        }
    }

    fn skip_piece(&mut self, piece: &TextLine) {
        self.skipped_pieces += 1;
        if self.skipped_pieces > MAX_SKIPPED_PIECES {
            self.lines.fail(io::Error::other(format!(
                "line {} has no end: this is not text",
                piece.number
            )));
        }
    }

    /// Some blank lines and comments are rows of a picture or a table, but only where there may be one.
    fn skips(&self, line: &TextLine) -> bool {
        match self.form {
            Some(Form::Table(_)) => parts::is_skipped(line) && !line.is_comment(),
            Some(Form::Boards) => parts::is_skipped(line) && !parts::is_tab_row(line),
            None if line.number > self.formless_until => {
                parts::is_skipped(line)
                    && !parts::is_tab_row(line)
                    && !recognize::may_be_table_row(line)
            }
            _ => line.is_comment() || parts::is_skipped(line),
        }
    }

    fn skip(&mut self, line: &TextLine) {
        // A blank line after several moves ends their game, unless every move has one after it.
        let is_paragraph = |list: &MoveList| {
            list.step_count() >= 4 && line.number - list.line < 2 * list.step_count() as u64 - 1
        };
        if line.is_blank()
            && matches!(self.form, Some(Form::Log))
            && self.move_list.as_ref().is_some_and(is_paragraph)
        {
            self.end_move_list();
        }
        if let Some(read) = self.preamble.note_skipped(line) {
            self.push(read, line.number);
        }
    }

    fn recognize(&mut self, first: TextLine) {
        let number = first.number;
        self.lines.unread(first);
        match recognize::recognize(&mut self.lines, &self.preamble.peek_context()) {
            Finding::Form(form, titles) => {
                let header_lines =
                    usize::from(matches!(&form, Form::Table(table) if table.has_header()));
                for index in 0..titles {
                    let title = self.lines.pop().filter(|_| index + header_lines < titles);
                    title.inspect(|title| self.preamble.note_title(title));
                }
                self.form = Some(form);
            }
            Finding::DoubtfulLines => (self.form, self.may_be_one_game) = (Some(Form::Lines), true),
            Finding::Open(count) => self.formless_until = number + count as u64 - 1,
            Finding::Refused(error, count) => {
                self.lines.skip(count);
                self.push(Err(error), number);
            }
        }
    }

    fn read_line(&mut self, line: &TextLine) {
        if !self.has_records {
            self.preamble.note_postscript(&mut self.lines);
        }
        if move_lines::is_statement(&line.text) {
            self.unread_text.get_or_insert(line.number);
            return self.preamble.note_caption(line);
        }
        let has_tags = self.preamble.has_tags();
        let context = self.preamble.take_context_with(move_lines::comment(&line.text));
        let read = self.move_lines.read(line, &mut self.lines, has_tags, &context);
        self.push(read, line.number);
    }

    fn read_short_lines(&mut self, line: TextLine) {
        let number = line.number;
        self.lines.unread(line);
        match short_lines::find(&mut self.lines, 0, &self.preamble.peek_context()) {
            Some(ShortLines::Game(read, count)) => {
                self.preamble.take_context();
                self.lines.skip(count);
                self.push(read, number);
            }
            _ => {
                // Text between two games is a title.
                let line = self.lines.pop().expect("the line was just put back");
                if move_lines::is_position(&line.text, &self.preamble.standing) {
                    self.form = Some(Form::Lines);
                    self.read_line(&line);
                } else {
                    self.preamble.note_title(&line);
                }
            }
        }
    }

    fn read_sentence(&mut self, line: &TextLine) {
        let context = self.preamble.peek_context();
        if parts::is_position_beside_picture(line, &context) && !line.text.contains('.') {
            return self.read_line(line);
        }
        let mut sentence = Sentence::new(&line.text, context.size());
        if keys::is_statement(&line.text)
            && keys::in_line(&line.text).iter().any(|statement| statement.is_about_the_rules())
        {
            self.preamble.note_title(line);
            if let Some(list) = &mut self.move_list {
                list.context = self.preamble.peek_context();
            }
            return;
        } else if sentence.begins_game() {
            self.end_move_list();
        }
        for step in mem::take(&mut sentence.steps) {
            self.push_step(step, line.number, &context);
        }
        if let Some(list) = self.move_list.as_mut().filter(|_| sentence.is_irregular()) {
            let cause = format!(
                "{} tells of a move that did not stand; leave such moves out",
                quote(&line.text)
            );
            list.fault.get_or_insert(Error::new(ErrorKind::Moves, cause).at(line.number));
        }
    }

    fn read_among_boards(&mut self, line: TextLine) {
        let context = self.preamble.peek_context();
        self.lines.unread(line);
        parts::mark_rows(&mut self.lines, 0, &context);
        let line = self.lines.pop().expect("the line was just put back");
        if parts::part(&line) != GridLine::Other {
            self.unread_text.get_or_insert(line.number);
            let may_be_comment = line.is_comment() && !self.has_records;
            self.lines.unread(line);
            let reads = self.pictures.read(&mut self.lines, &mut self.captions, &context);
            if !reads.is_empty() {
                self.preamble.take_context();
            } else if may_be_comment {
                // A picture in a comment says nothing of the form.
                (self.form, self.unread_text) = (None, None);
            }
            self.ready.extend(reads);
        } else if parts::is_board_value(&line)
            || line.is_cut
            || parts::is_value(&line) && self.is_lone_value(&line)
        {
            self.read_framed_value(&line);
        } else if self.is_own_position(&line, &context) {
            self.read_line(&line);
        } else {
            self.unread_text.get_or_insert(line.number);
            self.preamble.note_line_length(&line);
            self.ready.extend(self.captions.keep(line).map(Err));
        }
    }

    /// Whether a short value among boards is a record, and not a remark such as `scores: [1, 2]`.
    fn is_lone_value(&mut self, line: &TextLine) -> bool {
        let context = &self.preamble.standing;
        line.text.trim_start().starts_with(['[', '('])
            || !self.captions.has_seen_a_board() && !self.board_follows(context.clone())
    }

    fn board_follows(&mut self, context: Context) -> bool {
        let is_board =
            |line: &TextLine| parts::part(line) != GridLine::Other || parts::is_board_value(line);
        self.lines.peek(0, Wait::No).is_some_and(is_board)
            || recognize::board_is_near(&mut self.lines, 0, &context)
    }

    /// Whether a line among boards is a position of its own, and not the caption of one.
    fn is_own_position(&mut self, line: &TextLine, context: &Context) -> bool {
        if parts::is_position_beside_picture(line, context) {
            // The moves above the first board may be the ones that lead to it.
            return self.captions.has_seen_a_board() || !self.board_follows(context.clone());
        }
        let is_board =
            |next: &TextLine| parts::part(next) != GridLine::Other || parts::is_value(next);
        !parts::is_value(line)
            && move_lines::is_position(&line.text, context)
            && !self.lines.peek(0, Wait::No).is_some_and(is_board)
    }

    fn read_framed_value(&mut self, line: &TextLine) {
        let Some(value) = self.values.take(line, &mut self.lines) else { return };
        if !matches!(self.form, Some(Form::Boards)) {
            if !self.has_records {
                self.preamble.note_postscript(&mut self.lines);
            }
            let context = self.preamble.take_context().into_owned();
            return self.read_value(value, line.number, &context, |value| {
                structured::all(value, &context)
            });
        }
        let context = self.preamble.take_context().into_owned();
        let around = self.captions.take(&mut self.lines, false, &context);
        let captioned = context.with(around.statements.clone());
        self.read_value(value, line.number, &captioned, |value| {
            match <[Read; 1]>::try_from(structured::all(value, &captioned)) {
                Ok([read]) => around.finish(read, &context),
                Err(reads) => reads,
            }
        });
    }

    /// Takes `value` as one move of a game if it is one, and otherwise leaves it to `read`.
    fn read_value(
        &mut self,
        value: Result<Value, Error>,
        line: u64,
        context: &Context,
        read: impl FnOnce(&Value) -> Vec<Read>,
    ) {
        let value = match value {
            Ok(value) => value,
            Err(error) if self.move_list.is_some() => {
                return self
                    .move_list
                    .iter_mut()
                    .for_each(|list| list.fault = Some(error.clone().at(line)));
            }
            Err(error) => return self.push(Err(error), line),
        };
        if let Some(step) = steps::of_record(&value, context) {
            return self.push_step(step, line, &context.with(steps::rules_in(&value)));
        }
        let reads = read(&value);
        if matches!((&value, &reads[..]), (Value::Object(_), [Err(_)]))
            && !structured::names_a_position(&value)
        {
            // An object without a position may give the rules for the next ones, or be another event of a log.
            let rules = steps::rules_in(&value);
            if self.move_list.is_some() || !rules.is_empty() {
                self.unread_text.get_or_insert(line);
                self.move_list.iter_mut().for_each(|list| list.push(Step::default()));
                return self.preamble.standing.add(rules);
            }
        }
        reads.into_iter().for_each(|read| self.push(read, line));
    }

    /// Reads a game that `play` saved. Only the game matters here, with all of its moves.
    fn read_saved_game(&mut self, first: TextLine) {
        let number = first.number;
        let belongs = |line: &TextLine| !SavedGame::begins_with(&line.text) && !line.is_cut;
        let rest =
            (0..2 * SavedGame::MAX_VARIATIONS).map_while(|_| self.lines.pop_if(Wait::Yes, belongs));
        let lines: Vec<_> = [first].into_iter().chain(rest).collect();
        let read =
            match SavedGame::from_lines(lines.iter().map(|line| (line.number, line.text.as_str())))
            {
                Ok(saved) => Ok(side::with_move_order(saved.game().clone())),
                Err(error) => Err(Error::syntax(format!("cannot read the saved game: {error}"))),
            };
        self.push(read, number);
    }
}
