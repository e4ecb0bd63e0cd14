//! Finds the lines of a picture.

use connect4_records::SavedGame;
use itertools::Itertools;

use super::{Form, Splitter, lines::TextLine, values};
use crate::{
    Format, Remedy,
    error::Error,
    forms::{
        Context,
        cells::MIN_SIDE,
        picture::{self, Drawn},
        row::{self, Shape},
        sentence,
    },
    metadata,
    record::{Found, Wait},
    settle::{board, moves::are_legal},
    vocabulary::Key,
};

/// After so many lines, boards with nothing between them are cut at the end of one.
const MAX_LINES: usize = 600;
/// The most lines of text between moves and the picture that they stand beside.
const MAX_GAP: usize = 8;

/// What some lines that look like rows are.
enum Rows {
    Picture,
    Positions,
    Either(Error),
}

/// Whether a blank `line` has the tabs of a row that was copied from a spreadsheet.
pub fn is_empty_row(line: &TextLine) -> bool {
    line.text.matches('\t').count() >= MIN_SIDE - 1
}

fn shape(line: &TextLine) -> Shape {
    let is_labelled =
        || line.label().is_some_and(|(key, _)| key.holds_position() && key != Key::Board);
    let is_idle = line.is_cut || line.is_comment() || line.is_blank() && !is_empty_row(line);
    if is_idle || is_nested(&line.text) || is_labelled() {
        Shape::Text
    } else {
        row::shape(&line.text)
    }
}

/// Whether `text` is a part of a value, and more than one row of it.
fn is_nested(text: &str) -> bool {
    text.matches(['[', '{', '(']).count() > text.matches([']', '}', ')']).count()
        || ["[[", "]]"].iter().any(|it| text.replace(' ', "").contains(it))
        || ["\":", "':"].iter().any(|it| text.contains(it))
}

/// Whether the first line of `drawn` only looks like a row.
fn begins_with_stranger(drawn: &[Drawn]) -> bool {
    matches!(drawn, [(_, Shape::Row(first)), others @ ..] if picture::is_stranger(first, others))
}

fn count_rows(drawn: &[Drawn]) -> usize {
    drawn.iter().filter(|(_, shape)| shape.row().is_some()).count()
}

