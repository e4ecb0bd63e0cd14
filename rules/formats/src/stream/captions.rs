//! Which lines of text belong to which board, in an input of pictures and arrays.

use connect4_formats_core::{
    context::Context,
    error::{Error, quote},
    moves,
    reading::{self, Read},
    statement::{Claim, Statement, Weight, keys, size, turn},
    text,
};
use connect4_rules::{GridLine, Size};

use super::{move_lines, parts};
use crate::{
    lines::{Lines, TextLine, Wait},
    saved_game::SavedGame,
};

/// The most lines above or under a board that are read as its captions.
const MAX_CAPTION_LINES: usize = 100;

/// The text of an input that is waiting for its board.
#[derive(Debug, Default)]
pub struct Captions {
    above: Vec<TextLine>,
    /// What the first board shows about the place of captions, once it has been read.
    first: Option<FirstBoard>,
}

#[derive(Clone, Copy, Debug)]
struct FirstBoard {
    has_text_above: bool,
    /// Whether that text names a side, so that it is a caption and not just a title.
    has_turn_above: bool,
}

/// The text around one board.
#[derive(Debug, Default)]
pub struct Surroundings {
    pub statements: Vec<Statement>,
    /// Lines that may be the moves which lead to the board.
    move_lines: Vec<TextLine>,
}

impl Captions {
    pub const fn has_seen_a_board(&self) -> bool {
        self.first.is_some()
    }

    /// Keeps a line that is no part of a board. Returns a refusal if it completes what can only be a
    /// picture in symbols that we do not know.
    pub fn keep(&mut self, line: TextLine) -> Option<Error> {
        if self.above.len() == MAX_CAPTION_LINES {
            // The first lines are the likeliest to state the rules.
            self.above.remove(MAX_CAPTION_LINES / 2);
        }
        let (length, number) = (line.text.chars().count(), line.number);
        self.above.push(line);
        let is_alike = |(back, line): &(u64, &TextLine)| {
            line.number + back == number
                && line.text.chars().count() == length
                && length >= 4
                && !line.text.trim().contains(char::is_whitespace)
        };
        let alike = (0..).zip(self.above.iter().rev()).take_while(is_alike).count();
        let cause = "these lines are no grid that can be read; draw it with x, o and dots";
        (alike == parts::MIN_ROWS).then(|| Error::syntax(cause).at(number + 1 - alike as u64))
    }

    /// Takes the text of the board that has just been taken from `lines`.
    pub fn take(&mut self, lines: &mut Lines, is_picture: bool, context: &Context) -> Surroundings {
        let mut around = Surroundings::default();
        let has_text_above = !self.above.is_empty();
        self.above.drain(..).for_each(|line| around.add(line, context));
        let has_turn_above = around.statements.iter().any(names_a_side);
        match self.first {
            // After a mere title, the text between two boards may be under one or above the other.
            Some(FirstBoard { has_text_above: true, has_turn_above: false }) => {
                let sides = around
                    .statements
                    .iter_mut()
                    .filter(|statement| matches!(statement.claim, Claim::Side(..)));
                sides.for_each(|statement| statement.weight = Weight::Hint);
            }
            Some(_) => {}
            None => self.first = Some(FirstBoard { has_text_above, has_turn_above }),
        }
        let captions_lead = self.first.is_some_and(|first| first.has_text_above);
        for _ in 0..lines_under(lines, captions_lead, is_picture, context) {
            lines.pop().into_iter().for_each(|line| around.add(line, context));
        }
        around
    }
}

fn names_a_side(statement: &Statement) -> bool {
    let is_short = |name: &String| name.chars().count() == 1 || turn::is_color(name);
    matches!(&statement.claim, Claim::Side(_, names) if statement.weight > Weight::Hint || names.iter().any(is_short))
}

