//! JSON, and values as Python, numpy and PyTorch print them.
//!
//! A JSON crate would take only the first, and would round a move string that is written as a
//! number. The parser asks for a line only when it needs one, so it stops where the value does.

use super::{
    lines::{LONGEST_RECORD, Line, Lines, Wait},
    record::excerpt,
};

const DEEPEST: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    Null,
    /// A whole number, however it was spelled. True is 1.
    Number(i64),
    /// A string, or any other number as it was written.
    Text(String),
    List(Vec<Literal>),
    Object(Vec<(String, Literal)>),
}

impl Literal {
    /// The field of an object, in any letter case, unless it is null.
    pub fn get(&self, name: &str) -> Option<&Literal> {
        let Literal::Object(fields) = self else { return None };
        let field = fields.iter().find(|(key, _)| key.trim().eq_ignore_ascii_case(name));
        field.map(|(_, value)| value).filter(|value| **value != Literal::Null)
    }

    pub fn list(&self) -> Option<&[Literal]> {
        if let Literal::List(items) = self { Some(items) } else { None }
    }

    /// A number or a string as text, and null as the empty string.
    pub fn scalar(&self) -> Option<String> {
        match self {
            Literal::Null => Some(String::new()),
            Literal::Number(number) => Some(number.to_string()),
            Literal::Text(text) => Some(text.clone()),
            Literal::List(_) | Literal::Object(_) => None,
        }
    }

    /// A list of scalars.
    pub fn scalars(&self) -> Option<Vec<String>> {
        self.list()?.iter().map(Literal::scalar).collect()
    }

    /// A list of lists of scalars.
    pub fn matrix(&self) -> Option<Vec<Vec<String>>> {
        self.list()?.iter().map(Literal::scalars).collect()
    }
}

/// Whether `text` opens a list or an object, perhaps as in `board = np.array([`.
pub fn begins(text: &str) -> bool {
    let value = without_name(text);
    let call = value.trim_start_matches(is_word);
    let value = call.strip_prefix('(').map_or(value, str::trim_start);
    value.starts_with(['{', '[']) || call.len() == value.len() + 1 && value.starts_with('(')
}

/// Without a leading `board =` or `Out[3]:`.
fn without_name(text: &str) -> &str {
    let text = text.trim_start();
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| is_word(c) || "[] ".contains(c))
    };
    text.split_once(['=', ':'])
        .filter(|(name, _)| is_name(name))
        .map_or(text, |cut| cut.1.trim_start())
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || "_.+-".contains(c)
}

/// The one value that is all of `text`.
pub fn parse_text(text: &str) -> Result<Literal, String> {
    let mut parser = Parser::new(text.to_owned(), None);
    let value = parser.value(0)?;
    match parser.rest().trim_start_matches([',', ';']).trim() {
        "" => Ok(value),
        rest => Err(unexpected(rest)),
    }
}

/// The value that begins on `first` and may go on in `lines`, which get back what is not part of it.
pub fn parse_lines(first: Line, lines: &mut Lines) -> Result<Literal, String> {
    let mut parser = Parser::new(first.text, Some(lines));
    let value = parser.value(0);
    let rest = parser.rest().trim_start_matches([',', ';', ' ', '\t']).to_owned();
    let (number, at_line_start) = (parser.line.unwrap_or(first.number), parser.at == 0);
    match value {
        Ok(_) if rest.starts_with('{') => {
            lines.unread(Line { number, text: rest, too_long: false })
        }
        Ok(_) if !rest.is_empty() && !rest.starts_with('#') => return Err(unexpected(&rest)),
        // A value that breaks off must not take the next record with it.
        Err(_) if number != first.number && at_line_start && !rest.starts_with([']', '}']) => {
            lines.unread(Line { number, text: rest, too_long: false });
            return Err(UNCLOSED.to_owned());
        }
        Err(cause) if number != first.number => return Err(format!("at line {number}, {cause}")),
        _ => {}
    }
    value
}

const UNCLOSED: &str = "the value breaks off: a bracket or a quote is not closed";

fn unexpected(rest: &str) -> String {
    match rest.trim_end() {
        "" => UNCLOSED.to_owned(),
        rest if rest.starts_with("...") => {
            "part of the array is left out as `...`: print it whole, as with tolist()".to_owned()
        }
        rest => format!("{} is out of place in JSON or in a Python value", excerpt(rest)),
    }
}

struct Parser<'a> {
    /// The current line, of which the first `at` bytes are read.
    text: String,
    at: usize,
    /// Its number, unless it is the first.
    line: Option<u64>,
    lines: Option<&'a mut Lines>,
    length: usize,
    /// Whether the value began like a line of JSON Lines.
    is_one_of_many: bool,
}

