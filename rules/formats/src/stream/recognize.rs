//! Telling the form of an input from its first lines.

use connect4_rules::{Game, GridLine};
use itertools::Itertools;

use super::{
    cells,
    grids::{self, FEWEST_ROWS},
    line_form,
    lines::{Line, Lines, Wait},
    literal,
    options::{Format, Settings},
    table::Table,
};

/// Lines enough to hold the first rows of a picture, with rules and blank lines between them.
const GRID_EVIDENCE: usize = 16;

#[derive(Debug)]
pub enum Form {
    /// One position a line.
    Lines,
    /// JSON or Python values, of one line or several.
    Values,
    /// Pictures and arrays, with any text between them.
    Grids,
    Table(Table),
}

/// What the first lines show.
#[derive(Debug)]
pub enum Finding {
    /// The form, which begins after this many lines of title and header.
    Form(Form, usize),
    /// Nothing yet: this many lines are to be read as lines, and the question asked again.
    Open(usize),
    /// This many lines are a grid of 1s and 2s, and each is legal moves too.
    GridOrMoves(usize),
}

/// Whether `line` is skipped in every form. `#` may also draw a disc, or head a table's column.
pub fn is_skipped(line: &Line) -> bool {
    let text = line.text.trim_start();
    line.is_blank()
        || text.starts_with("```")
        || text.starts_with("//")
        || is_tag(text)
        || text.starts_with('#')
            && !(text[1..].starts_with([',', ';', '\t']) && Table::under_header(text).is_some())
            && (grids::part(line) != GridLine::Row
                || text.contains(char::is_alphanumeric) && !text.contains('.'))
}

/// Whether `text` is a tag such as `[Event "Club night"]`, which heads a game in the style of PGN.
fn is_tag(text: &str) -> bool {
    let tag = text.trim_end().strip_prefix('[').and_then(|tag| tag.strip_suffix("\"]"));
    tag.and_then(|tag| tag.split_once(" \""))
        .is_some_and(|(name, _)| name.len() > 1 && name.bytes().all(|b| b.is_ascii_alphabetic()))
}

pub fn recognize(lines: &mut Lines, settings: Settings) -> Finding {
    match settings.from {
        Some(Format::Grid) => return Finding::Form(Form::Grids, 0),
        Some(Format::Json) => return Finding::Form(Form::Values, 0),
        _ => {}
    }
    let (mut index, mut wait) = (0, Wait::Yes);
    let mut above: Option<(usize, Line)> = None;
    while let Some(line) = lines.peek(index, wait).filter(|line| !line.too_long).cloned() {
        if !is_skipped(&line) {
            if let Some(finding) = by_line(lines, index, &line, above.as_ref(), settings) {
                return finding;
            }
            // This may be a title, or a bad line whose sender should hear of it at once.
            let like_moves = !line.text.trim().contains([' ', ',', ';', '\t']);
            let is_text = grids::part(&line) == GridLine::Other;
            wait = if !is_text {
                Wait::Yes
            } else if like_moves {
                Wait::No
            } else {
                lines.patience()
            };
            above = Some((index, line));
        }
        index += 1;
    }
    Finding::Open(index.max(1))
}

