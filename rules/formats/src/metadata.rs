//! What keys and captions say about a position, by the [vocabulary](crate::vocabulary).

use std::sync::LazyLock;

use connect4_rules::{Rules, Size, split_notation};
use itertools::Itertools;

use crate::{
    error::quote,
    value::Value,
    vocabulary::{DISC_KEYS, Key, Meaning, PHRASES, Phrase, is_one_of, number, words},
};

pub type Metadata = Vec<Statement>;

#[derive(Clone, Debug)]
pub struct Statement {
    pub claim: Claim,
    /// The words that say it, in backticks.
    pub source: String,
    /// A caption gives way to a key, and to the caller.
    pub is_caption: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    Width(usize),
    Height(usize),
    /// A width and a height that is greater. People also write the rows first.
    EitherWay(usize, usize),
    /// One number for a size.
    HalfSize,
    Connect(usize),
    /// `Connect Four`, which is the name of the game at any length of line.
    Title,
    Side(Role, String),
    /// Two names for one side.
    Alias(String, String),
    /// The history of the position beside it.
    Moves(String),
    /// The one-line grid from which moves go on.
    From(String),
    Score(String),
    Start,
    End,
    NewestFirst,
    Rules(Rules),
    /// The user's own words name yellow. They change nothing, but the turn is worth a note.
    NamesYellow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    ToMove,
    /// To move, where `red` and `yellow` name the usual symbols of those sides.
    OurToMove,
    /// To move, unless it is the number of the turn.
    Turn,
    Starter,
    /// The side that did not move last is to move.
    LastMover,
    /// The side may be the one to move, the last to move, or just the one that looks on.
    Unknown,
}

impl Claim {
    pub const fn is_size(&self) -> bool {
        matches!(self, Claim::Width(_) | Claim::Height(_) | Claim::EitherWay(..) | Claim::HalfSize)
    }

    pub const fn is_connect(&self) -> bool {
        matches!(self, Claim::Connect(_) | Claim::Title)
    }

    pub const fn is_rules(&self) -> bool {
        matches!(self, Claim::Rules(_))
    }

    /// Whether it gives a size, a variant, or a length of line that is more than the name of the game.
    pub const fn shapes_board(&self) -> bool {
        self.is_size()
            || matches!(self, Claim::Connect(_) | Claim::Rules(Rules::PopOut | Rules::Cylinder))
    }

    pub const fn is_setting(&self) -> bool {
        self.is_size() || self.is_connect() || self.is_rules()
    }

    /// What a size in our own notation says.
    pub fn of_size(size: Size) -> Vec<Claim> {
        let connect = Some(size.connect()).filter(|&length| length != Size::STANDARD.connect());
        let sides = [Claim::Width(size.width()), Claim::Height(size.height())];
        sides.into_iter().chain(connect.map(Claim::Connect)).collect()
    }
}

/// `claims` as the words of `source` state them, in a key or in one of our own records.
pub fn stated(claims: impl IntoIterator<Item = Claim>, source: &str) -> Metadata {
    let statement = |claim| Statement { claim, source: quote(source), is_caption: false };
    claims.into_iter().map(statement).collect()
}

/// What one field of an object or a table says.
pub fn of_field(key: Key, name: &str, value: &Value) -> Metadata {
    if let (Key::Settings | Key::Size | Key::Board, Value::Object(fields)) = (key, value) {
        let inner = |(name, value): &(String, Value)| match (key, name.as_str()) {
            (Key::Size, "w" | "x") => of_field(Key::Width, name, value),
            (Key::Size, "h" | "y") => of_field(Key::Height, name, value),
            _ => of_field(Key::of(name), name, value),
        };
        return fields.iter().flat_map(inner).collect();
    }
    let text = match (key, value) {
        // A player may be an object with a name and a colour.
        (Key::Next | Key::Turn | Key::Starter, Value::Object(fields)) => {
            let is_disc = |(name, _): &&(String, Value)| is_one_of(name, DISC_KEYS);
            fields.iter().find(is_disc).and_then(|(_, disc)| disc.scalar())
        }
        (Key::Size | Key::Shape, _) if !value.is_scalar() => {
            value.scalars().map(|pair| pair.iter().join(", "))
        }
        (Key::Board | Key::State | Key::Game, _) => value.scalar(),
        _ if (Key::Settings..=Key::Score).contains(&key) => value.scalar(),
        _ => None,
    };
    let Some(text) = text.filter(|text| !text.trim().is_empty()) else { return Vec::new() };
    let claims = claims_of_field(key, text.trim());
    claims.map_or_else(Vec::new, |claims| stated(claims, &format!("{name}: {text}")))
}

