//! Takes values from the lines of an input, and the items of a long list one at a time.

use connect4_formats_core::{
    error::Error,
    statement::{Statement, keys},
    value::{Value, printed},
};

use super::{
    long_list::{LongList, Next},
    parts,
    value_text::{self, Frame},
};
use crate::lines::{Lines, TextLine};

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
    statements: Vec<Statement>,
}

/// One item of a long list.
pub struct Item {
    pub value: Result<Value, Error>,
    pub line: u64,
    pub number: u64,
    pub statements: Vec<Statement>,
}

fn indentation(line: &TextLine) -> usize {
    line.text.len() - line.text.trim_start().len()
}

impl Values {
    /// The value that begins on `line`, or `None` if it is a long list, whose items come from
    /// [`next_item`](Values::next_item).
    pub fn take(&mut self, line: &TextLine, lines: &mut Lines) -> Option<Result<Value, Error>> {
        match value_text::take(line, lines) {
            Ok(Frame::Whole { text, rest }) => {
                Some(give_back(rest, lines).and_then(|()| Value::parse(&text)))
            }
            Ok(Frame::LongList { text, items, is_cut }) => {
                let wrapper = text.chars().next().filter(|_| items > 1);
                let head = Value::parse(&format!("{}]}}", &text[..items]));
                let statements = head.map(|head| statements(&head)).unwrap_or_default();
                let items = LongList::new(text, items, line.number, is_cut);
                self.open_list = Some(OpenList { items, count: 0, wrapper, statements });
                None
            }
            Err(error) => {
                self.broken_value = Some(indentation(line));
                Some(Err(error))
            }
        }
    }

    /// The next item of the long list that is being read, if there is one.
    pub fn next_item(&mut self, lines: &mut Lines) -> Option<Item> {
        let list = self.open_list.as_mut()?;
        list.count += 1;
        let (number, statements) = (list.count, list.statements.clone());
        let error = match list.items.next(lines) {
            Ok(Next::Item(text, line)) => {
                return Some(Item { value: Value::parse(&text), line, number, statements });
            }
            Ok(Next::End(rest)) => {
                let line = rest.number;
                after_list(list.wrapper, rest, lines).err().map(|error| error.at(line))
            }
            Err(error) => {
                self.broken_value = Some(0);
                Some(error)
            }
        };
        self.open_list = None;
        error.map(|error| Item { line: error.line, value: Err(error), number, statements })
    }

    /// Whether `line` is more of a value that has been refused.
    pub fn is_rest_of_broken_value(&mut self, line: &TextLine) -> bool {
        let closes = || line.text.trim_start().starts_with([']', '}', ')']);
        self.broken_value.take_if(|indent| indentation(line) <= *indent && !closes());
        self.broken_value.is_some()
    }
}

fn statements(value: &Value) -> Vec<Statement> {
    if let Value::Object(fields) = value { keys::in_object(fields) } else { Vec::new() }
}

/// Returns the `rest` of a value's last line to `lines`, if it begins another value.
fn give_back(rest: TextLine, lines: &mut Lines) -> Result<(), Error> {
    let text = rest.raw().trim_start_matches([',', ';', ' ', '\t']);
    let rest = TextLine::new(rest.number, text.to_owned(), rest.is_cut);
    if rest.text.starts_with('{') && parts::is_value(&rest) {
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
    match statements(&Value::parse(&text)?).into_iter().find(Statement::is_about_the_rules) {
        Some(late) => Err(Error::syntax(format!(
            "{} follows the list, which was read without it; put it first",
            late.source
        ))),
        None => Ok(()),
    }
}
