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
        array::{self, Expect},
        cells::{MIN_CELLS, has_few_symbols},
        text,
    },
    metadata::{self, Metadata},
    record::{Found, Record, Wait},
    value::{Value, frame, printed},
    vocabulary::Key,
};

#[derive(Debug, Default)]
pub struct Values {
    open_list: Option<OpenList>,
    /// The indentation of a value that was refused part of the way through.
    broken_value: Option<usize>,
}

#[derive(Debug)]
struct OpenList {
    items: LongList,
    count: u64,
    /// The bracket of the object or the call that holds the list.
    wrapper: Option<char>,
    /// What the fields before the list say.
    statements: Metadata,
}

pub fn begins(line: &TextLine) -> bool {
    frame::start(&line.text).is_some() && metadata::tag(&line.text).is_none()
}

/// Whether `line` is a short list after a label, which may be a caption as well as a position.
pub fn is_named_list(line: &TextLine) -> bool {
    let list =
        metadata::labelled(&line.text).filter(|_| line.text.starts_with(char::is_alphabetic));
    list.and_then(|(_, list)| Value::parse(list).ok()).is_some_and(|list| {
        list.scalars()
            .is_some_and(|items| items.len() < MIN_CELLS || !has_few_symbols(items.into_iter()))
    })
}

fn indentation(line: &TextLine) -> usize {
    line.text.len() - line.text.trim_start().len()
}

impl Values {
    pub const fn is_in_list(&self) -> bool {
        self.open_list.is_some()
    }

    /// Whether `line` is more of a value that has been refused.
    pub fn is_rest_of_broken_value(&mut self, line: &TextLine) -> bool {
        let closes = || line.text.trim_start().starts_with([']', '}', ')']);
        self.broken_value.take_if(|indent| indentation(line) <= *indent && !closes());
        self.broken_value.is_some()
    }
}

impl Splitter<'_> {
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
                let wrapper = text.chars().next().filter(|_| items > 1);
                let head = Value::parse(&format!("{}]}}", &text[..items]));
                let statements =
                    [self.take_captions(), head.map(|head| statements(&head)).unwrap_or_default()]
                        .concat();
                let items = LongList::new(text, items, line.number, is_cut);
                self.values.open_list = Some(OpenList { items, count: 0, wrapper, statements });
                self.form = Form::Value;
                return None;
            }
            Err(error) => {
                self.values.broken_value = Some(indentation(&line));
                Err(error)
            }
        };
        let parse = |splitter: &Splitter<'_>, captions| match &value {
            Ok(value) => array::parse(value, Expect::Anything, &splitter.context(captions)),
            Err(error) => vec![Record::new(Err(error.clone()), Vec::new())],
        };
        let held = self.held.iter().filter_map(super::captions::said).flatten().collect();
        let mut records = parse(self, held);
        let is_object = matches!(value, Ok(Value::Object(_)));
        let is_board = records
            .iter()
            .all(|it| matches!(it.found, Ok(Found::Cells(_) | Found::Planes(_)) | Err(_)));
        if is_board && !is_object && value.is_ok() {
            let mut captions = self.take_board_captions();
            self.form = Form::Picture;
            captions.extend(self.take_captions_after(&captions, Wait::No));
            if !captions.is_empty() {
                records = parse(self, captions);
            }
        } else {
            // Between the lines of JSON Lines, text is more likely a damaged record than a caption.
            match self.form == Form::None && (is_object || records.len() > 1) {
                true => drop(self.take_captions()),
                false => drop(self.release_held()),
            }
            self.form = Form::Value;
        }
        if let [Record { found: Ok(Found::Nothing(_)), metadata, .. }] = &records[..]
            && metadata
                .iter()
                .any(|it| !it.is_caption && (it.claim.is_size() || it.claim.is_connect()))
        {
            // An object with nothing but the settings speaks for those after it.
            self.standing = metadata
                .iter()
                .map(|it| metadata::Statement { is_caption: true, ..it.clone() })
                .collect();
            return None;
        }
        self.push(text::unless_foreign(records, &line.text), line.number);
        None
    }

    /// Reads the next item of a long list, if one is open.
    pub(super) fn read_list_item(&mut self) -> bool {
        let Some(mut list) = self.values.open_list.take() else { return false };
        list.count += 1;
        match list.items.next(&mut self.lines) {
            Ok(Next::Item(text, line)) => {
                let context = self.context(list.statements.clone());
                let records = match Value::parse(&text) {
                    Ok(value) => array::parse(&value, Expect::Anything, &context),
                    Err(error) => vec![context.record(Err(error))],
                };
                self.push(
                    records.into_iter().map(|it| Record { item: Some(list.count), ..it }),
                    line,
                );
                self.values.open_list = Some(list);
            }
            Ok(Next::End(rest)) => {
                let line = rest.number;
                if let Err(error) = after_list(list.wrapper, rest, &mut self.lines) {
                    self.refuse(error, line);
                }
            }
            Err(error) => {
                self.values.broken_value = Some(0);
                let line = error.line();
                self.refuse(error, line);
            }
        }
        true
    }
}

fn statements(value: &Value) -> Metadata {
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
    match statements(&Value::parse(&text)?)
        .into_iter()
        .find(|it| it.claim.is_size() || it.claim.is_connect())
    {
        Some(late) => Err(Error::syntax(format!(
            "{} follows the list, which was read without it; put it first",
            late.source
        ))),
        None => Ok(()),
    }
}
