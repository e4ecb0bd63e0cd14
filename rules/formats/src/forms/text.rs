//! A position in one piece of text: a line, a field of a table, or a string.

use std::borrow::Cow;

use connect4_records::address;
use connect4_rules::{Game, Rules, has_pops, split_notation, split_rules};
use itertools::Itertools;

use super::{
    Context, Expect, array,
    cells::{COLUMNS_FROM_BOTTOM, Cells, MIN_CELLS, has_few_symbols},
    object, picture, row,
};
use crate::{
    Format,
    error::{Error, Result, quote},
    metadata::{self, Claim, Role, stated},
    plain::{is_digits, plain, whole_number},
    record::{Base, Found, Record},
    settle,
    value::{Scalar, Value, frame},
    vocabulary::Key,
};

pub fn missing() -> Error {
    Error::syntax("the position is missing; the empty board is `start`")
}

/// Whether `word` is one column or one cell: `4`, `12`, `d` or `d1`.
pub fn is_one_move(word: &str) -> bool {
    match word.strip_prefix(|c: char| c.is_ascii_alphabetic()) {
        Some(row) => row.is_empty() || is_digits(row) && row.len() <= 2,
        None => is_digits(word) && word.len() <= 2 && matches!(word.parse(), Ok(0..=25)),
    }
}

/// Reads a field or a string, which holds no answer after its moves.
pub fn parse_field(text: &str, expect: Expect, context: &Context) -> Vec<Record> {
    let has_lines = text.trim().contains(['\n', '\r']) && frame::start(text.trim()).is_none();
    if has_lines && let Some(record) = picture::of_strings(&text.lines().collect_vec(), context) {
        return vec![record];
    }
    let mut records = parse(&plain(text), expect, context);
    for record in &mut records {
        if let Ok(Found::Line(line)) = &mut record.found {
            record.found = Ok(Found::Moves(std::mem::take(line), Base::One));
        }
    }
    records
}

/// Reads a line of [plain] text.
pub fn parse(line: &str, expect: Expect, context: &Context) -> Vec<Record> {
    let text = unquoted(line.trim());
    if let Some(value) = frame::whole(text) {
        return parse_value(value, text, expect, context);
    } else if let Some(query) = link(text) {
        return parse_link(query, context);
    }
    let (mut metadata, mut text) = (context.metadata.clone(), text);
    if let Some((position, comment)) = text.split_once(" #") {
        metadata.extend(metadata::of_caption(comment).unwrap_or_default());
        text = position.trim_end();
    }
    let label = metadata::labelled(text).filter(|(key, _)| key.holds_position());
    let named = label.map_or(text, |(_, position)| unquoted(position));
    let (rules, text) = split_rules(named);
    metadata.extend(stated(rules.map(Claim::Rules), named));
    let text = text.trim_start();
    // No answer follows a list with pops, unless colons make it one word.
    let is_list_with_pops = has_pops(text)
        && rules.unwrap_or_else(|| {
            Context { metadata: metadata.clone(), ..Context::new(context.options) }.rules()
        }) == Rules::PopOut
        && !has_pops(text.split(' ').next().unwrap_or_default())
        && context.options.format != Some(Format::Scored);

    let end = text.find([' ', '\t', ',', ';']).filter(|_| !is_list_with_pops || text.contains('/'));
    let (first, rest) = text.split_at(end.unwrap_or(text.len()));
    let found = if first.matches('/').count() >= 3 {
        let (grid, answer) = split_grid(text);
        metadata.extend(stated(answer.map(|score| Claim::Score(score.to_owned())), text));
        Ok(Found::OneLineGrid(grid.to_owned()))
    } else if let Some(cells) =
        flat_cells(text, &context.with(stated(rules.map(Claim::Rules), named)))
            .filter(|_| !is_list_with_pops)
    {
        cells
    } else {
        let (size, moves, side) = split_notation(first);
        let side = side.map(|side| Claim::Side(Role::OurToMove, side.to_string().to_lowercase()));
        metadata.extend(stated(size.into_iter().flat_map(Claim::of_size).chain(side), first));
        // Pons's solver answers the empty board with a space and the score.
        let margin = if line.starts_with(' ') && line.len() == text.len() + 1 { " " } else { "" };
        let is_from_zero = matches!(label, Some((Key::InformationState, _)));
        let is_list = text.starts_with(['[', '(', '{']) && text.contains(',');
        unrounded(moves).and_then(|moves| {
            if !text.contains(char::is_alphanumeric) && text.len() < 4 {
                Err(missing())
            } else if is_list_with_pops {
                Ok(Found::Moves(moves.into_owned(), Base::One))
            } else if is_from_zero || is_list {
                let base = if is_from_zero { Base::Zero } else { Base::Open };
                Ok(Found::Moves(text.replace(['{', '}'], " "), base))
            } else {
                Ok(Found::Line(format!("{margin}{moves}{rest}")))
            }
        })
    };
    vec![Record::new(found, metadata)]
}