impl<'a> Parser<'a> {
    fn new(text: String, lines: Option<&'a mut Lines>) -> Parser<'a> {
        let at = text.len() - without_name(&text).len();
        let is_one_of_many = text.starts_with('{') && text.trim_end().len() > 1;
        Parser { length: text.len(), text, at, line: None, lines, is_one_of_many }
    }

    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    /// The next character that is not a space, on this line or a later one.
    fn peek(&mut self) -> Result<char, String> {
        loop {
            self.at = self.text.len() - self.rest().trim_start().len();
            if let Some(next) = self.rest().chars().next() {
                return Ok(next);
            }
            let ending = self.text.trim_end();
            let in_list = ending.ends_with('[') || ending.ends_with("},");
            let is_next_record = |line: &Line| {
                line.too_long || self.is_one_of_many && !in_list && line.text.starts_with('{')
            };
            let lines = self.lines.as_mut().ok_or(UNCLOSED)?;
            let line = lines.pop_if(Wait::Yes, |line| !is_next_record(line)).ok_or(UNCLOSED)?;
            self.length += line.text.len() + 1;
            if self.length > LONGEST_RECORD {
                return Err("the value is longer than the limit of 1 MB; write one position a \
                            line, as JSON Lines"
                    .to_owned());
            }
            (self.text, self.at, self.line) = (line.text, 0, Some(line.number));
        }
    }

    fn take(&mut self, wanted: char) -> Result<bool, String> {
        let found = self.peek()? == wanted;
        self.at += usize::from(found);
        Ok(found)
    }

    fn value(&mut self, depth: usize) -> Result<Literal, String> {
        let first = self.peek()?;
        if "[{(".contains(first) && depth == DEEPEST {
            return Err(format!("the value is nested deeper than the limit of {DEEPEST}"));
        }
        match first {
            '[' => self.items(']', depth).map(Literal::List),
            '(' => self.items(')', depth).map(Literal::List),
            '{' => self.object(depth),
            '"' | '\'' => self.string(first).map(Literal::Text),
            _ => self.word(depth),
        }
    }

    /// The items of a list or the arguments of a call. numpy puts no commas between them.
    fn items(&mut self, close: char, depth: usize) -> Result<Vec<Literal>, String> {
        self.at += 1;
        let (mut items, mut with_commas) = (Vec::new(), None);
        while !self.take(close)? {
            if !items.is_empty() {
                let comma = self.take(',')?;
                // numpy indents the lines on which a list goes on.
                let stray = !comma && self.at == 0 && !self.rest().starts_with('[');
                if stray || *with_commas.get_or_insert(comma) != comma {
                    return Err(unexpected(self.rest()));
                } else if comma && self.take(close)? {
                    break;
                }
            }
            items.push(self.value(depth + 1)?);
        }
        Ok(items)
    }

    fn object(&mut self, depth: usize) -> Result<Literal, String> {
        self.at += 1;
        let mut fields = Vec::new();
        while !self.take('}')? {
            let key = match self.peek()? {
                quote @ ('"' | '\'') => self.string(quote)?,
                _ => self.bare_word()?,
            };
            if !self.take(':')? {
                return Err(unexpected(self.rest()));
            }
            fields.push((key, self.value(depth + 1)?));
            if !self.take(',')? && self.peek()? != '}' {
                return Err(unexpected(self.rest()));
            }
        }
        match itertools::Itertools::duplicates(fields.iter().map(|(key, _)| key)).next() {
            Some(key) => Err(format!("the field {} is given twice", excerpt(key))),
            None => Ok(Literal::Object(fields)),
        }
    }

    fn string(&mut self, quote: char) -> Result<String, String> {
        let mut json = String::from('"');
        let mut chars = self.text[self.at + 1..].chars();
        loop {
            match chars.next().ok_or(UNCLOSED)? {
                c if c == quote => break,
                '\\' => match chars.next().ok_or(UNCLOSED)? {
                    '\'' => json.push('\''),
                    'x' => json += "\\u00",
                    escaped => json.extend(['\\', escaped]),
                },
                '"' => json += "\\\"",
                c if c.is_control() => json += &format!("\\u{:04x}", u32::from(c)),
                c => json.push(c),
            }
        }
        let end = self.text.len() - chars.as_str().len();
        let string = serde_json::from_str(&(json + "\"")).map_err(|_| unexpected(self.rest()))?;
        self.at = end;
        Ok(string)
    }

    fn bare_word(&mut self) -> Result<String, String> {
        let rest = self.rest();
        let word = rest[..rest.len() - rest.trim_start_matches(is_word).len()].to_owned();
        if word.is_empty() || word.starts_with("...") {
            return Err(unexpected(rest));
        }
        self.at += word.len();
        Ok(word)
    }

    /// A number, a constant, a bare symbol, a call such as `array(...)`, or its `dtype=int8`.
    fn word(&mut self, depth: usize) -> Result<Literal, String> {
        let word = self.bare_word()?;
        if self.rest().starts_with('=') && depth < DEEPEST {
            self.at += 1;
            return self.value(depth + 1).map(|_| Literal::Null);
        }
        if self.rest().starts_with('(') {
            let Literal::List(arguments) = self.value(depth)? else { return Ok(Literal::Null) };
            return Ok(arguments.into_iter().next().unwrap_or(Literal::Null));
        }
        Ok(match word.to_ascii_lowercase().as_str() {
            "null" | "none" | "nan" => Literal::Null,
            "true" => Literal::Number(1),
            "false" => Literal::Number(0),
            // Leading zeros may be moves from 0.
            _ if matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]) => Literal::Text(word),
            _ => whole_number(&word).map_or(Literal::Text(word), Literal::Number),
        })
    }
}

/// The value of `2`, `2.` or `2.0e+00`, if it is whole and a float holds it exactly.
pub fn whole_number(text: &str) -> Option<i64> {
    let number = text.parse::<f64>().ok()?;
    (number.fract() == 0.0 && number.abs() < 1e15).then_some(number as i64)
}
