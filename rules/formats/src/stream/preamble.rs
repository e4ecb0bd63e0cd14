//! What the titles, tags and comments of an input have said so far.

use std::{borrow::Cow, mem};

use connect4_formats_core::{
    board::picture,
    context::Context,
    error::Error,
    moves,
    options::Options,
    reading::{self, Read, Reading},
    statement::{Claim, Statement, Weight, keys},
    words::{is_one_of, squeezed},
};
use connect4_rules::{Game, Size};

use super::{move_lines, parts};
use crate::lines::{Lines, TextLine, Wait};

/// The most statements that wait for a position, and the most lines of a postscript.
const MAX_STATEMENTS: usize = 100;

#[derive(Debug)]
pub struct Preamble {
    /// What holds for the rest of the input.
    pub standing: Context,
    /// What holds for the next position only.
    pending: Vec<Statement>,
    /// The position that a tag such as `[FEN "..."]` gives, and the tag's line.
    start: Option<(Read, u64)>,
    has_tags: bool,
    /// Whether the comments are our own, which name players and say nothing of the rules.
    has_own_comments: bool,
    /// The first line that states the rules, if no position has followed it.
    unused_rules: Option<(u64, String)>,
}

impl Preamble {
    pub fn new(options: Options) -> Preamble {
        Preamble {
            standing: Context::new(options),
            pending: Vec::new(),
            start: None,
            has_tags: false,
            has_own_comments: false,
            unused_rules: None,
        }
    }

    pub fn begin_match_games(&mut self, size: Size) {
        self.standing.options.size = Some(size);
        let (claim, source) = (Claim::LineLength(size.connect()), format!("{size} in its header"));
        self.standing.statements = vec![Statement { claim, weight: Weight::Field, source }];
        self.has_own_comments = true;
    }

    pub const fn has_tags(&self) -> bool {
        self.has_tags
    }

    /// The context of the next position.
    pub fn peek_context(&self) -> Context {
        let start = self.start.as_ref().map(|(start, _)| start.clone().map(|start| start.game));
        Context { start, ..self.standing.with(self.pending.clone()) }
    }

    /// The context of the position that is read now.
    pub fn take_context(&mut self) -> Cow<'_, Context> {
        self.take_context_with("")
    }

    /// The context of the position that is read now, which has `comment` after it.
    pub fn take_context_with(&mut self, comment: &str) -> Cow<'_, Context> {
        (self.has_tags, self.unused_rules) = (false, None);
        if !comment.is_empty() {
            self.pending.extend(in_comment(comment));
        }
        if self.pending.is_empty() && self.start.is_none() {
            return Cow::Borrowed(&self.standing);
        }
        let context = self.peek_context();
        self.start = None;
        self.pending.clear();
        Cow::Owned(context)
    }

    /// Takes note of a tag or a comment. Returns the position of an earlier tag that no moves followed.
    pub fn note_skipped(&mut self, line: &TextLine) -> Option<Read> {
        if let Some((name, value)) = parts::tag(line) {
            self.has_tags = true;
            if is_one_of(&squeezed(name), "fen position startpos startposition") {
                let start = self
                    .read_start(value)
                    .map_err(|error| error.within(format!("the tag `{name}`")));
                return self
                    .start
                    .replace((start, line.number))
                    .map(|(earlier, line)| reading::at(earlier, line));
            }
            self.keep_pending(keys::in_text_field(name, value));
        } else if line.is_comment() && !self.has_own_comments {
            self.keep(in_comment(&line.text));
        }
        None
    }

    fn read_start(&self, text: &str) -> Read {
        let context = self.standing.with(self.pending.clone());
        match text.trim() {
            "startpos" => Ok(Reading::new(Game::new(context.sizes()?.likeliest))),
            grid if picture::is_one_line_grid(grid) => picture::read_one_line(grid, &context),
            moves => moves::read(moves, &context),
        }
    }

    /// Takes note of a line above a table or a list.
    pub fn note_title(&mut self, line: &TextLine) {
        if self.note_skipped(line).is_none() && !parts::is_skipped(line) {
            self.keep(keys::in_line(&line.text));
        }
    }

    /// Takes note of a line among positions that is nothing but a statement.
    pub fn note_caption(&mut self, line: &TextLine) {
        let statements = keys::in_line(&line.text);
        let is_new = |statement: &&Statement| {
            statement.is_about_the_rules()
                && !matches!(statement.claim, Claim::LineLength(4) | Claim::GameName(4))
        };
        if let Some(rules) = statements.iter().find(is_new) {
            self.unused_rules.get_or_insert((line.number, rules.source.clone()));
        }
        self.keep(statements);
    }

    /// Takes note of a line length in the caption of one board, since it holds for the later ones too.
    pub fn note_line_length(&mut self, line: &TextLine) {
        let mut statements = keys::in_line(&line.text);
        statements.retain(|statement| {
            matches!(statement.claim, Claim::LineLength(_) | Claim::GameName(_))
        });
        self.standing.add(statements);
    }

    /// Takes the lines after the input's only position, if they are all statements about it.
    pub fn note_postscript(&mut self, lines: &mut Lines) {
        let mut count = 0;
        while let Some(line) = lines.peek(count, Wait::No) {
            if count == MAX_STATEMENTS || !(line.is_blank() || move_lines::is_statement(&line.text))
            {
                return;
            }
            count += 1;
        }
        for line in (0..count).filter_map(|_| lines.pop()) {
            self.keep(keys::in_line(&line.text));
        }
    }

    fn keep(&mut self, statements: Vec<Statement>) {
        let (rules, sides) = statements.into_iter().partition(Statement::is_about_the_rules);
        self.standing.add(rules);
        self.keep_pending(sides);
    }

    fn keep_pending(&mut self, statements: Vec<Statement>) {
        self.pending.extend(statements);
        self.pending.drain(..self.pending.len().saturating_sub(MAX_STATEMENTS));
    }

    /// What is left at the end of the input: a tag's position, or rules that came too late.
    pub fn finish(&mut self) -> Option<Read> {
        let late = mem::take(&mut self.unused_rules).map(|(line, source)| {
            Err(Error::syntax(format!(
                "no position follows {source}; it holds only for the lines after it"
            ))
            .at(line))
        });
        self.start.take().map(|(start, line)| reading::at(start, line)).or(late)
    }
}

/// A comment may be about something else, so a size in it is only a hint.
fn in_comment(comment: &str) -> Vec<Statement> {
    let mut statements = keys::in_line(comment.trim_start_matches(['#', '/', ' ']));
    for statement in statements.iter_mut().filter(|statement| statement.is_about_the_rules()) {
        statement.weight = Weight::Hint;
    }
    statements
}
