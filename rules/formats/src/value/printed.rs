//! Arrays and objects as programming languages write and print them.
//!
//! One loose grammar covers them. A list is in any brackets, after any constructor or type. Its
//! items are separated by commas or by spaces, and its rows by semicolons. Braces with keys, and
//! calls with keywords, are objects.

use itertools::Itertools;

use super::{Value, frame};
use crate::{
    error::{Error, quote},
    plain::{after_color_code, plain, plain_char, whole_number},
    vocabulary::is_one_of,
};

/// Keywords that say how an array is stored, and nothing about the game.
const STORAGE_KEYWORDS: &str = "dtype device requires_grad grad_fn weak_type order copy byrow";

/// Parses `text`, whose depth [`frame`] has checked.
pub fn parse(text: &str) -> Result<Value, Error> {
    let mut parser = Parser { rest: text };
    let value =
        parser.value().and_then(|value| match parser.rest.trim_start_matches([',', ';']).trim() {
            "" => Ok(value),
            rest => Err(unexpected(rest)),
        });
    let line = text[..text.len() - parser.rest.len()].matches('\n').count();
    value.map_err(|error| {
        if line > 0 { error.within(format!("line {} of the value", line + 1)) } else { error }
    })
}

pub fn unexpected(rest: &str) -> Error {
    let rest = rest.lines().next().unwrap_or_default().trim();
    let is_method = rest.starts_with(".r") || rest.starts_with(".T");
    if rest.is_empty() {
        frame::unclosed()
    } else if rest.starts_with(['.', '…']) && !is_method {
        Error::syntax("part of the array is left out as `...`: print it whole, as with tolist()")
    } else {
        Error::syntax(format!("{} is out of place in JSON or in an array", quote(rest)))
    }
}

struct Parser<'a> {
    rest: &'a str,
}

/// What stands between two brackets.
#[derive(Default)]
struct Contents {
    /// The items without a key, in the groups that semicolons separate.
    rows: Vec<Vec<Value>>,
    fields: Vec<(String, Value)>,
}

impl<'a> Parser<'a> {
    /// The plain form of the next character that is no space, colour code or comment.
    fn peek(&mut self) -> Result<char, Error> {
        loop {
            let c = self.rest.chars().next().ok_or_else(frame::unclosed)?;
            self.rest = match plain_char(c) {
                _ if self.rest.starts_with("//") || self.rest.starts_with("# ") => {
                    self.rest.trim_start_matches(|c| c != '\n')
                }
                Some('\x1b') => after_color_code(self.rest).ok_or_else(|| unexpected(self.rest))?,
                // OCaml writes an array as `[|1; 2|]`.
                Some(' ' | '\t' | '\n' | '|') | None => &self.rest[c.len_utf8()..],
                Some(plain) => return Ok(plain),
            };
        }
    }

    fn advance(&mut self) -> Option<char> {
        let c = self.rest.chars().next()?;
        self.rest = &self.rest[c.len_utf8()..];
        Some(c)
    }

    fn take(&mut self, wanted: char) -> Result<bool, Error> {
        Ok(self.peek()? == wanted && self.advance().is_some())
    }

    fn value(&mut self) -> Result<Value, Error> {
        self.peek()?;
        let after_wrapper = frame::after_wrapper(self.rest).unwrap_or(self.rest);
        let wrapper = self.rest[..self.rest.len() - after_wrapper.len()].to_lowercase();
        self.rest = after_wrapper;
        match self.peek()? {
            '[' => self.contents(']').and_then(Contents::into_collection),
            '{' => self.contents('}').and_then(|contents| match contents.into_collection()? {
                Value::List(items) if items.is_empty() => Ok(Value::Object(Vec::new())),
                value => Ok(value),
            }),
            '(' => self.contents(')').and_then(|contents| contents.into_call(&wrapper)),
            '"' | '\'' => self.string().map(Value::Text),
            '<' => self.enum_member(),
            _ => self.word().map(|word| scalar(&word)),
        }
    }

    fn contents(&mut self, close: char) -> Result<Contents, Error> {
        self.advance();
        let mut contents = Contents { rows: vec![Vec::new()], fields: Vec::new() };
        // Commas separate all the items of a list, or none as in numpy's.
        let mut has_commas = None;
        while !self.take(close)? {
            let item = self.value()?;
            let is_keyed = item.is_scalar() && self.take_key_sign(close)?;
            match (item.scalar().filter(|_| is_keyed), contents.rows.last_mut()) {
                (Some(key), _) => contents.fields.push((key, self.value()?)),
                (None, row) => row.expect("there is always a row").push(item),
            }
            if self.take(';')? {
                contents.rows.push(Vec::new());
            } else if self.peek()? != close {
                let comma = self.take(',')?;
                if *has_commas.get_or_insert(comma) != comma {
                    return Err(unexpected(self.rest));
                }
            }
        }
        Ok(contents)
    }

