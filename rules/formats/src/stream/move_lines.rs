//! Inputs of one position a line, which an answer of ours may follow.
//!
//! A few lines have two readings: `7 2` is two moves, or one and a score, and on a wide board `12`
//! is two moves or one. The other lines of the input settle these, or else the caller must.

use std::borrow::Cow;

use connect4_formats_core::{
    board::picture,
    context::Context,
    error::{Error, ErrorKind, quote},
    moves,
    options::{Format, Remedy},
    plain::is_digits,
    reading::{Read, parse_score},
    statement::keys,
    structured, text,
    words::{is_one_of, squeezed},
};
use connect4_rules::{Game, ParseMovesError, Size, parse_column};

use crate::lines::{Lines, TextLine, Wait};

/// What `analyze` writes for a column that cannot be played.
const FULL_COLUMN: &str = "-1000";

/// What a position may be called on its own line.
const LABELS: &str =
    "moves position fen pos sequence movesequence history movehistory movesplayed game";

/// What a line that is clear shows about the way its input is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    /// An answer follows the position.
    Answers,
    /// Spaces separate moves.
    Spaces,
    /// Digits run together, each a move.
    Digits,
    /// Column numbers stand apart.
    Numbers,
}

/// A line with two readings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Doubt {
    /// `7 2`
    MoveOrScore,
    /// `4 1 2 1 3 1 2 1`: one move and a score for each column are the rarer reading.
    MovesOrAnalysis,
    /// ` 1`, which is how Pons's solver scores the empty board.
    MoveOrEmptyBoard,
    /// `12`
    DigitsOrNumber,
}

impl Doubt {
    /// The style that speaks for each reading, and the format that gives it.
    fn sides(self) -> [(Style, Format); 2] {
        match self {
            Doubt::DigitsOrNumber => {
                [(Style::Digits, Format::Moves), (Style::Numbers, Format::Columns)]
            }
            _ => [(Style::Answers, Format::Scored), (Style::Spaces, Format::Moves)],
        }
    }
}

/// What has been learned about one input.
#[derive(Debug, Default)]
pub struct MoveLines {
    styles: Vec<Style>,
    /// The last line that was looked at ahead of its turn, so that none is looked at twice.
    inspected: u64,
}

impl MoveLines {
    /// Reads the position that begins on `line`. `has_tags` is whether tags such as PGN's head it.
    pub fn read(
        &mut self,
        line: &TextLine,
        lines: &mut Lines,
        has_tags: bool,
        context: &Context,
    ) -> Read {
        // Nearly every line is one string of digits, and bulk input should not pay for the rarer forms.
        if line.text.len() > 1 && is_digits(&line.text) && context.size().width() < 10 {
            return text::read(&line.text, context);
        }
        let text = join_numbered_moves(line, lines, has_tags, context);
        let text = without_label(without_comment(&text));
        match doubt(text, context) {
            None => {
                let (read, styles) = read_clear(text, context);
                self.learn(styles);
                read
            }
            Some(doubt) => self.settle(doubt, text, lines, context),
        }
    }

    fn learn(&mut self, styles: &[Style]) {
        for style in styles {
            if !self.styles.contains(style) {
                self.styles.push(*style);
            }
        }
    }

    fn settle(&mut self, doubt: Doubt, text: &str, lines: &mut Lines, context: &Context) -> Read {
        let as_format = |format| read_clear(text, &context.read_as(format)).0;
        let likely_moves = matches!(doubt, Doubt::MovesOrAnalysis | Doubt::MoveOrEmptyBoard);
        let wait = if likely_moves { Wait::No } else { lines.wait_unless_typed() };
        let sides = doubt.sides();
        let shown = |form: &MoveLines| sides.map(|(style, _)| form.styles.contains(&style));

        let first = lines.peek(0, Wait::No).map_or(u64::MAX, |line| line.number);
        let mut index = (self.inspected + 1).saturating_sub(first) as usize;
        while shown(self) == [false, false]
            && let Some(line) = lines.peek(index, wait)
        {
            let text = without_comment(&line.text);
            if !text.is_empty() && self::doubt(text, context).is_none() {
                self.learn(read_clear(text, context).1);
            }
            (self.inspected, index) = (line.number, index + 1);
        }
        match (shown(self), doubt) {
            ([true, false], _) => as_format(sides[0].1),
            ([false, true], _) => as_format(sides[1].1),
            (_, Doubt::MoveOrScore) => {
                let cause = format!(
                    "{} is ambiguous: it may be two moves, or one move and its answer",
                    quote(text)
                );
                let error = Error::new(ErrorKind::Ambiguous, cause);
                Err(error.with(Remedy::Format(Format::Moves)).with(Remedy::Format(Format::Scored)))
            }
            (_, Doubt::DigitsOrNumber) => {
                read_clear(text, context).0.map_err(|error| error.within("ambiguous digits"))
            }
            _ => as_format(Format::Moves),
        }
    }
}

