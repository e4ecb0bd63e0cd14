//! Takes values from the lines of an input, and the items of a long list one at a time.

use super::{
    Form, Splitter,
    lines::{Lines, TextLine},
    long_list::{LongList, Next},
    value_text::{self, Frame},
};
use crate::{
    error::Error,
    forms::{
        Context, Expect, array,
        cells::{MIN_CELLS, has_few_symbols},
        text,
    },
    metadata::{self, Metadata, as_captions},
    record::{Found, Record, Wait},
    value::{Value, frame, printed},
    vocabulary::Key,
};

pub fn begins(line: &TextLine) -> bool {
    frame::start(&line.text).is_some() && !line.is_tag()
}

/// Whether `line` is a short list after a label, which may be a caption as well as a position.
pub fn is_named_list(line: &TextLine) -> bool {
    let label = line.label().filter(|_| line.text.starts_with(char::is_alphabetic));
    let list = label.and_then(|(_, list)| frame::checked(list).and_then(Value::parse).ok());
    let items = list.as_ref().and_then(Value::scalars);
    items.is_some_and(|items| items.len() < MIN_CELLS || !has_few_symbols(items.into_iter()))
}

fn indentation(line: &TextLine) -> usize {
    line.text.len() - line.text.trim_start().len()
}

impl Splitter<'_> {
    /// Whether `line` is more of a value that has been refused.
    pub(super) fn is_rest_of_broken_value(&mut self, line: &TextLine) -> bool {
        let closes = || line.text.trim_start().starts_with([']', '}', ')']);
        self.broken_value.take_if(|indent| indentation(line) <= *indent && !closes());
        self.broken_value.is_some()
    }

    /// Reads the value that begins on `line`, or gives the line back.
    pub(super) fn read_value(&mut self, line: TextLine) -> Option<TextLine> {
        if is_named_list(&line) {
            return Some(line);
        }
        let value = match value_text::take(&line, &mut self.lines) {
            Ok(Frame::Whole { text, rest }) => {
                give_back(rest, &mut self.lines).and_then(|()| Value::parse(&text))
            }
            Ok(Frame::LongList { text, items, is_cut }) => {
                let head = Value::parse(&format!("{}]}}", &text[..items]));
                let mut statements = self.take_captions();
                statements.extend(head.iter().flat_map(settings));
                self.open_list = Some(LongList::new(text, items, line.number, is_cut, statements));
                self.form = Form::Value;
                return None;
            }
            Err(error) => {
                self.broken_value = Some(indentation(&line));
                Err(error)
            }
        };
        let records = self.records_of_value(&value);
        match &records[..] {
            // An object with nothing but the settings speaks for those after it.
            [Record { found: Ok(Found::Nothing(_)), metadata, .. }]
                if metadata.iter().any(|it| !it.is_caption && it.claim.is_setting()) =>
            {
                self.standing = as_captions(metadata.clone());
            }
            _ => self.push(text::unless_foreign(records, &line.text), line.number),
        }
        None
    }

    /// Parses `value`, and takes the captions round it.
    fn records_of_value(&mut self, value: &Result<Value, Error>) -> Vec<Record> {
        let records = parse(value, &self.context(self.held_statements()));
        let is_object = matches!(value, Ok(Value::Object(_)));
        let is_board =
            |it: &Record| matches!(it.found, Ok(Found::Cells(_) | Found::Planes(_)) | Err(_));
        if value.is_ok() && !is_object && records.iter().all(is_board) {
            let captions = self.take_board_captions(Wait::No);
            let has_captions = !captions.is_empty();
            return if has_captions { parse(value, &self.context(captions)) } else { records };
        }
        // Between the lines of JSON Lines, text is more likely a damaged record than a caption.
        if self.form == Form::None && (is_object || records.len() > 1) {
            self.take_captions();
        } else {
            self.release_held();
        }
        self.form = Form::Value;
        records
    }

    /// Reads the next item of a long list, if one is open.
    pub(super) fn read_list_item(&mut self) -> bool {
        let Some(mut list) = self.open_list.take() else { return false };
        match list.next(&mut self.lines) {
            Ok(Next::Item(text, line)) => {
                let records = parse(&Value::parse(&text), &self.context(list.statements.clone()));
                let numbered = |record| Record { item: Some(list.count), ..record };
                self.push(records.into_iter().map(numbered), line);
                self.open_list = Some(list);
            }
            Ok(Next::End(rest)) => {
                let line = rest.number;
                if let Err(error) = after_list(list.wrapper, rest, &mut self.lines) {
                    self.refuse(error, line);
                }
            }
            Err(error) => {
                self.broken_value = Some(0);
                self.refuse(error.clone(), error.line());
            }
        }
        true
    }
}

fn parse(value: &Result<Value, Error>, context: &Context) -> Vec<Record> {
    match value {
        Ok(value) => array::parse(value, Expect::Anything, context),
        Err(error) => context.one(Err(error.clone())),
    }
}

fn settings(value: &Value) -> Metadata {
    metadata::of_field(Key::Settings, "", value)
}

/// Returns the `rest` of a value's last line to `lines`, if it begins another value.
fn give_back(rest: TextLine, lines: &mut Lines) -> Result<(), Error> {
    let text = rest.raw().trim_start_matches([',', ';', ' ', '\t']);
    let rest = TextLine::new(rest.number, text.to_owned(), rest.is_cut);
    if rest.text.starts_with('{') && begins(&rest) {
        lines.unread(rest);
    } else if !rest.is_comment() && !matches!(rest.text.trim(), "" | ">") {
        return Err(printed::unexpected(&rest.text));
    }
    Ok(())
}

/// Takes what follows a long list. Fields that come there are too late to be heeded.
fn after_list(wrapper: Option<char>, rest: TextLine, lines: &mut Lines) -> Result<(), Error> {
    let opening = match wrapper {
        None => return give_back(rest, lines),
        Some('{') => "{\n\"\": 0",
        Some(_) => "([]",
    };
    let tail = TextLine::new(rest.number, format!("{opening}{}", rest.raw()), rest.is_cut);
    let Frame::Whole { text, rest } = value_text::take(&tail, lines)? else {
        return Err(value_text::too_long());
    };
    give_back(rest, lines)?;
    let late = settings(&Value::parse(&text)?).into_iter().find(|it| it.claim.is_setting());
    let cause = "follows the list, which was read without it; put it first";
    late.map_or(Ok(()), |late| Err(Error::syntax(format!("{} {cause}", late.source))))
}