    /// Takes the `:`, `=` or `=>` after a key. In `[:red :red]` a colon begins the next item.
    fn take_key_sign(&mut self, close: char) -> Result<bool, Error> {
        let is_symbol = close != '}' && self.rest.starts_with(" :");
        if self.take('=')? {
            self.rest = self.rest.strip_prefix('>').unwrap_or(self.rest);
            return Ok(true);
        }
        Ok(!is_symbol && self.take(':')?)
    }

    /// A string in any quotes, with the escapes of JSON and Python.
    fn string(&mut self) -> Result<String, Error> {
        let start = self.rest;
        let quote =
            self.advance().and_then(frame::closing_quote).ok_or_else(|| unexpected(start))?;
        let mut json = String::from('"');
        loop {
            match self.advance().ok_or_else(frame::unclosed)? {
                c if c == quote => break,
                '\\' => match self.advance().ok_or_else(frame::unclosed)? {
                    '\'' => json.push('\''),
                    'x' => json += "\\u00",
                    escaped => json.extend(['\\', escaped]),
                },
                '"' => json += "\\\"",
                c if c.is_control() => json += &format!("\\u{:04x}", u32::from(c)),
                c => json.push(c),
            }
        }
        serde_json::from_str(&(json + "\"")).map_err(|_| unexpected(start))
    }

    /// The name in Python's `<Disc.RED: 1>`.
    fn enum_member(&mut self) -> Result<Value, Error> {
        let member = self.rest[self.rest.ceil_char_boundary(1)..].split_once('>');
        let is_simple =
            |(member, _): &(&str, &str)| !member.contains(['[', ']', '{', '}', '(', ')', '\n']);
        let (member, rest) = member.filter(is_simple).ok_or_else(|| unexpected(self.rest))?;
        self.rest = rest;
        Ok(scalar(member.split(':').next().unwrap_or_default()))
    }

    /// A number, a constant or a bare symbol.
    fn word(&mut self) -> Result<String, Error> {
        let is_word = |c| {
            plain_char(c)
                .is_some_and(|c| c.is_alphanumeric() || !c.is_ascii() || "_.+-*".contains(c))
        };
        let mut rest = self.rest.strip_prefix(':').unwrap_or(self.rest).trim_start_matches(is_word);
        while let Some(member) = rest.strip_prefix("::") {
            rest = member.trim_start_matches(is_word);
        }
        let word = &self.rest[..self.rest.len() - rest.len()];
        if matches!(word, "" | ":" | "…") || word.starts_with("...") {
            return Err(unexpected(self.rest));
        }
        self.rest = rest;
        Ok(plain(word).into_owned())
    }
}

impl Contents {
    fn into_collection(mut self) -> Result<Value, Error> {
        self.rows.retain(|row| !row.is_empty());
        let is_flat = self.rows.len() == 1 || self.rows.iter().all(|row| row.len() == 1);
        match (self.fields.is_empty(), self.rows.is_empty()) {
            (true, _) if is_flat => Ok(Value::List(self.rows.concat())),
            (true, _) => Ok(Value::List(self.rows.into_iter().map(Value::List).collect())),
            (false, true) => Value::object(self.fields),
            (false, false) => Err(Error::syntax("some items have a key and others have none")),
        }
    }

    /// A tuple, or the arguments of a call to `name`.
    fn into_call(mut self, name: &str) -> Result<Value, Error> {
        self.fields.retain(|(key, _)| !is_one_of(key, STORAGE_KEYWORDS));
        let is_type = |word: &str| ["int", "uint", "float"].iter().any(|it| word.starts_with(it));
        let mut items = self.rows.concat();
        items.pop_if(|item| item.text().is_some_and(is_type));
        let makes_list = name.is_empty()
            || ["list", "array", "vec", "seq"].iter().any(|word| name.contains(word));
        let value = match items.into_iter().exactly_one() {
            Ok(only) if !only.is_scalar() || !makes_list => only,
            Ok(only) => Value::List(vec![only]),
            Err(items) => Value::List(items.collect()),
        };
        if self.fields.is_empty() {
            return Ok(value);
        } else if value != Value::List(Vec::new()) {
            self.fields.push(("board".to_owned(), value));
        }
        Value::object(self.fields)
    }
}

fn scalar(word: &str) -> Value {
    // Leading zeros may be moves that count from 0.
    if matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]) {
        return Value::Text(word.to_owned());
    }
    let untyped = word.split_once(['u', 'i', 'f', 'L', '_']).map_or(word, |(number, _)| number);
    let typed = || whole_number(untyped).filter(|_| untyped.len() <= 4);
    if let Some(number) = whole_number(word).or_else(typed) {
        return Value::Number(number);
    }
    // `Disc::Red`, `Disc.RED` and `:red` are all their last part.
    let is_name = word.ends_with(char::is_alphanumeric)
        && word.starts_with(|c: char| c.is_alphabetic() || ":.".contains(c));
    let name = word.rsplit([':', '.']).next().filter(|_| is_name).unwrap_or(word);
    match name.to_ascii_lowercase().as_str() {
        "null" | "none" | "nan" | "nil" | "undefined" => Value::Null,
        "true" => Value::Bool(true),
        "false" => Value::Bool(false),
        _ => Value::Text(name.to_owned()),
    }
}