/// Whether `text` is a position in some reading.
pub fn is_position(text: &str, context: &Context) -> bool {
    let text = without_comment(text);
    let legal = |context: &Context| read_clear(text, context).0.is_ok();
    !text.trim().is_empty()
        && (legal(context)
            || doubt(text, context).is_some_and(|doubt| {
                doubt.sides().into_iter().any(|(_, format)| legal(&context.read_as(format)))
            }))
}

/// Whether `text` is a position, and has only one reading.
pub fn is_clear_position(text: &str, context: &Context) -> bool {
    doubt(text, context).is_none() && is_position(text, context)
}

/// Whether `text` is a statement such as `Size: 8x7`, and no position.
pub fn is_statement(text: &str) -> bool {
    let text = without_comment(text);
    // The first two tests spare common lines the cost of the third.
    let is_in_moves = |c: char| matches!(c, '0'..='9' | 'a'..='g' | ' ' | '\t' | ',' | '.' | '-');
    !text.chars().all(is_in_moves) && !picture::is_one_line_grid(text) && keys::is_statement(text)
}

/// The comment at the end of `text`, with its `#`. It is empty if there is none.
pub fn comment(text: &str) -> &str {
    let opens = |&at: &usize| at == 0 || text[..at].ends_with(char::is_whitespace);
    let in_value = text.trim_start().starts_with('{');
    let start = text.match_indices('#').map(|(at, _)| at).find(opens).filter(|_| !in_value);
    &text[start.unwrap_or(text.len())..]
}

fn without_comment(text: &str) -> &str {
    text[..text.len() - comment(text).len()].trim_end()
}

/// `text` without a leading `Moves:` or `position =`.
pub fn without_label(text: &str) -> &str {
    let labelled = text
        .split_once([':', '='])
        .filter(|&(name, _)| !name.contains(['{', '(']) && is_one_of(&squeezed(name), LABELS));
    labelled.map(|(_, rest)| rest.trim()).filter(|rest| !rest.is_empty()).unwrap_or(text)
}

/// The text of a game with move numbers, which may go on over the lines after `first`.
fn join_numbered_moves<'a>(
    first: &'a TextLine,
    lines: &mut Lines,
    has_tags: bool,
    context: &Context,
) -> Cow<'a, str> {
    let numbers = |text: &str| {
        text.split_whitespace()
            .filter_map(moves::split_move_number)
            .map(|(number, _)| number)
            .next()
    };
    let mut text = Cow::Borrowed(first.text.as_str());
    if moves::split_move_number(text.trim_start())
        .is_none_or(|(number, _)| number != 1 && !has_tags)
    {
        return text;
    }
    for _ in 0..context.size().area() {
        let has_ended =
            ["*", "1-0", "0-1", "1/2-1/2"].iter().any(|result| text.trim_end().ends_with(result));
        // A blank line ends the game, unless the numbers go on after it.
        let blanks = usize::from(lines.peek(0, Wait::No).is_some_and(TextLine::is_blank));
        let goes_on = |next: &&TextLine| match numbers(&next.text) {
            Some(number) => number > 1,
            None => {
                has_tags && blanks == 0 && !next.is_blank() && !next.text.starts_with(['[', '#'])
            }
        };
        let Some(next) = lines
            .peek(blanks, Wait::No)
            .filter(goes_on)
            .filter(|_| !has_ended && text.len() < 10_000)
        else {
            break;
        };
        text = Cow::Owned(format!("{} {}", without_comment(&text), next.text));
        lines.skip(blanks + 1);
    }
    text
}

fn doubt(text: &str, context: &Context) -> Option<Doubt> {
    if !context.options.is_form_open() {
        return None;
    }
    let size = context.size();
    if is_scored_empty_board(text, size) && parse_column(size, text.trim()).is_some() {
        return Some(Doubt::MoveOrEmptyBoard);
    }
    let (first, answer) = split_answer(text.trim()).unwrap_or((text.trim(), ""));
    if parse_column(size, first).is_some() && !answer.is_empty() {
        let fields = answer.split_whitespace();
        let zeros = fields.clone().filter(|&field| field == "0").count();
        if fields.clone().count() == 1 && Game::from_moves(size, text).is_ok() {
            return Some(Doubt::MoveOrScore);
        } else if fields.clone().count() == size.width()
            && zeros * 2 < size.width()
            && fields.flat_map(str::bytes).all(|byte| byte.is_ascii_digit())
        {
            return Some(Doubt::MovesOrAnalysis);
        }
    }
    let ambiguous = size.width() > 9
        && first.starts_with(|c: char| c.is_ascii_digit())
        && matches!(Game::from_moves(size, first), Err(ParseMovesError::Ambiguous { .. }))
        && Game::from_moves(size, text).is_err();
    let kind = if answer.is_empty() { Doubt::DigitsOrNumber } else { Doubt::MoveOrScore };
    ambiguous.then_some(kind)
}