impl Splitter<'_> {
    /// The lines of the picture that may begin `first` lines ahead, and how many lines they take.
    fn look_for_picture(&mut self, first: usize, wait: Wait, height: usize) -> (Vec<Drawn>, usize) {
        let (mut drawn, mut end): (Vec<Drawn>, _) = (Vec::new(), first);
        while let Some(line) = self.lines.peek(end, wait).cloned() {
            let rows = count_rows(&drawn);
            let mut shape = shape(&line);
            if line.is_blank() && shape == Shape::Text {
                if drawn.is_empty() || !self.goes_on_after_blank(end, &drawn) {
                    break;
                }
                end += 1;
                continue;
            } else if shape == Shape::Text
                && picture::width_of(&drawn) > 0
                && !values::begins(&line)
                && !line.text.starts_with("Caption: ")
            {
                shape = picture::damaged_row(&line.text, &drawn).map_or(Shape::Text, Shape::Row);
            }
            let is_closed = rows >= MIN_SIDE && matches!(drawn.last(), Some((_, Shape::Labels(_))));
            let is_long = end - first >= MAX_LINES
                && (rows.is_multiple_of(height) || end - first > MAX_LINES + height);
            if shape == Shape::Text || is_long || is_closed && !matches!(shape, Shape::Frame(_)) {
                break;
            }
            drawn.push((line.number, shape));
            end += 1;
        }
        while let [others @ .., (line, Shape::Row(last))] = &drawn[..]
            && count_rows(others) >= MIN_SIDE
            && picture::is_stranger(last, others)
        {
            let is_last = |it: &TextLine| it.number == *line;
            end = (first..end)
                .find(|&at| self.lines.peek(at, wait).is_some_and(is_last))
                .unwrap_or(end);
            drawn.pop();
        }
        (drawn, end - first)
    }

    /// Whether the picture goes on after the blank line at `index`: it is no board without the rows
    /// that follow, or they are none without it.
    fn goes_on_after_blank(&mut self, index: usize, drawn: &[Drawn]) -> bool {
        let width = picture::width_of(drawn);
        let next = self.lines.arrived(index + 1).cloned();
        match (drawn, next.as_ref().map(shape), next) {
            ([(_, Shape::Labels(_))], Some(Shape::Row(_)), Some(next)) => {
                return !self.is_readable(&next);
            }
            ([.., (_, Shape::Row(_))], Some(Shape::Labels(count)), _) if count == width => {
                return self.lines.arrived(index + 2).is_none_or(|line| shape(line) == Shape::Text);
            }
            _ => {}
        }
        let is_row = |offset: &usize| {
            let shape = self.lines.arrived(index + offset).map(shape);
            matches!(shape, Some(Shape::Row(row) | Shape::Frame(row)) if row.cells.len() == width)
        };
        let following = (1..=MIN_SIDE).take_while(is_row).count();
        let is_closed = matches!(drawn.last(), Some((_, Shape::Labels(_) | Shape::Frame(_))));
        following > 0 && (count_rows(drawn) < MIN_SIDE || following < MIN_SIDE && !is_closed)
    }

    /// Whether a picture, a value or a saved game begins `index` lines ahead.
    pub(super) fn begins_record(&mut self, index: usize) -> bool {
        let Some(line) = self.lines.arrived(index).cloned() else { return false };
        let is_value = values::begins(&line) && !values::is_named_list(&line);
        if is_value || line.is_cut || SavedGame::begins_with(&line.text) {
            return true;
        } else if line.number < self.next_picture || shape(&line) == Shape::Text {
            return false;
        }
        let (drawn, _) = self.look_for_picture(index, Wait::No, 1);
        !begins_with_stranger(&drawn) && (count_rows(&drawn) > 1 || drawn.len() >= MIN_SIDE)
    }

    /// Whether a board follows `line`, which is then its caption. Bare moves must touch the board.
    pub(super) fn is_before_picture(&mut self, line: &TextLine) -> bool {
        let may_stand_apart = line.label().is_some() || sentence::parse(&line.text).is_some();
        let is_in_list = self.form == Form::Moves && line.number == self.last_line + 1;
        if self.options.is_by_lines() || is_in_list && !may_stand_apart {
            return false;
        }
        for index in 0..MAX_GAP {
            let Some(next) = self.lines.arrived(index).cloned() else { break };
            let is_other = sentence::parse(&next.text).is_some_and(|(_, is_clear)| is_clear)
                || next.text.len() > 2 && self.is_position(&next);
            if values::begins(&next) && !values::is_named_list(&next) {
                return may_stand_apart && next.text.replace(' ', "").contains("[[");
            } else if self.begins_record(index) {
                return true;
            } else if is_other || next.is_blank() && !may_stand_apart {
                break;
            }
        }
        false
    }

    /// Reads the picture that begins on `line`, or gives the line back.
    pub(super) fn read_picture(&mut self, line: TextLine) -> Option<TextLine> {
        if line.number < self.next_picture || shape(&line) == Shape::Text {
            return Some(line);
        }
        let context = self.context(self.held_statements());
        // A program may send moves that look like a row, and wait for their answer.
        let wait = match self.is_readable(&line) && self.options.format != Some(Format::Grid) {
            true => Wait::No,
            false if self.is_position(&line) && !line.text.contains('0') => Wait::UnlessTyped,
            false => Wait::Yes,
        };
        self.lines.unread(line);
        let (mut drawn, count) = self.look_for_picture(0, wait, context.size().height());
        let rows = count_rows(&drawn);
        let has_discs = !picture::symbols_of(&drawn).is_empty()
            || drawn.len() == context.size().height()
            || self.lines.peek(0, wait).is_some_and(|it| it.text.contains('|'));
        if rows > MIN_SIDE && begins_with_stranger(&drawn) {
            self.held.extend(self.lines.pop());
            return None;
        } else if rows < 2 && drawn.len() < MIN_SIDE || !has_discs && rows > 0 {
            return self.lines.pop();
        }
        let above = self.rows_above(&drawn);
        let boards = picture::parse(&[above.clone(), drawn.clone()].concat(), &context);
        let ambiguity = match self.weigh_against_moves(&drawn, count, &boards, &context) {
            Rows::Picture => None,
            Rows::Either(error) => Some(vec![(Err(error), drawn[0].0)]),
            Rows::Positions => {
                self.next_picture = drawn.last().map_or(0, |(line, _)| line + 1);
                return self.lines.pop();
            }
        };
        self.lines.skip(count);
        self.held.truncate(self.held.len() - above.len());
        drawn.splice(0..0, above);

        let beside = drawn.iter().filter_map(|(_, it)| metadata::of_caption(&it.row()?.beside));
        let captions = self.take_board_captions(Wait::Yes);
        let context = self.context(captions).with(beside.flatten());
        // A caption under the board may give its size, so the board is parsed again.
        for (found, line) in ambiguity.unwrap_or_else(|| picture::parse(&drawn, &context)) {
            self.push([context.record(found)], line);
        }
        None
    }

    /// The rows among the held lines that touch the top of a picture.
    fn rows_above(&self, drawn: &[Drawn]) -> Vec<Drawn> {
        let row = |line: &TextLine| {
            let row = picture::damaged_row(&line.text, drawn).filter(|_| !line.is_comment())?;
            Some((line.number, Shape::Row(row)))
        };
        let is_open = matches!(drawn.first(), Some((_, Shape::Row(_) | Shape::Frame(_))));
        let mut rows = self.held.iter().rev().filter(|_| is_open).map_while(row).collect_vec();
        rows.reverse();
        rows
    }

    /// Rows of digits may be positions too.
    fn weigh_against_moves(
        &mut self,
        drawn: &[Drawn],
        count: usize,
        boards: &[(Result<Found, Error>, u64)],
        context: &Context,
    ) -> Rows {
        let lines = (0..count).filter_map(|index| self.lines.arrived(index).cloned());
        let is_row =
            |line: &TextLine| drawn.iter().any(|it| it.0 == line.number && it.1.row().is_some());
        let rows = lines.filter(is_row).collect_vec();
        let is_legal = |row: &&TextLine| are_legal(&row.text, context) || self.is_readable(row);
        let legal = rows.iter().filter(is_legal).count();
        let is_board =
            matches!(boards, [(Ok(Found::Cells(cells)), _), ..] if board::is_legal(cells, context));
        let are_digits =
            rows.iter().all(|row| row.text.bytes().all(|it| matches!(it, b'1'..=b'9')));
        // Games that count from 0 do not keep to three columns and stack like discs.
        let has_zeros =
            self.options.zero_based.is_none() && rows.iter().any(|it| it.text.contains('0'));
        if self.options.format == Some(Format::Grid) || rows.is_empty() || is_board && has_zeros {
            Rows::Picture
        } else if is_board && legal == rows.len() {
            Rows::Either(Error::ambiguous([
                ("one picture of a board".to_owned(), Remedy::Format(Format::Grid)),
                (format!("{legal} positions"), Remedy::Format(Format::Moves)),
            ]))
        } else if is_board || 2 * legal < rows.len() && !are_digits {
            Rows::Picture
        } else {
            Rows::Positions
        }
    }
}
