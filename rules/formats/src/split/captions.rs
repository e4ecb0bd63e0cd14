//! The text between records, which is a caption, a comment, or a position that cannot be read.

use std::mem;

use connect4_rules::{split_notation, split_rules};
use itertools::Itertools;

use super::{Form, Pace, Splitter, lines::TextLine};
use crate::{
    error::{Error, quote},
    forms::{
        Expect,
        log::Entry,
        row::{self, Shape},
        text,
    },
    metadata::{self, Claim, Metadata, stated},
    plain::is_digits,
    record::{Found, Record, Wait},
    vocabulary::{COLUMN_WORDS, Key, MOVE_VERBS, is_one_of, words},
};

/// The most lines of text that are held, or that follow a board.
const MAX_LINES: usize = 200;

/// What a line of text says, or `None` if it may be meant as a position.
pub fn said(line: &TextLine) -> Option<Metadata> {
    if split_rules(line.text.trim()).0.is_some_and(|_| !line.text.contains(": ")) {
        return None;
    }
    let is_timed =
        line.text.trim_start_matches(['[', ' ']).starts_with(|c: char| c.is_ascii_digit());
    let message = || is_timed.then(|| metadata::of_caption(without_chat(&line.text)))?;
    let is_idle = || {
        line.is_comment()
            || line.is_blank()
            || line.text.starts_with("```")
            || Key::of(&line.text).holds_position()
            || line.text.trim().len() > 2 && matches!(row::shape(&line.text), Shape::Frame(_))
    };
    let mut statements =
        metadata::of_caption(&line.text).or_else(message).or_else(|| is_idle().then(Vec::new))?;
    statements.retain(|statement| !matches!(statement.claim, Claim::Score(_)));
    Some(statements)
}

/// A chat message without the time and the name before it, and the time after it.
fn without_chat(line: &str) -> &str {
    let is_time = |word: &str| {
        word.split_once(':')
            .is_some_and(|(hours, rest)| hours.parse::<u8>().is_ok() && rest.len() >= 2)
    };
    let line = line.trim().trim_end_matches([' ', 'A', 'P', 'M']);
    let line =
        line.rsplit_once(' ').filter(|(_, last)| is_time(last)).map_or(line, |(rest, _)| rest);
    line.split_once(": ").map_or(line, |(_, message)| message).trim()
}