fn is_scored_empty_board(text: &str, size: Size) -> bool {
    text.strip_prefix(' ').is_some_and(|rest| parse_score(rest, size).is_some())
}

/// Reads a line that has one reading. Also returns what the line shows about its input's style.
fn read_clear(text: &str, context: &Context) -> (Read, &'static [Style]) {
    let only_moves = matches!(context.options.format, Some(Format::Moves | Format::Columns));
    let may_be_scored = !only_moves && !context.options.is_zero_based;
    if may_be_scored && is_scored_empty_board(text, context.size()) {
        return (
            answered("start", text.trim(), context).expect("it is a score"),
            &[Style::Answers],
        );
    }
    let text = text.trim();
    // No answer of ours counts columns from 0, so such a line is tried as moves first.
    let whole = || structured::read_text(text, context);
    if !only_moves
        && let Some((first, answer)) = split_answer(text)
        && (may_be_scored || first.len() > 2 && whole().is_err())
        && let Some(read) = answered(first, answer, context)
        && (read.is_ok() || first.len() > 2 || !context.options.is_form_open())
    {
        let digits = first.len() > 2 && first.bytes().all(|byte| byte.is_ascii_digit());
        let styles: &[_] =
            if digits { &[Style::Answers, Style::Digits] } else { &[Style::Answers] };
        let styles = if read.is_ok() { styles } else { &[] };
        return (read, styles);
    }
    let read = whole();
    let moves = read.as_ref().map_or(0, |reading| reading.game.moves().len());
    let digits = text.starts_with(|c: char| c.is_ascii_digit());
    let styles: &[_] = match moves {
        0 => &[],
        _ if moves == text.len() => {
            if digits && moves > 1 {
                &[Style::Digits]
            } else {
                &[]
            }
        }
        2.. if text.split_whitespace().count() == moves && !text.contains([',', '/']) => {
            &[Style::Spaces, Style::Numbers]
        }
        _ if digits && !text.contains('/') => &[Style::Numbers],
        _ => &[],
    };
    (read, styles)
}

/// The first field of a line, with the side to move of a one-line grid, and the rest.
fn split_answer(text: &str) -> Option<(&str, &str)> {
    let (first, rest) = text.split_once([' ', '\t'])?;
    if first.contains([',', ';', '[', '{', '(', ')']) || first.ends_with('.') {
        return None;
    }
    let rest = rest.trim_start();
    let side = rest.split([' ', '\t']).next().filter(|side| side.starts_with(char::is_alphabetic));
    match side.filter(|_| picture::is_one_line_grid(first) && !first.contains(':')) {
        Some(side) => {
            let answer = rest[side.len()..].trim_start();
            let length = answer
                .split([' ', '\t'])
                .next()
                .filter(|word| word.strip_prefix('c').is_some_and(is_digits));
            let answer = answer[length.map_or(0, str::len)..].trim_start();
            (!answer.is_empty()).then(|| (text[..text.len() - answer.len()].trim_end(), answer))
        }
        None => Some((first, rest)),
    }
}

/// The position in `first`, unless `answer` is nothing that `solve`, `analyze` or `best` writes.
fn answered(first: &str, answer: &str, context: &Context) -> Option<Read> {
    let read = structured::read_text(first, context);
    let size = read.as_ref().map_or(context.size(), |reading| reading.game.size());
    // A search that ran out of time writes its bounds, as in `-2..5`.
    let is_score =
        |field: &str| field.splitn(2, "..").all(|bound| parse_score(bound, size).is_some());
    let fields = answer.split_whitespace();
    let fits = match fields.clone().count() {
        1 => is_score(answer) || answer == "none",
        // A line for another size should be refused for its moves, or else ask for the size.
        count if count != size.width() && first.len() <= 2 => false,
        count if fields.clone().all(|field| is_score(field) || field == FULL_COLUMN) => {
            if count != size.width() && count >= 4 && read.is_ok() {
                let width = size.width();
                let cause =
                    format!("{count} scores follow the moves, and the board has {width} columns");
                return Some(Err(Error::new(ErrorKind::Size, cause).with(Remedy::Size(None))));
            }
            count >= 4
        }
        _ => false,
    };
    fits.then(|| read.map(|reading| reading.scored(answer)))
}