/// `None` if `text` is not a value that `key` takes.
fn claims_of_field(key: Key, text: &str) -> Option<Vec<Claim>> {
    let length = || number(&text.trim_end_matches(".0").to_lowercase());
    let side = |role| Claim::Side(role, words(text).join(" "));
    Some(vec![match key {
        Key::Width => Claim::Width(length()?),
        Key::Height => Claim::Height(length()?),
        Key::Connect => Claim::Connect(length()?),
        Key::Size | Key::Shape => return size(key, text),
        Key::ToMove => side(Role::OurToMove),
        Key::Turn => side(Role::Turn),
        Key::Next => side(Role::ToMove),
        Key::Starter => side(Role::Starter),
        Key::LastMover => side(Role::LastMover),
        Key::Player => side(Role::Unknown),
        Key::IsNext(name) => match text.to_lowercase().as_str() {
            "1" | "true" => Claim::Side(Role::ToMove, name.to_owned()),
            "0" | "false" => Claim::Side(Role::LastMover, name.to_owned()),
            _ => return None,
        },
        Key::Score => Claim::Score(text.to_owned()),
        // A number here may be a code for anything.
        Key::State if names_a_side(text) && number(text).is_none() => side(Role::ToMove),
        Key::Board | Key::State | Key::Game | Key::Status | Key::Settings => return claims(text),
        _ => return None,
    }])
}

pub fn names_a_side(text: &str) -> bool {
    matches!(&words(text)[..], [word] if matches!(Meaning::of(word), Meaning::Red | Meaning::Yellow))
}

fn size(key: Key, text: &str) -> Option<Vec<Claim>> {
    if let Ok(size) = text.parse() {
        return Some(Claim::of_size(size));
    }
    let numbers = words(text).iter().filter_map(|word| word.parse().ok()).collect_vec();
    match (key, &numbers[..]) {
        (Key::Shape, &[height, width]) => Some(sides(width, height)),
        (Key::Size, &[width, height]) => Some(sides(width, height)),
        (Key::Size, &[4..=25]) => Some(vec![Claim::HalfSize]),
        _ => None,
    }
}

fn sides(width: usize, height: usize) -> Vec<Claim> {
    if width < height {
        vec![Claim::EitherWay(width, height)]
    } else {
        vec![Claim::Width(width), Claim::Height(height)]
    }
}

/// What a caption, a comment or a tag says, or `None` if any of it is the user's own words.
pub fn of_caption(line: &str) -> Option<Metadata> {
    let line = line.trim().trim_start_matches(['#', '/']);
    if let Some((name, value)) = tag(line) {
        return Some(match Key::of(name) {
            Key::Fen => stated([Claim::From(value.to_owned())], line),
            key => of_field(key, name, &Value::Text(value.to_owned())),
        });
    }
    Some(as_captions(stated(claims(line)?, line)))
}

pub fn as_captions(statements: Metadata) -> Metadata {
    statements.into_iter().map(|it| Statement { is_caption: true, ..it }).collect()
}

/// The name and the value of a tag such as `[Size "8x7"]`.
pub fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    name.chars().all(char::is_alphanumeric).then_some((name, value))
}

/// The key and the value of a line such as `Moves: 44533`.
pub fn labelled(line: &str) -> Option<(Key, &str)> {
    let (name, value) = line.split_once([':', '='])?;
    Some((Key::of(name), value.trim())).filter(|_| !name.trim().is_empty())
}

/// The claims of a line, which is one clause, or several of which each is known.
fn claims(line: &str) -> Option<Vec<Claim>> {
    /// No caption that says something is longer.
    const MAX_BYTES: usize = 200;
    if line.len() > MAX_BYTES || labelled(line).is_some_and(|(key, _)| key == Key::Caption) {
        return None;
    }
    let split = |separators: &[char]| {
        let line = line.replace(" vs ", ";").replace(" - ", ";");
        let clauses = line.split(separators).filter(|clause| !words(clause).is_empty());
        let claims: Option<Vec<_>> = clauses.map(clause).collect();
        claims.filter(|claims| !claims.is_empty()).map(|claims| claims.concat())
    };
    clause(line)
        .or_else(|| split(&['.', '!', ';', '|']))
        .or_else(|| split(&['.', '!', ';', '|', ',']))
        .or_else(|| split(&['.', '!', ';', '|', ',', ':']))
        .or_else(|| split(&[' ']).filter(|_| line.contains('=')))
}