/// The number of lines ahead that are text under the last board, and not above the next.
fn lines_under(
    lines: &mut Lines,
    captions_lead: bool,
    is_picture: bool,
    context: &Context,
) -> usize {
    let mut first_blank = None;
    for index in 0..MAX_CAPTION_LINES {
        parts::mark_rows(lines, index, context);
        let Some(line) = lines.peek(index, Wait::No) else { return index };
        let is_board = parts::part(line) != GridLine::Other || parts::is_board_value(line);
        // A small number right under a picture is a caption, but under an array only one digit is.
        let is_set_apart = first_blank.is_some() || !is_picture && line.text.trim().len() > 1;
        if line.is_blank() && !is_board {
            first_blank.get_or_insert(index);
        } else if is_board {
            return if captions_lead {
                first_blank.unwrap_or(0)
            } else {
                first_blank.map_or(index, |blank| touching_or_all(lines, blank, index))
            };
        } else if line.is_cut
            || line.is_comment() && first_blank.is_some() && captions_lead
            || is_record(lines, index, is_set_apart, context)
        {
            return first_blank.unwrap_or(index);
        }
    }
    first_blank.unwrap_or(0)
}

/// Where captions follow their boards, all the text before the board at `next` is under the last
/// one, but for a paragraph that touches the next board.
fn touching_or_all(lines: &mut Lines, first_blank: usize, next: usize) -> usize {
    let is_blank = |&index: &usize| lines.peek(index, Wait::No).is_some_and(TextLine::is_blank);
    (first_blank..next).rev().find(is_blank).unwrap_or(first_blank)
}

/// Whether the line at `index` begins a record of its own, or what is meant for one.
fn is_record(lines: &mut Lines, index: usize, is_set_apart: bool, context: &Context) -> bool {
    lines.peek(index, Wait::No).is_some_and(|line| {
        let is_word = !line.text.trim().contains(char::is_whitespace)
            && line.text.trim().chars().all(char::is_alphanumeric);
        parts::is_position_beside_picture(line, context)
            || SavedGame::begins_with(&line.text)
            || is_set_apart
                && (is_word && line.text.len() >= 4 && !turn::is_color(&line.text.to_lowercase())
                    || move_lines::is_position(&line.text, context) && !parts::is_value(line))
    })
}

/// What a line such as `6 7 4` says, if it begins with the two lengths of a board of `size`. A
/// referee sends the line length after them.
fn size_header(text: &str, size: Size) -> Option<Vec<Statement>> {
    let numbers: Vec<usize> =
        text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let [first, second, length] = numbers[..] else { return None };
    let is_header = [[first, second], [second, first]].contains(&[size.width(), size.height()]);
    is_header.then(|| {
        vec![Statement {
            claim: Claim::LineLength(length),
            weight: Weight::Caption,
            source: quote(text),
        }]
    })
}

impl Surroundings {
    fn add(&mut self, line: TextLine, context: &Context) {
        let label = move_lines::without_label(&line.text);
        let is_labelled = label.len() < line.text.len() && label.trim().len() > 2;
        if is_labelled || parts::is_position_beside_picture(&line, context) {
            self.move_lines.push(line);
        } else if let Some((name, value)) = parts::tag(&line) {
            self.statements.extend(keys::in_text_field(name, value));
        } else {
            self.statements.extend(keys::in_line(&line.text));
        }
    }

    /// Weighs the moves beside a board that was `read`. Those that lead elsewhere and have no label
    /// are positions of their own, and come first.
    pub fn finish(self, mut read: Read, context: &Context) -> Vec<Read> {
        let mut reads = Vec::new();
        for line in self.move_lines {
            let moves = move_lines::without_label(&line.text);
            let is_labelled = moves.len() < line.text.len();
            let is_same =
                read.as_ref().is_ok_and(|reading| moves::reaching(&reading.game, moves).is_some());
            if let Some(statements) =
                read.as_ref().ok().and_then(|reading| size_header(moves, reading.game.size()))
            {
                read = read.and_then(|reading| {
                    size::check(&statements, context.options, reading.game.size())
                        .map(|_| reading)
                        .map_err(|error| error.at(line.number))
                });
            } else if is_labelled || is_same || read.is_err() {
                let looks_like_moves = moves.contains(|c: char| c.is_ascii_digit());
                read = read.map(|reading| moves::beside_board(reading, moves, looks_like_moves));
            } else {
                reads.push(reading::at(text::read(moves, context), line.number));
            }
        }
        reads.push(read);
        reads
    }
}
