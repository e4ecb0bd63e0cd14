//! Where a value begins and ends in a text.

use crate::{
    error::{Error, ErrorKind},
    plain::plain_char,
};

const MAX_DEPTH: usize = 64;

/// A declaration such as `let board: [[u8; 7]; 6] =` is no longer than this.
const MAX_DECLARATION_BYTES: usize = 120;

pub const OPENERS: [char; 3] = ['[', '{', '('];

pub fn unclosed() -> Error {
    Error::syntax("the value breaks off: a bracket or a quote is not closed")
}

/// The offset of the bracket that opens a value in `text`, if the text begins one. A declaration
/// and a wrapper may come first, as in `board = np.array([`.
pub fn start(text: &str) -> Option<usize> {
    let head = &text[..text.floor_char_boundary(MAX_DECLARATION_BYTES)];
    if !head.contains(OPENERS) {
        return None;
    }
    let is_named =
        head.trim_start().starts_with(|c: char| c.is_alphabetic() || "$_\"'<>".contains(c));
    let after = |sign: &'static str| head.match_indices(sign).map(move |(at, _)| at + sign.len());
    let is_balanced = |&at: &usize| {
        text[..at].matches(OPENERS).count() == text[..at].matches([']', '}', ')']).count()
    };
    let declarations =
        after("=").chain(after("<-")).chain(after(":")).filter(|_| is_named).filter(is_balanced);
    let rest = declarations.chain([0]).find_map(|at| data(&text[at..]))?;
    Some(text.len() - rest.len())
}

/// `text` from its first bracket on, if that opens data and is not just a remark in parentheses.
fn data(text: &str) -> Option<&str> {
    let text = text.trim_start();
    let rest = after_wrapper(text).unwrap_or(text);
    let inside = rest.strip_prefix(OPENERS)?.trim_start();
    let is_wrapped = rest.len() < text.len();
    let inner = after_wrapper(inside).unwrap_or(inside);
    let is_nested = inner.starts_with(OPENERS) || inside.is_empty();
    let (items, after) = inside.split_once([']', '}', ')']).unwrap_or((inside, ""));
    let is_remark = !items.contains(',')
        && after.trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '[');
    let is_data = is_nested
        || match rest.as_bytes()[0] {
            b'(' => items.matches(',').count() >= 15 || is_wrapped && items.contains("=["),
            // `[12:04] Ann plays` is a line of a log.
            b'[' if is_remark && !items.contains(OPENERS) => false,
            // `Matrix{Int64}` and `board[0]` are names.
            _ => !is_wrapped || items.contains([',', ';', ' ']),
        };
    is_data.then_some(rest)
}

/// `text` from the bracket that follows a constructor or a type, such as `np.array`, `vec!`,
/// `new int[][]`, `[6][7]int` or `@`.
pub fn after_wrapper(text: &str) -> Option<&str> {
    let mut rest =
        ["new ", "return "].iter().fold(text, |text, word| text.strip_prefix(word).unwrap_or(text));
    let mut has_name = rest.len() < text.len();
    loop {
        // JavaScript prints a length, as in `Int8Array(42) [`.
        let length = rest.strip_prefix('(').and_then(|inside| {
            inside.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(") ")
        });
        let length = length.filter(|after| has_name && after.starts_with('['));
        if let Some(after) = after_dimension(rest).or(length) {
            rest = after;
        } else if rest.starts_with(|c: char| c.is_alphabetic() || "_@#&".contains(c)) {
            has_name = true;
            rest =
                rest.trim_start_matches(|c: char| c.is_alphanumeric() || "_.:!<>@#&".contains(c));
        } else {
            break;
        }
    }
    let is_key = text[..text.len() - rest.len()].replace("::", "").contains(':');
    let spaced = rest.trim_start_matches(' ');
    let is_block =
        spaced.starts_with('{') || spaced.starts_with(OPENERS) && spaced[1..].starts_with(OPENERS);
    let rest = if is_block { spaced } else { rest };
    (has_name && !is_key && rest.starts_with(OPENERS)).then_some(rest)
}

/// What follows the `[6]` or `[,]` of a type that begins `text`.
fn after_dimension(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?;
    let length = inside.bytes().take(4).position(|byte| !byte.is_ascii_digit() && byte != b',')?;
    let after = inside[length..].strip_prefix(']')?;
    let goes_on = after.starts_with(|c: char| c == '[' || c.is_alphabetic());
    (goes_on || after.trim_start().starts_with('{')).then_some(after)
}

/// Follows the brackets, strings and comments of a value.
#[derive(Debug, Default)]
pub struct Scanner {
    /// Each bracket that is open, and the offset after it.
    pub open: Vec<(char, usize)>,
    closing_quote: Option<char>,
    is_escaped: bool,
    in_comment: bool,
    previous: char,
}

/// The quote that closes a string which `c` opens.
pub fn closing_quote(c: char) -> Option<char> {
    match c {
        '"' | '\'' => Some(c),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

impl Scanner {
    pub const fn is_in_string(&self) -> bool {
        self.closing_quote.is_some()
    }

    /// Takes the character at offset `at`. Returns its plain form, unless it is in a string or a
    /// comment.
    pub fn take(&mut self, c: char, at: usize) -> Result<Option<char>, Error> {
        let previous = std::mem::replace(&mut self.previous, c);
        if let Some(quote) = self.closing_quote {
            if c == '\n' {
                return Err(unclosed());
            } else if c == quote && !self.is_escaped {
                self.closing_quote = None;
            }
            self.is_escaped = c == '\\' && !self.is_escaped;
            return Ok(None);
        }
        let opens_comment = matches!((previous, c), ('/', '/') | ('#', ' '));
        self.in_comment = (self.in_comment || opens_comment) && c != '\n';
        if self.in_comment || previous == '\x1b' {
            return Ok(None);
        }
        self.closing_quote = closing_quote(c);
        let plain = plain_char(c);
        match plain {
            Some('[' | '{' | '(') if self.open.len() == MAX_DEPTH => {
                let cause = format!("the value is nested deeper than the limit of {MAX_DEPTH}");
                return Err(Error::new(ErrorKind::Limit, cause));
            }
            Some(opener @ ('[' | '{' | '(')) => self.open.push((opener, at + c.len_utf8())),
            Some(']' | '}' | ')') => drop(self.open.pop()),
            _ => {}
        }
        Ok(plain)
    }
}

/// The value that is all of `text`, or `None` if the text does not begin one.
pub fn whole(text: &str) -> Option<Result<&str, Error>> {
    Some(checked(&text[start(text)?..]))
}

/// `text`, if it is shallow enough to be parsed and no line of it ends inside a string.
pub fn checked(text: &str) -> Result<&str, Error> {
    let mut scanner = Scanner::default();
    text.char_indices().try_for_each(|(at, c)| scanner.take(c, at).map(drop))?;
    Ok(text)
}