fn clause(text: &str) -> Option<Vec<Claim>> {
    static PATTERNS: LazyLock<Vec<(Phrase, Vec<String>)>> = LazyLock::new(|| {
        let patterns = |&(phrase, patterns): &(Phrase, &'static str)| {
            patterns.split('|').map(move |pattern| (phrase, words(pattern)))
        };
        PHRASES.iter().flat_map(patterns).collect()
    });
    let is_value = |value: &str| !value.contains([':', '=', ',', ';']) && !value.contains(". ");
    let field = labelled(text).filter(|(_, value)| is_value(value) || value.starts_with('['));
    if let Some(claims) = field.and_then(|(key, value)| claims_of_field(key, value)) {
        return Some(claims);
    }
    let words = words(text);
    let phrase = PATTERNS.iter().find_map(|(phrase, pattern)| {
        let (name, numbers) = matched(pattern, &words)?;
        // `1,X,4` is a move of a log.
        let is_list = *phrase == Phrase::Size && text.contains([',', ';', '\t']);
        // In `PopOut. Red to move` the rules are no part of a name.
        let has_rules = name.split_once(' ').is_some_and(|it| it.0.parse::<Rules>().is_ok());
        (!is_list && !has_rules).then(|| claims_of_phrase(*phrase, name, &numbers))
    });
    phrase.or_else(|| Some(vec![alias(text)?]))
}

/// The name and the numbers in `words`, if they fit `pattern`. A name has one word, or two.
fn matched(pattern: &[String], words: &[String]) -> Option<(String, Vec<usize>)> {
    let extra = words.len().checked_sub(pattern.len()).filter(|&extra| extra <= 1)?;
    let (mut name, mut numbers, mut words) = (String::new(), Vec::new(), words.iter());
    for part in pattern {
        match part.as_str() {
            "@" => name = words.by_ref().take(1 + extra).join(" "),
            "#" => numbers.push(number(words.next()?)?),
            _ => _ = words.next().filter(|word| *word == part)?,
        }
    }
    words.next().is_none().then_some((name, numbers))
}

fn claims_of_phrase(phrase: Phrase, name: String, numbers: &[usize]) -> Vec<Claim> {
    vec![match (phrase, numbers) {
        (Phrase::ToMove, _) => Claim::Side(Role::ToMove, name),
        (Phrase::Starter, _) => Claim::Side(Role::Starter, name),
        (Phrase::LastMover, _) => Claim::Side(Role::LastMover, name),
        (Phrase::Size, &[width, height]) => return sides(width, height),
        (Phrase::Size, &[width, height, connect]) => {
            return vec![Claim::Width(width), Claim::Height(height), Claim::Connect(connect)];
        }
        (Phrase::Width, &[width]) => Claim::Width(width),
        (Phrase::Height, &[height]) => Claim::Height(height),
        (Phrase::Connect, [4]) => Claim::Title,
        (Phrase::Connect, &[connect]) => Claim::Connect(connect),
        (Phrase::Start, _) => Claim::Start,
        (Phrase::End, _) => Claim::End,
        (Phrase::NewestFirst, _) => Claim::NewestFirst,
        (Phrase::Rules(rules), _) => Claim::Rules(rules),
        _ => return Vec::new(),
    }]
}

/// `Ann (X)`, `X = Ann` or `Player 1: X`. It counts only if a caption gives that name the turn.
fn alias(text: &str) -> Option<Claim> {
    let (left, right) = text
        .split_once(['(', '=', ':'])
        .or_else(|| text.split_once(" is "))
        .or_else(|| text.split_once(" are "))?;
    let (name, symbol) = if names_a_side(right) { (left, right) } else { (right, left) };
    // `445:r` is a game that yellow began.
    let is_game = text.split_whitespace().any(|word| split_notation(word).2.is_some());
    let is_alias = !is_game && names_a_side(symbol) && (1..=2).contains(&words(name).len());
    is_alias.then(|| Claim::Alias(words(name).join(" "), words(symbol).join(" ")))
}
