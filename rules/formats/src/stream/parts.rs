//! The part that a line may play: a row of a picture, the start of a value, a tag or a comment.

use connect4_formats_core::{
    board::{cells, picture},
    context::Context,
    value::frame,
};
use connect4_rules::{GridLine, picture::is_like_row};
use itertools::Itertools;

use super::move_lines;
use crate::lines::{Lines, TextLine, Wait};

/// The fewest rows of a board.
pub const MIN_ROWS: usize = 4;

/// More rows than any board has.
pub const TOO_MANY_ROWS: usize = 32;

/// The most columns of a board.
const MAX_COLUMNS: usize = 25;

/// The part that `line` plays in a picture. An array that brackets its own rows plays none.
pub fn part(line: &TextLine) -> GridLine {
    let part = line.part.get().unwrap_or_else(|| {
        let text = line.text.trim_start();
        let is_value = frame::start(text).is_some_and(|start| start > 0 || !is_one_row(text));
        if is_value || text.len() > 2000 { GridLine::Other } else { GridLine::of(&line.text) }
    });
    line.part.set(Some(part));
    part
}

/// Whether `text`, which begins with a bracket, is no more than one row in brackets.
fn is_one_row(text: &str) -> bool {
    let items = text.split([',', ' ']).filter(|cell| !cell.is_empty()).count();
    text.contains([']', '}', ')'])
        && !text[1..].trim_start().starts_with(['[', '{', '(', '|'])
        && !text.trim_end().trim_end_matches(';').contains([':', ';'])
        && (items <= MAX_COLUMNS || text.contains("[ ]") || text.contains("( )"))
}

/// Whether `line` begins a value, and is not just a row of a picture.
pub fn is_value(line: &TextLine) -> bool {
    frame::start(&line.text).is_some() && part(line) == GridLine::Other && tag(line).is_none()
}

/// Whether `line` begins a value that may be a board. A short list such as `scores: [1, 2]` does not.
pub fn is_board_value(line: &TextLine) -> bool {
    let Some(start) = frame::start(&line.text).filter(|_| is_value(line)) else { return false };
    let (name, value) = line.text.split_at(start);
    let is_closed =
        value.matches(['[', '{', '(']).count() == value.matches([']', '}', ')']).count();
    let items = value.split([',', ' ']).filter(|item| !item.is_empty()).count();
    let is_moves =
        move_lines::without_label(&line.text).len() < line.text.len() && !value.contains("0, 0, 0");
    !is_closed
        || items >= cells::MIN_CELLS && !is_moves
        || name.trim().is_empty() && value.starts_with('{')
}

/// Whether `line` is blank, but for the tabs between the empty cells of a spreadsheet's row.
pub fn is_tab_row(line: &TextLine) -> bool {
    line.is_blank() && part(line) == GridLine::Row
}

/// The name and the value of a tag such as `[Event "Club night"]`, which heads a game as in PGN.
pub fn tag(line: &TextLine) -> Option<(&str, &str)> {
    let (name, value) =
        line.text.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    let is_name = name.len() > 1
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then_some((name, value))
}

/// Whether `line` is no record in any form but a table. `#` may also draw a disc.
pub fn is_skipped(line: &TextLine) -> bool {
    let text = line.text.trim_start();
    let is_drawn = || {
        part(line) == GridLine::Row && (!text.contains(char::is_alphanumeric) || text.contains('.'))
    };
    line.is_blank()
        || text.starts_with("```")
        || tag(line).is_some()
        || line.is_comment() && (text.starts_with('/') || !is_drawn())
}

/// Marks the lines from `index` on as rows if they look like one picture, whatever their symbols.
pub fn mark_rows(lines: &mut Lines, index: usize, context: &Context) {
    let is_candidate = |line: &TextLine| {
        let is_word = line.text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
        !is_word
            && !line.is_comment()
            && line.text.len() < 2000
            && !is_value(line)
            && matches!(part(line), GridLine::Row | GridLine::Other)
    };
    let Some(first) =
        lines.peek(index, Wait::No).filter(|line| is_candidate(line)).map(|line| line.text.clone())
    else {
        return;
    };
    let mut run = Vec::new();
    for index in index..index + 2 * TOO_MANY_ROWS {
        match lines.peek(index, Wait::No) {
            Some(line) if part(line) == GridLine::Frame => {}
            Some(line) if is_candidate(line) && is_like_row(&line.text, &first) => {
                run.push((index, line.text.clone(), part(line)))
            }
            _ => break,
        }
    }
    if run.len() < MIN_ROWS || run.iter().all(|(.., part)| *part == GridLine::Row) {
        return;
    }
    let positions =
        run.iter().filter(|(_, text, _)| move_lines::is_position(text, context)).count();
    let is_board =
        || picture::read(&run.iter().map(|(_, text, _)| text).join("\n"), context).is_ok();
    let has_drawn_rows = run.iter().any(|(.., part)| *part == GridLine::Row);
    if positions == 0 && has_drawn_rows || positions < run.len() && is_board() {
        for (index, ..) in run {
            lines.peek(index, Wait::No).inspect(|line| line.part.set(Some(GridLine::Row)));
        }
    }
}

/// Whether a line that touches a picture is a position of its own. A word or a small number is a
/// caption, even if it spells moves.
pub fn is_position_beside_picture(line: &TextLine, context: &Context) -> bool {
    let text = line.text.trim();
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    let is_named = frame::start(text).is_some_and(|start| start > 0);
    text == "start"
        || digits > 2
            && !is_named
            && (digits == text.len() || move_lines::is_position(text, context))
        || picture::is_one_line_grid(text) && text.matches('/').count() >= MIN_ROWS - 1
}