impl Splitter<'_> {
    pub(super) fn hold(&mut self, line: TextLine) {
        // A game that is given by its tags alone has no moves.
        if self.held.last().is_some_and(TextLine::is_blank) && line.is_tag() {
            self.read_tagged_position();
        }
        let is_told_at_once = self.lines.pace == Pace::Typed && said(&line).is_none();
        self.held.push(line);
        if self.held.len() >= MAX_LINES || is_told_at_once {
            self.release_held();
        }
    }

    pub(super) fn held_statements(&self) -> Metadata {
        self.held.iter().filter_map(said).flatten().collect()
    }

    /// What the held lines say. Those that are not understood are the user's own.
    pub(super) fn take_captions(&mut self) -> Metadata {
        let statements = self.held_statements();
        for line in mem::take(&mut self.held) {
            if self.form == Form::Log
                && let Some(entry) = log_entry(&line)
            {
                self.push([Record::new(Ok(Found::Entry(entry)), Vec::new())], line.number);
            }
        }
        self.keep_standing(statements)
    }

    /// What the held lines say. Those that are not understood are read as positions.
    pub(super) fn release_held(&mut self) -> Metadata {
        if self.form == Form::Log {
            return self.take_captions();
        }
        let mut statements = Vec::new();
        for line in mem::take(&mut self.held) {
            if let Some(more) = said(&line) {
                statements.extend(more);
                continue;
            }
            statements = self.keep_standing(statements);
            let context = self.context(Vec::new());
            let is_drawn = !line.text.contains(char::is_alphanumeric) || line.text.contains('.');
            let records = if is_drawn && row::shape(&line.text).row().is_some() {
                context
                    .one(Err(Error::syntax("this is one row of a picture, which has four or more")))
            } else {
                text::parse(&line.text, Expect::Anything, &context)
            };
            self.push(records, line.number);
        }
        self.keep_standing(statements)
    }

    /// Keeps what captions say about all that follows, and returns what is about the next record.
    fn keep_standing(&mut self, statements: Metadata) -> Metadata {
        let is_lasting = |it: &Claim| it.is_setting() || matches!(it, Claim::NewestFirst);
        let (lasting, rest): (Metadata, _) =
            statements.into_iter().partition(|it| it.is_caption && is_lasting(&it.claim));
        for is_about in [Claim::is_size, Claim::is_connect, Claim::is_rules] {
            if lasting.iter().any(|new| is_about(&new.claim)) {
                self.standing.retain(|old| !old.is_caption || !is_about(&old.claim));
            }
        }
        self.standing.extend(lasting);
        self.standing.dedup_by(|a, b| a.claim == b.claim);
        rest
    }

    /// What the lines above and below a board say about it, and about no other. Moves that stand
    /// beside a board are its history.
    pub(super) fn take_board_captions(&mut self, wait: Wait) -> Metadata {
        let mut captions = match self.form {
            Form::Log => self.take_captions(),
            _ => mem::take(&mut self.held).iter().flat_map(|it| self.beside_board(it)).collect(),
        };
        self.form = Form::Picture;
        for _ in 0..self.count_captions_after(&captions, wait) {
            captions.extend(self.lines.pop().iter().flat_map(|line| self.beside_board(line)));
        }
        captions
    }

    fn beside_board(&self, line: &TextLine) -> Metadata {
        let label = line.label().filter(|(key, _)| *key <= Key::Moves);
        let moves = label.map_or(line.text.trim(), |(_, moves)| moves);
        let is_moves = label.is_some()
            || moves.contains(|c: char| c.is_ascii_digit()) && self.is_readable(line);
        if let Some(statements) = said(line).filter(|said| !said.is_empty() || label.is_none()) {
            return statements;
        }
        if !is_moves && words(moves).iter().any(|word| word == "yellow") {
            return stated([Claim::NamesYellow], &line.text);
        }
        let game = text::link(moves).and_then(|_| crate::read(moves, self.options).ok());
        let moves = game.map_or_else(|| moves.to_owned(), |reading| reading.game.to_string());
        let (rules, moves) = split_rules(&moves);
        let size = split_notation(moves).0.into_iter().flat_map(Claim::of_size);
        stated(
            size.chain(rules.map(Claim::Rules))
                .chain([Claim::Moves(moves.to_owned())])
                .filter(|_| is_moves),
            &line.text,
        )
    }

    /// Counts the captions after a board: the lines that touch it, and text that ends the input.
    ///
    /// Lines between two boards go with the second, if the first had its turn stated above it.
    fn count_captions_after(&mut self, above: &Metadata, wait: Wait) -> usize {
        let mut count = 0;
        while count < MAX_LINES
            && self.lines.peek(count, wait).is_some_and(|line| !line.is_blank())
            && !self.begins_record(count)
        {
            count += 1;
        }
        let touches_next = self.lines.arrived(count).is_some_and(|line| !line.is_blank());
        let has_turn = above.iter().any(|statement| matches!(statement.claim, Claim::Side(..)));
        if touches_next && has_turn { 0 } else { self.text_to_the_end(count).unwrap_or(count) }
    }

    /// The number of lines left, if all from the one at `first` on are text.
    pub(super) fn text_to_the_end(&mut self, first: usize) -> Option<usize> {
        // Text that has arrived is no position, so its writer is not waiting for an answer to it.
        let mut wait = Wait::No;
        for index in first..MAX_LINES {
            let Some(line) = self.lines.peek(index, wait).cloned() else {
                return (wait != Wait::No || self.lines.has_ended()).then_some(index);
            };
            if !line.is_blank() {
                let is_labelled = line.label().is_some() && self.form == Form::Picture;
                if self.is_position(&line) && !is_labelled || self.begins_record(index) {
                    return None;
                }
                wait = Wait::UnlessTyped;
            }
        }
        None
    }

    fn read_tagged_position(&mut self) {
        let is_fen = |line: &&TextLine| {
            metadata::tag(&line.text).is_some_and(|(name, _)| Key::of(name) == Key::Fen)
        };
        if let Some(line) = self.held.iter().find(is_fen).map(|line| line.number) {
            let tags = self.release_held();
            let record = self.context(tags).record(Ok(Found::Line("start".to_owned())));
            self.push([record], line);
        }
    }

    /// Deals with the text that no record follows.
    pub(super) fn end_text(&mut self) {
        self.read_tagged_position();
        if self.form == Form::None && self.ready.is_empty() {
            self.read_lone_text();
        }
        let is_late =
            |line: &&TextLine| !line.is_comment() && !matches!(self.form, Form::None | Form::Log);
        let late = self.held.iter().filter(is_late).find_map(|line| {
            Some((said(line)?.into_iter().find(|it| it.claim.shapes_board())?, line.number))
        });
        self.release_held();
        if let Some((statement, line)) = late {
            let cause = "follows the positions, which were read without it; put it first";
            self.refuse(Error::size(format!("{} {cause}", statement.source)), line);
        }
    }

    /// An input of nothing but text may be one message from a chat. If none of it can be read, it
    /// gives one error, and not one for each line.
    fn read_lone_text(&mut self) {
        let unknown = self.held.iter().filter(|line| said(line).is_none()).cloned().collect_vec();
        let is_text = |line: &&TextLine| {
            !line.is_blank() && !line.is_comment() && !Key::of(&line.text).holds_position()
        };
        if let [only] = &unknown[..] {
            let message = TextLine::new(only.number, without_chat(&only.text).to_owned(), false);
            let is_position = self.is_position(&message) && self.is_readable(&message);
            let is_of_side = only.text.split(':').next().is_some_and(metadata::names_a_side);
            if message.text.len() > 2 && is_position && !is_of_side {
                self.held.retain(|line| line.number != only.number);
                self.held.push(message);
            }
        } else if let Some(first) = self.held.iter().find(is_text).cloned()
            && !unknown.iter().any(|line| self.is_readable(line))
        {
            let cause = "is in no form that is read; write moves like 44533, or a board";
            self.held.clear();
            self.refuse(Error::syntax(format!("{} {cause}", quote(&first.text))), first.number);
        }
    }
}

/// The part of a line of text in a log. One that speaks of a column must not be passed over.
fn log_entry(line: &TextLine) -> Option<Entry> {
    if line.is_blank() {
        return Some(Entry::Blank);
    }
    let words = words(&line.text);
    let mut after_verb = words.iter().skip_while(|word| !is_one_of(word, MOVE_VERBS));
    let is_move = said(line).is_none()
        && (words.iter().any(|word| is_one_of(word, COLUMN_WORDS))
            || after_verb.any(|word| is_digits(word)));
    let cause = "is not read as a move; write it like `Ann plays column 4`";
    let unread = || Entry::Fault(Error::syntax(format!("{} {cause}", quote(&line.text))));
    let entry = Entry::of_caption(&line.text).or_else(|| is_move.then(unread));
    entry.filter(|_| !line.is_comment())
}
