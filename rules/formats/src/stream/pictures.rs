//! Finding where each picture of a board begins and ends.

use connect4_formats_core::{
    board::{self, picture},
    context::Context,
    error::{Error, ErrorKind},
    reading::{self, Read},
};
use connect4_rules::{
    GridLine, ParseGridError,
    picture::{Picture, is_like_row},
};
use itertools::Itertools;

use super::{
    captions::Captions,
    parts::{MIN_ROWS, TOO_MANY_ROWS, mark_rows, part},
};
use crate::lines::{Lines, MAX_RECORD_BYTES, TextLine, Wait};

/// More lines than any picture has, with its rules and blank lines.
const MAX_LINES: usize = 256;

/// Reads the pictures of one input.
#[derive(Debug, Default)]
pub struct Pictures {
    /// Whether a run of rows was cut off, so that the next rows are more of it.
    in_stack: bool,
}

impl Pictures {
    /// Reads the picture that begins at the next line, or the pictures if nothing separates them.
    pub fn read(
        &mut self,
        lines: &mut Lines,
        captions: &mut Captions,
        context: &Context,
    ) -> Vec<Read> {
        let height = context.size().height();
        let (body, is_cut_off) = gather(lines, height, context);
        let rows = body.iter().filter(|line| part(line) == GridLine::Row).cloned().collect_vec();
        // `#` may draw a disc, but no column of a game is all one side's.
        let is_comment = body.len() > MIN_ROWS && body.iter().all(TextLine::is_comment);
        if is_comment || rows.is_empty() && read_picture(&body, context).is_none() {
            return Vec::new();
        }
        let is_stacked = std::mem::replace(&mut self.in_stack, is_cut_off) || is_cut_off;
        let around = captions.take(lines, true, context);
        let captioned = context.with(around.statements.clone());
        let height = captioned.size().height();

        // Pictures that nothing separates are cut by the height that is given, or the usual one.
        let cut =
            || rows.chunks(height).filter_map(|rows| read_picture(rows, &captioned)).collect_vec();
        if is_stacked {
            return cut();
        }
        let Some(whole) = read_picture(&body, &captioned) else { return Vec::new() };
        let can_split = rows.len() > height && rows.len().is_multiple_of(height);
        if can_split && (whole.is_err() || context.options.size.is_some()) {
            let parts = cut();
            let fits = |read: &Read| {
                read.as_ref().is_ok_and(|reading| reading.game.size() == captioned.size())
            };
            if parts.iter().all(fits) {
                return parts;
            }
        }
        around.finish(whole, context)
    }
}

/// The picture in `lines`, unless they hold no row.
fn read_picture(lines: &[TextLine], context: &Context) -> Option<Read> {
    let text = lines.iter().map(|line| &line.text).join("\n");
    let first = lines.first()?.number;
    let read = match Picture::cut(&text, context.size()) {
        Ok(picture) if is_told_by_color(&picture, lines) => {
            let cause =
                "only terminal colours tell these cells apart; draw them with x, o and dots";
            Err(Error::new(ErrorKind::Board, cause))
        }
        Ok(picture) => picture::read_cut(&picture, context),
        Err(ParseGridError::NoGrid) => return None,
        // The library counts the lines of this picture, and the user those of the input.
        Err(ParseGridError::Ragged { line, cells, width }) => {
            let length = if cells < width { "short" } else { "long" };
            let cause = format!(
                "the row is too {length}: it has {cells} columns, and the grid has {width}; give every row as many cells"
            );
            Err(Error::new(ErrorKind::Board, cause)
                .at(lines.get(line - 1).map_or(first, |ragged| ragged.number)))
        }
        Err(error) => Err(board::refusal(&error)),
    };
    Some(reading::at(read, first))
}

/// Whether all the cells have one symbol, and yet the rows differ in their colour codes.
fn is_told_by_color(picture: &Picture, lines: &[TextLine]) -> bool {
    let rows = lines.iter().filter(|line| part(line) == GridLine::Row);
    let codes = |line: &TextLine| {
        line.raw().split('\x1b').skip(1).filter_map(|code| code.split('m').next()).join("")
    };
    picture.rows.iter().flatten().all_equal() && !rows.map(codes).all_equal()
}

/// Takes the rows, rules and labels of one picture. Also tells whether it had to cut a run short.
fn gather(lines: &mut Lines, height: usize, context: &Context) -> (Vec<TextLine>, bool) {
    let max_rows = TOO_MANY_ROWS.next_multiple_of(height);
    let (mut body, mut parts) = (Vec::<TextLine>::new(), Vec::new());
    let (mut rows, mut bytes, mut is_double_spaced) = (0, 0, true);
    while lines.peek(0, Wait::Yes).is_some() {
        if rows == 0 {
            mark_rows(lines, 0, context);
        }
        let Some(line) = lines.peek(0, Wait::Yes) else { break };
        // A damaged row must not pass for a caption, or the picture would be read without it.
        let mut earlier_rows = body.iter().filter(|line| part(line) == GridLine::Row);
        let may_be_row =
            part(line) == GridLine::Other && line.text.len() < 2000 && !line.is_blank();
        if may_be_row && earlier_rows.any(|row| is_like_row(&line.text, &row.text)) {
            line.part.set(Some(GridLine::Row));
        }
        let (part, is_blank) = (part(line), line.is_blank());
        let is_closed = rows >= MIN_ROWS && is_closed(&parts);
        match part {
            _ if body.len() >= MAX_LINES || bytes > MAX_RECORD_BYTES => break,
            GridLine::Row if is_closed => break,
            GridLine::Row if rows == max_rows && !parts.contains(&GridLine::Frame) => {
                return (body, true);
            }
            GridLine::Labels if parts.ends_with(&[GridLine::Labels]) && rows > 0 => break,
            GridLine::Row | GridLine::Frame | GridLine::Labels => {
                is_double_spaced &= body.last().is_none_or(TextLine::is_blank);
                rows += usize::from(part == GridLine::Row);
                parts.push(part);
            }
            _ if rows == 0 && !is_blank || is_closed || line.is_cut => break,
            _ => {
                // A stray line inside a picture is skipped, but two pictures are never joined.
                let is_unfinished = rows < MIN_ROWS;
                let wait = if is_unfinished { lines.wait_unless_typed() } else { Wait::No };
                let more = if is_unfinished || is_double_spaced || rows < height {
                    rows_after(lines, wait)
                } else {
                    0
                };
                if more == 0 || more >= MIN_ROWS && (rows == 0 || rows + more != height) {
                    break;
                }
            }
        }
        body.extend(lines.pop().inspect(|line| bytes += line.text.len()));
    }
    (body, false)
}

/// Whether a picture with these parts has ended. Rules between its rows go on, and any other rule
/// is the bottom of its frame.
fn is_closed(parts: &[GridLine]) -> bool {
    match parts {
        [.., GridLine::Labels] | [.., GridLine::Labels | GridLine::Frame, GridLine::Frame] => true,
        [before @ .., GridLine::Frame] => {
            before.iter().rev().take_while(|&&part| part == GridLine::Row).count() >= MIN_ROWS
        }
        _ => false,
    }
}

/// The rows and rules that follow the next line without a break.
fn rows_after(lines: &mut Lines, wait: Wait) -> usize {
    let mut part_at = |index| lines.peek(index, wait).map(part);
    (1..=TOO_MANY_ROWS)
        .take_while(|&index| matches!(part_at(index), Some(GridLine::Row | GridLine::Frame)))
        .count()
}