/// Reads the `value` that is written in `text`.
fn parse_value(value: Result<&str>, text: &str, expect: Expect, context: &Context) -> Vec<Record> {
    // Strings within strings would get round the limit on nesting.
    if context.is_quoted {
        return context
            .one(Err(Error::syntax("the value is quoted twice over; write it as plain JSON")));
    }
    let inner = Context { is_live: false, is_quoted: true, ..context.clone() };
    match value.and_then(Value::parse) {
        Ok(value) => unless_foreign(array::parse(&value, expect, &inner), text),
        Err(error) => context.one(Err(error)),
    }
}

/// Refuses moves whose label in `line` is not known. They may be scores, or one player's alone.
pub fn unless_foreign(mut records: Vec<Record>, line: &str) -> Vec<Record> {
    let label = line.split_once([':', '=']).map(|(label, _)| label.trim());
    let label = label
        .filter(|label| label.starts_with(char::is_alphabetic) && !label.contains(['(', '[', '{']));
    let is_known = |label: &str| label.split(' ').any(|word| Key::of(word).holds_position());
    if let ([record], Some(label)) = (&mut records[..], label.filter(|label| !is_known(label)))
        && matches!(record.found, Ok(Found::Moves(..)))
    {
        let cause =
            format!("{} is not known as the moves of a game; call them moves", quote(label));
        record.found = Err(Error::syntax(cause));
    }
    records
}

/// `text` without the quotes that a spreadsheet puts round it, or before it.
fn unquoted(text: &str) -> &str {
    let quoted = text.trim_start_matches('=').strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    let bare = quoted.filter(|inner| !inner.contains('"'));
    bare.or_else(|| text.strip_prefix('\'').filter(|rest| is_digits(rest))).unwrap_or(text).trim()
}

/// The digits of moves that a spreadsheet took for a number.
fn unrounded(word: &str) -> Result<Cow<'_, str>> {
    if !word.contains('.') {
        return Ok(word.into());
    }
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let is_float =
        mantissa.split_once('.').is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest));
    let is_rounded = |digits: &String| exponent != "0" && digits.len() >= mantissa.len();
    match whole_number(word).map(|number| number.to_string()).filter(|digits| !is_rounded(digits)) {
        _ if !is_float || word.parse::<f64>().is_err() => Ok(word.into()),
        Some(digits) => Ok(digits.into()),
        None if exponent == "0" && mantissa.len() < 15 => Ok(word.into()),
        None => {
            let cause = "has lost the last digits of its moves; store moves as text, or in letters";
            Err(Error::moves(format!("{} {cause}", quote(word))))
        }
    }
}

/// A one-line grid with its side and its length of line, and the one field that may follow it.
pub fn split_grid(text: &str) -> (&str, Option<&str>) {
    let is_answer = |word: &str| word.starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let mut starts = text.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at + 1);
    let answer = starts.find(|&at| is_answer(&text[at..]) || text[at..].starts_with("none"));
    let Some(at) = answer else { return (text, None) };
    (&text[..at - 1], Some(text[at..].trim()).filter(|answer| !answer.contains(' ')))
}