/// What the line at `index` shows, if anything.
fn by_line(
    lines: &mut Lines,
    index: usize,
    line: &Line,
    above: Option<&(usize, Line)>,
    settings: Settings,
) -> Option<Finding> {
    let (text, part) = (line.text.as_str(), grids::part(line));
    let is_value = literal::begins(text) && part == GridLine::Other;
    if !is_value && let Some(table) = Table::under_header(text) {
        return Some(Finding::Form(Form::Table(table), index + 1));
    }
    let in_table = || {
        let table = Table::around_row(text, above.map(|(_, line)| line.text.as_str()), settings)?;
        Some(Finding::Form(Form::Table(table), index))
    };
    if settings.from == Some(Format::Csv) {
        return in_table();
    }
    let may_be_grid = settings.from.is_none();
    if is_value {
        let is_moves = text.split(|c: char| !c.is_ascii_digit()).any(|n| n > "2")
            && line_form::is_position(text, settings);
        return Some(if may_be_grid && !text.contains('{') && !is_moves {
            Finding::Form(Form::Grids, 0)
        } else {
            Finding::Form(Form::Values, 0)
        });
    }
    if cells::flat_line(text, settings).is_some() {
        return Some(Finding::Form(Form::Lines, index));
    }
    if !line_form::is_position(text, settings) {
        let top = index - empty_rows_above(lines, index);
        let is_grid = may_be_grid
            && matches!(part, GridLine::Row | GridLine::Frame)
            && grid_follows(lines, top, Wait::Yes, settings);
        return if is_grid { Some(Finding::Form(Form::Grids, 0)) } else { in_table() };
    }
    match part {
        // `1234567` is moves or labels. A program that means moves would not indent them, and may
        // be waiting for the answer.
        GridLine::Labels if may_be_grid => {
            let wait = if text.starts_with(char::is_whitespace) { Wait::Yes } else { Wait::No };
            Some(if grid_follows(lines, index + 1, wait, settings) {
                Finding::Form(Form::Grids, 0)
            } else {
                Finding::Open(index + 1)
            })
        }
        GridLine::Row if may_be_grid => Some(digit_rows(lines, index, settings)),
        _ => Some(Finding::Form(Form::Lines, 0)),
    }
}

/// The lines of tabs right above `index`, which recognition has passed over as blank.
fn empty_rows_above(lines: &mut Lines, index: usize) -> usize {
    let is_empty_row = |&above: &usize| lines.peek(above, Wait::No).is_some_and(grids::is_tab_row);
    (0..index).rev().take_while(is_empty_row).count()
}

/// The rows from `index` on, up to the first line that is no part of a picture.
fn grid_rows(lines: &mut Lines, index: usize, wait: Wait) -> Vec<String> {
    let mut rows = Vec::new();
    for index in index..index + GRID_EVIDENCE {
        let Some(line) = lines.peek(index, wait) else { break };
        match grids::part(line) {
            GridLine::Row => rows.push(line.text.clone()),
            // Dashes may be empty rows.
            GridLine::Frame if !line.text.trim().contains([' ', '|', '+']) => {
                rows.push(line.text.clone());
            }
            GridLine::Other if !line.is_blank() => break,
            _ => {}
        }
        if wait == Wait::Yes && rows.len() >= FEWEST_ROWS - 1 {
            break;
        }
    }
    rows
}

/// Whether the rows of a grid begin at `index`: enough that they are not just bad move strings.
fn grid_follows(lines: &mut Lines, index: usize, wait: Wait, settings: Settings) -> bool {
    let rows = grid_rows(lines, index, wait);
    let drawn = |row: &String| !row.chars().all(|c| c.is_alphanumeric() || c.is_whitespace());
    rows.iter().any(|row| !line_form::is_position(row, settings))
        && (rows.len() >= FEWEST_ROWS - 1 || rows.len() > 1 && rows.iter().all(drawn))
}

/// The form of an input that begins with legal moves such as `1221`, which may be a full row.
fn digit_rows(lines: &mut Lines, index: usize, settings: Settings) -> Finding {
    let row_at = |index| {
        let line = lines.peek(index, Wait::No)?;
        (grids::part(line) == GridLine::Row).then(|| line.text.clone())
    };
    let rows = (index..).map_while(row_at).collect_vec();
    let end = index + rows.len();
    let alone =
        lines.peek(end, Wait::No).is_none_or(|next| !line_form::is_position(&next.text, settings));
    if !alone || Game::from_grid(&rows.join("\n"), settings.to_move).is_err() {
        Finding::Form(Form::Lines, 0)
    } else if rows.iter().all(|row| line_form::is_position(row, settings)) {
        Finding::GridOrMoves(end)
    } else {
        Finding::Form(Form::Grids, 0)
    }
}
