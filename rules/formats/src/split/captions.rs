//! The text between records, which is a caption, a comment, or a position that cannot be read.

use std::mem;

use connect4_rules::split_notation;
use itertools::Itertools;

use super::{Form, Pace, Splitter, lines::TextLine};
use crate::{
    error::{Error, ErrorKind, quote},
    forms::{
        array::Expect,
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
        if self.held.last().is_some_and(TextLine::is_blank) && metadata::tag(&line.text).is_some() {
            self.read_tagged_position();
        }
        let is_told_at_once = self.lines.pace() == Pace::Typed && said(&line).is_none();
        self.held.push(line);
        if self.held.len() >= MAX_LINES || is_told_at_once {
            match self.form {
                Form::Log => drop(self.take_captions()),
                _ => drop(self.release_held()),
            }
        }
    }

    /// What the held lines say. Those that are not understood are the user's own.
    pub(super) fn take_captions(&mut self) -> Metadata {
        let held = mem::take(&mut self.held);
        if self.form == Form::Log {
            for line in &held {
                let entry =
                    log_entry(line).map(|entry| Record::new(Ok(Found::Entry(entry)), Vec::new()));
                self.push(entry, line.number);
            }
        }
        let statements = held.iter().filter_map(said).concat();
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
            let records = match row::shape(&line.text) {
                Shape::Row(_)
                    if !line.text.contains(char::is_alphanumeric) || line.text.contains('.') =>
                {
                    vec![context.record(Err(Error::syntax(
                        "this is one row of a picture, which has four or more",
                    )))]
                }
                _ => text::parse(&line.text, Expect::Anything, &context),
            };
            self.push(records, line.number);
        }
        self.keep_standing(statements)
    }

    /// Keeps what captions say about all that follows, and returns what is about the next record.
    fn keep_standing(&mut self, statements: Metadata) -> Metadata {
        let is_lasting = |claim: &Claim| {
            claim.is_size()
                || claim.is_connect()
                || matches!(claim, Claim::NewestFirst | Claim::OtherRules)
        };
        let (lasting, rest): (Metadata, _) =
            statements.into_iter().partition(|it| it.is_caption && is_lasting(&it.claim));
        for is_about in [Claim::is_size, Claim::is_connect] {
            if lasting.iter().any(|new| is_about(&new.claim)) {
                self.standing.retain(|old| !old.is_caption || !is_about(&old.claim));
            }
        }
        self.standing.extend(lasting);
        self.standing =
            mem::take(&mut self.standing).into_iter().dedup_by(|a, b| a.claim == b.claim).collect();
        rest
    }

    /// What the held lines say about the board after them, and about no other. Moves that stand
    /// beside a board are its history.
    pub(super) fn take_board_captions(&mut self) -> Metadata {
        if self.form == Form::Log {
            return self.take_captions();
        }
        mem::take(&mut self.held).iter().flat_map(|line| self.beside_board(line)).collect()
    }

    fn beside_board(&self, line: &TextLine) -> Metadata {
        let label = metadata::labelled(&line.text).filter(|(key, _)| *key <= Key::Moves);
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
        let size = split_notation(&moves).0.into_iter().flat_map(Claim::of_size).collect_vec();
        stated(size.into_iter().chain([Claim::Moves(moves)]).filter(|_| is_moves), &line.text)
    }

    /// Takes the captions after a board: the lines that touch it, and any text that ends the input.
    ///
    /// Lines between two boards go with the second, if the first had its turn stated above it.
    pub(super) fn take_captions_after(&mut self, above: &Metadata, wait: Wait) -> Metadata {
        let mut count = 0;
        while count < MAX_LINES
            && self.lines.peek(count, wait).is_some_and(|line| !line.is_blank())
            && !self.begins_record(count)
        {
            count += 1;
        }
        let touches_next = self.lines.peek(count, Wait::No).is_some_and(|line| !line.is_blank());
        if touches_next && above.iter().any(|statement| matches!(statement.claim, Claim::Side(..)))
        {
            return Vec::new();
        }
        let count = self.text_to_the_end(count).unwrap_or(count);
        let lines = (0..count).filter_map(|_| self.lines.pop()).collect_vec();
        lines.iter().flat_map(|line| self.beside_board(line)).collect()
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
                let is_labelled =
                    metadata::labelled(&line.text).is_some() && self.form == Form::Picture;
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
        let unknown = self.held.iter().filter(|line| said(line).is_none()).cloned().collect_vec();
        let is_all = self.form == Form::None && self.ready.is_empty();
        let is_text = |line: &&TextLine| {
            !line.is_blank() && !line.is_comment() && !Key::of(&line.text).holds_position()
        };
        if let ([only], true) = (&unknown[..], is_all) {
            // One message from a chat may have a name and a time.
            let message = TextLine::new(only.number, without_chat(&only.text).to_owned(), false);
            let has_side = |name: &str| metadata::names_a_side(name);
            if message.text.len() > 2
                && self.is_position(&message)
                && self.is_readable(&message)
                && !only.text.split(':').next().is_some_and(has_side)
            {
                self.held.retain(|line| line.number != only.number);
                self.held.push(message);
            }
        } else if let Some(first) = self
            .held
            .iter()
            .find(is_text)
            .filter(|_| is_all && !unknown.iter().any(|line| self.is_readable(line)))
        {
            let cause = format!(
                "{} is in no form that is read; write moves like 44533, or a board",
                quote(&first.text)
            );
            let line = first.number;
            self.held.clear();
            self.refuse(Error::syntax(cause), line);
        }
        let late = self
            .held
            .iter()
            .filter(|line| !line.is_comment() && self.form != Form::None && self.form != Form::Log);
        let mut late =
            late.flat_map(|line| said(line).into_iter().flatten().map(|it| (it, line.number)));
        let late = late.find(|(it, _)| it.claim.is_size() || matches!(it.claim, Claim::Connect(_)));
        self.release_held();
        if let Some((statement, line)) = late {
            let cause = format!(
                "{} follows the positions, which were read without it; put it first",
                statement.source
            );
            self.refuse(Error::new(ErrorKind::Size, cause), line);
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
    let unread = || {
        Entry::Fault(Error::syntax(format!(
            "{} is not read as a move; write it like `Ann plays column 4`",
            quote(&line.text)
        )))
    };
    let entry = Entry::of_caption(&line.text).or_else(|| is_move.then(unread));
    entry.filter(|_| !line.is_comment())
}