/// All the cells of a board on one line. A row of the UCI data set ends in its outcome.
fn flat_cells(text: &str, context: &Context) -> Option<Result<Found>> {
    if text.len() < MIN_CELLS || context.options.format == Some(Format::Pons) {
        return None;
    }
    let (words, area) = (text.split_whitespace().collect_vec(), context.size().area());
    let (size, first, _) = split_notation(words.first()?);
    // A long game is told from a board at a glance, by its many symbols.
    let symbols = first.bytes().try_fold(0u128, |seen, symbol| {
        symbol.is_ascii_alphanumeric().then(|| seen | 1 << symbol.to_ascii_lowercase())
    });
    if words.len() < MIN_CELLS && symbols.is_some_and(|symbols| symbols.count_ones() > 4) {
        return None;
    }
    let empty = Game::empty(context.rules(), size.unwrap_or(context.size()));
    let is_answer = |word: &&str| settle::moves::is_answer(word, &empty) && !word.starts_with("00");
    if has_pops(first) && empty.rules() == Rules::PopOut
        || words.len() == empty.rules().moves(empty.size()).count() + 1
            && words[1..].iter().all(is_answer)
    {
        return None;
    }
    let are_rows = words.iter().map(|word| word.chars().count()).all_equal();
    if let Some(record) = are_rows.then(|| picture::of_strings(&words, context)).flatten() {
        return Some(record.found);
    }
    let mut cells = row::cut(text);
    let is_outcome = |last: &mut String| ["win", "loss", "draw"].contains(&&*last.to_lowercase());
    let is_uci = cells.pop_if(is_outcome).is_some();
    if cells.len() == area + 1 && is_digits(&cells[0]) && !is_digits(&cells[1]) {
        cells.remove(0);
    }
    let cells = cells.iter().map(|cell| Scalar::of(cell)).collect_vec();
    if cells.len() < MIN_CELLS || !has_few_symbols(cells.iter().copied()) {
        None
    } else if is_uci {
        let cells = Cells::new(cells.into_iter(), None);
        Some(cells.map(|cells| Found::Cells(cells.laid_out(&[COLUMNS_FROM_BOTTOM]))))
    } else {
        let is_board = cells.len() >= area || !cells.iter().all(array::is_move);
        is_board.then(|| array::flat(&cells, Expect::Anything, context))?
    }
}

/// The query of a link anywhere in `text`, if it names a position.
pub fn link(text: &str) -> Option<&str> {
    let is_link = |word: &&str| word.contains("://") || word.contains("#/");
    let words = text.contains('?').then(|| text.split([' ', '\t', '<', '>', '(', ')', '"']))?;
    words.filter(is_link).find_map(|link| {
        let query = link.rsplit_once('?')?.1.split('#').next()?;
        let query = query.trim_end_matches(['.', ',', '!', ';', '\'', '*']);
        let names_position = |(name, _): (Cow<str>, _)| {
            Key::of(&name).holds_position() || link.contains("#/") && address::is_parameter(&name)
        };
        let end = link.rfind('?')? + 1 + query.len();
        form_urlencoded::parse(query.as_bytes()).any(names_position).then(|| &link[..end])
    })
}

/// Our own site has the game after the `#`, and the position is the one that it shows.
fn parse_link(link: &str, context: &Context) -> Vec<Record> {
    let (page, query) = link.rsplit_once('?').unwrap_or_default();
    let pairs = form_urlencoded::parse(query.as_bytes()).collect_vec();
    if page.contains("#/") && pairs.iter().any(|(name, _)| address::is_parameter(name)) {
        let own = pairs.iter().filter(|(name, _)| address::is_parameter(name));
        let saved = address::parse(own.map(|(name, value)| (&**name, &**value)));
        let found = saved.map(|saved| Found::Game(saved.shown_game())).map_err(Error::syntax);
        return context.one(found);
    }
    let value = |text: &str| Value::Text(if text.is_empty() { "start" } else { text }.to_owned());
    let fields = pairs.iter().map(|(name, text)| (name.to_string(), value(text))).collect_vec();
    object::parse_named(&fields, &Context { is_quoted: true, ..context.clone() })
}
