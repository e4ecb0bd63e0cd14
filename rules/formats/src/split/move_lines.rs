//! Positions that take a line each, and numbered moves that run over several.

use connect4_rules::split_notation;

use super::{Form, Splitter, captions::said, lines::TextLine};
use crate::{
    Format,
    error::Error,
    forms::{Expect, text},
    settle::{
        self, Evidence,
        moves::{RESULTS, split_move_number},
    },
};

/// The most lines of one game.
const MAX_LINES: usize = 200;

fn move_number(line: &str) -> Option<usize> {
    Some(split_move_number(line.split_whitespace().next()?)?.0)
}

/// Whether `line` has more moves of a game whose moves are numbered.
fn goes_on(line: &str) -> bool {
    if let Some(number) = move_number(line) {
        return number != 1;
    }
    let is_move = |word: &str| text::is_one_move(word.trim_end_matches(['?', '!', '+', '#', ',']));
    let mut words = line.split_whitespace();
    words.all(|it| is_move(it) || RESULTS.contains(&it) || split_move_number(it).is_some())
}

impl Splitter<'_> {
    /// Whether `line` is like the line of moves just before it. This spares a long list the search
    /// for other forms.
    pub(super) fn goes_on_with_moves(&self, line: &TextLine) -> bool {
        let (moves, answer) = line.text.split_once(' ').unwrap_or((&line.text, ""));
        let moves = split_notation(moves).1.as_bytes();
        let is_string = moves.iter().all(|it| matches!(it, b'1'..=b'9'))
            || moves.iter().all(|it| matches!(it, b'a'..=b'm'));
        self.form == Form::Moves
            && line.number == self.last_line + 1
            && !moves.is_empty()
            && is_string
            && (moves.len() > 1 || answer.len() <= 3)
            && answer.bytes().all(|it| matches!(it, b'0'..=b'9' | b' ' | b'-' | b'.'))
    }

    /// Whether `line` is meant as a position. Other lines are held as text.
    pub(super) fn is_position(&self, line: &TextLine) -> bool {
        let text = line.text.trim();
        let is_title = text.len() > 2
            && text.starts_with(char::is_uppercase)
            && text.chars().skip(1).all(char::is_lowercase);
        if !text.contains(char::is_alphabetic) && !text.contains('×') {
            let has_digit = text.contains(|c: char| c.is_ascii_digit());
            let opens = |c: char| c.is_ascii_digit() || "[(\"'=".contains(c);
            return has_digit && text.starts_with(opens) || matches!(text, "[]" | "\"\"");
        }
        let is_numbered =
            move_number(text).is_some() && text.split_whitespace().skip(1).all(|it| it.len() <= 4);
        !is_title
            && said(line).is_none()
            && (is_numbered || text::link(text).is_some() || self.is_readable(line))
    }

    pub(super) fn is_readable(&self, line: &TextLine) -> bool {
        let records =
            text::parse(&line.text, Expect::Anything, &self.context(self.held_statements()));
        records
            .into_iter()
            .any(|it| settle::settle(it, self.options, &mut Evidence::default()).is_ok())
    }

    pub(super) fn read_move_line(&mut self, mut line: TextLine) {
        let is_tagged = self.held.iter().any(TextLine::is_tag);
        let mut statements = self.release_held();
        self.last_line = line.number;
        if is_tagged || move_number(&line.text).is_some() {
            self.join_lines(&mut line);
        }
        // The only position of an input may have its caption under it.
        if self.form == Form::None
            && let Some(count) = self.text_to_the_end(0)
        {
            let below = (0..count).map(|index| self.lines.arrived(index).and_then(said));
            if let Some(below) = below.collect::<Option<Vec<_>>>() {
                statements.extend(below.concat());
                self.lines.skip(count);
            }
        }
        self.form = Form::Moves;
        let context = self.context(statements);
        let records = match self.options.format {
            Some(Format::Grid | Format::Json | Format::Csv) if !line.text.contains(['/', '[']) => {
                context.one(Err(Error::syntax("this line is not in the form that was asked for")))
            }
            _ => text::parse(&line.text, Expect::Anything, &context),
        };
        self.push(records, line.number);
    }

    fn join_lines(&mut self, first: &mut TextLine) {
        for _ in 0..MAX_LINES {
            let gap = usize::from(self.lines.arrived(0).is_some_and(TextLine::is_blank));
            let belongs = |next: &&TextLine| {
                !next.is_blank()
                    && goes_on(&next.text)
                    && (gap == 0 || move_number(&next.text).is_some())
            };
            let Some(next) = self.lines.arrived(gap).filter(belongs) else { return };
            first.text = format!("{} {}", first.text, next.text.trim());
            self.last_line = next.number;
            self.lines.skip(1 + gap);
        }
    }
}
