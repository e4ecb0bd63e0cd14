//! Telling the form of an input from its first lines.

use connect4_formats_core::{
    board::{cells, picture},
    context::Context,
    error::{Error, ErrorKind},
    move_list::sentences::{self, Sentence},
    options::{Format, Remedy},
    statement::keys,
    structured,
};
use connect4_rules::{Game, GridLine};
use itertools::Itertools;

use super::{
    move_lines,
    parts::{self, MIN_ROWS, is_skipped, part},
    short_lines::{self, ShortLines},
};
use crate::{
    lines::{Lines, TextLine, Wait},
    saved_game::SavedGame,
    table::Table,
};

/// Lines enough to hold the first rows of a picture, with rules and blank lines between them.
const PICTURE_EVIDENCE: usize = 16;

#[derive(Debug)]
pub enum Form {
    /// One position a line.
    Lines,
    /// JSON or other values, of one line or several.
    Values,
    /// Pictures and arrays, with any text between them.
    Boards,
    Table(Box<Table>),
    /// Games that each take a run of short lines.
    ShortLines,
    /// A sentence for each move.
    Log,
}

/// What the first lines show.
#[derive(Debug)]
pub enum Finding {
    /// The form, which begins after this many lines of title and header.
    Form(Form, usize),
    /// The lines are a position each, but they may also be one game.
    DoubtfulLines,
    /// Nothing yet. This many lines are to be read as lines, and then the question is asked again.
    Open(usize),
    /// This many lines are refused together.
    Refused(Error, usize),
}

pub fn recognize(lines: &mut Lines, context: &Context) -> Finding {
    match context.options.format {
        Some(Format::Grid) => return Finding::Form(Form::Boards, 0),
        Some(Format::Json) => return Finding::Form(Form::Values, 0),
        _ => {}
    }
    // A title may give the size that the lines under it need.
    let mut context = context.clone();
    let (mut index, mut wait) = (0, Wait::Yes);
    let mut text: Vec<TextLine> = Vec::new();
    while let Some(line) = lines.peek(index, wait).cloned() {
        if line.is_cut && !parts::is_value(&line) || SavedGame::begins_with(&line.text) {
            break;
        }
        if !is_skipped(&line) || may_be_table_row(&line) {
            if let Some(finding) = by_line(lines, index, &line, &text, &context) {
                return finding;
            }
            // This may be a title, or a bad line whose sender should hear of it at once.
            let is_one_word = !line.text.trim().contains([' ', ',', ';', '\t']);
            wait = match part(&line) {
                GridLine::Other if is_one_word => Wait::No,
                GridLine::Other => lines.wait_unless_typed(),
                _ => Wait::Yes,
            };
            if part(&line) != GridLine::Frame && !line.is_comment() {
                text.push(line.clone());
            }
        }
        context.add(
            keys::in_line(&line.text)
                .into_iter()
                .filter(|statement| statement.is_about_the_rules())
                .collect(),
        );
        index += 1;
    }
    without_positions(&text, index, &context).unwrap_or(Finding::Open(index.max(1)))
}

/// Whether a line that looks like a comment may be a header such as `#,moves` or a row such as `#1,44`.
pub fn may_be_table_row(line: &TextLine) -> bool {
    let rest = line.text.trim_start().strip_prefix('#');
    rest.is_some_and(|rest| {
        rest.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with([',', ';', '\t'])
    })
}

/// What the line at `index` shows, if anything. `above` are the lines before it that showed nothing.
fn by_line(
    lines: &mut Lines,
    index: usize,
    line: &TextLine,
    above: &[TextLine],
    context: &Context,
) -> Option<Finding> {
    let (text, options) = (line.text.as_str(), context.options);
    let may_be_board = options.is_form_open();
    let boards = Some(Finding::Form(Form::Boards, 0));
    let is_value = parts::is_value(line);
    if !is_value && let Some((table, more)) = Table::under_header(line, lines, index + 1, context) {
        // `Board:` may head a picture.
        if table.has_one_column() && may_be_board && board_is_near(lines, index + 1, context) {
            return boards;
        } else if table.has_one_column()
            && lines
                .peek(index + 1, Wait::No)
                .is_some_and(|next| next.text.trim_start().starts_with("- "))
        {
            // `moves:` may also head a list with bullets.
            return None;
        }
        return Some(Finding::Form(Form::Table(Box::new(table)), index + 1 + more));
    }
    let in_table =
        |lines: &mut Lines| Table::around_row(line, above.last(), lines, index + 1, context);
    let table = |table: Table| {
        // The rows begin under the header, even those that look like comments.
        let header = above.last().filter(|_| table.has_header());
        let skipped = header.map_or(0, |header| (line.number - header.number - 1) as usize);
        Finding::Form(Form::Table(Box::new(table)), index - skipped)
    };
    if options.format == Some(Format::Csv) || line.is_comment() && may_be_table_row(line) {
        return in_table(lines).map(table);
    }
    if may_be_board && !is_value {
        parts::mark_rows(lines, index, context);
    }
    let part = lines.peek(index, Wait::No).map_or(GridLine::Other, part);
    if part == GridLine::Other || !may_be_board || !picture_follows(lines, index, Wait::No, context)
    {
        if !above.is_empty()
            && !is_value
            && let Some(found) = in_table(lines).filter(Table::has_header)
        {
            return Some(table(found));
        }
        match short_lines::find(lines, index, context) {
            Some(ShortLines::Game(..)) => return Some(Finding::Form(Form::ShortLines, index)),
            Some(ShortLines::Doubt) => return Some(Finding::DoubtfulLines),
            None => {}
        }
    }
    if is_value {
        let is_moves = text.split(|c: char| !c.is_ascii_digit()).any(|number| number > "2")
            && move_lines::is_position(text, context);
        let is_object = text.contains('{') && text.contains(':') || text.trim() == "{";
        let is_list_of_moves =
            is_moves && !parts::is_board_value(line) && !board_is_near(lines, index + 1, context);
        let has_titles = !above.is_empty() && !is_object;
        return if may_be_board && (!is_object && !is_list_of_moves || has_titles && !is_moves) {
            boards
        } else {
            Some(Finding::Form(Form::Values, 0))
        };
    }
    if cells::flat_line(text, context).is_some() {
        return Some(Finding::Form(Form::Lines, index));
    }
    // `1.4` is a move with its number only if `2.` follows.
    let is_numbered_game = |next: &TextLine| {
        next.text.starts_with('2')
            && move_lines::is_position(&format!("{text} {}", next.text), context)
    };
    if text.starts_with("1.") && lines.peek(index + 1, Wait::No).is_some_and(is_numbered_game) {
        return Some(Finding::Form(Form::Lines, 0));
    }
    if !move_lines::is_position(move_lines::without_label(text), context) {
        let top = index - empty_rows_above(lines, index);
        let is_picture = may_be_board
            && matches!(part, GridLine::Row | GridLine::Frame)
            && picture_follows(lines, top, Wait::Yes, context);
        return if is_picture { boards } else { in_table(lines).map(table) };
    }
    match part {
        // `1234567` is moves or labels. A program that means moves would not indent them, and may
        // be waiting for the answer.
        GridLine::Labels if may_be_board => {
            let wait = if text.starts_with(char::is_whitespace) { Wait::Yes } else { Wait::No };
            parts::mark_rows(lines, index + 1, context);
            if picture_follows(lines, index + 1, wait, context)
                || board_is_near(lines, index + 1, context)
            {
                return boards;
            }
            Some(among_text(lines, context).unwrap_or(Finding::Open(index + 1)))
        }
        GridLine::Row if may_be_board => Some(digit_rows(lines, index, context)),
        _ if may_be_board && board_is_near(lines, index + 1, context) => boards,
        _ => Some(among_text(lines, context).unwrap_or(Finding::Form(Form::Lines, 0))),
    }
}

/// The finding for an input whose only positions are labels or single moves, among other text.
/// They are most likely parts of one position that is drawn or told in a way that we do not know.
fn among_text(lines: &mut Lines, context: &Context) -> Option<Finding> {
    let (mut text, mut count, mut has_labels) = (Vec::new(), 0, false);
    while let Some(line) = lines.peek(count, Wait::No) {
        let moves = move_lines::without_label(&line.text);
        if line.is_cut {
            return None;
        } else if is_skipped(line) {
        } else if !move_lines::is_position(moves, context) {
            text.push(line.clone());
        } else if moves.trim().len() > 1 && part(line) != GridLine::Labels {
            return None;
        }
        has_labels |= part(line) == GridLine::Labels;
        count += 1;
    }
    without_positions(&text, count, context).filter(|_| text.len() >= 3 || has_labels)
}

/// The finding for `count` lines, of which `text` are no position and the others are skipped.
fn without_positions(text: &[TextLine], count: usize, context: &Context) -> Option<Finding> {
    let sentences = text.iter().map(|line| Sentence::new(&line.text, context.size())).collect_vec();
    if sentences::is_log(&sentences) && context.options.format.is_none() {
        return Some(Finding::Form(Form::Log, 0));
    }
    // Bad move strings are each a record, and get a message each.
    let is_bad_moves = |line: &&TextLine| {
        let first = line.text.split_whitespace().next().unwrap_or_default();
        first.len() > 1 && first.bytes().all(|byte| byte.is_ascii_digit())
            || line.text.trim().len() == 1
    };
    let unread = text.iter().filter(|line| !move_lines::is_statement(&line.text)).collect_vec();
    let (first, last) = (unread.first()?, unread.last()?);
    if unread.len() < 2 || unread.iter().all(is_bad_moves) {
        return None;
    }
    let rows = unread
        .iter()
        .filter(|line| part(line) == GridLine::Row || line.text.matches('|').count() >= 2)
        .count();
    let cause = if rows >= 2 {
        "this is no grid that can be read; draw every cell, with x, o and dots".to_owned()
    } else {
        let error = structured::read_text(&first.text, context).err()?;
        format!("there is no position from here to line {}: {}", last.number, error.cause)
    };
    Some(Finding::Refused(Error::syntax(cause).at(first.number), count))
}

/// Whether a picture or an array of several lines begins at `index`, or after a little text.
pub fn board_is_near(lines: &mut Lines, index: usize, context: &Context) -> bool {
    for index in index..index + PICTURE_EVIDENCE {
        parts::mark_rows(lines, index, context);
        let Some(line) = lines.peek(index, Wait::No) else { return false };
        let is_word = line.text.trim().bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_skipped(line) || line.is_comment() {
            continue;
        } else if cells::flat_line(&line.text, context).is_some() || line.text.starts_with('{') {
            return false;
        } else if parts::is_board_value(line) {
            return !move_lines::is_position(&line.text, context);
        } else if part(line) == GridLine::Row {
            let rows = picture_rows(lines, index, Wait::No);
            let is_picture = || {
                !is_word
                    || Game::from_grid_with_connect(
                        &rows.join("\n"),
                        None,
                        context.size().connect(),
                    )
                    .is_ok()
            };
            return rows.len() >= MIN_ROWS
                && picture_follows(lines, index, Wait::No, context)
                && is_picture();
        } else if part(line) == GridLine::Other && parts::is_position_beside_picture(line, context)
        {
            return false;
        }
    }
    false
}

/// The lines of tabs right above `index`, which recognition has skipped as blank.
fn empty_rows_above(lines: &mut Lines, index: usize) -> usize {
    let is_empty_row = |&above: &usize| lines.peek(above, Wait::No).is_some_and(parts::is_tab_row);
    (0..index).rev().take_while(is_empty_row).count()
}

/// The rows from `index` on, up to the first line that is no part of a picture.
fn picture_rows(lines: &mut Lines, index: usize, wait: Wait) -> Vec<String> {
    let mut rows = Vec::new();
    for index in index..index + PICTURE_EVIDENCE {
        let Some(line) = lines.peek(index, wait) else { break };
        match part(line) {
            GridLine::Row => rows.push(line.text.clone()),
            // Dashes and underscores may be empty rows.
            GridLine::Frame
                if !line.text.trim().contains([' ', '|', '+']) || line.text.contains("_|_") =>
            {
                rows.push(line.text.clone())
            }
            GridLine::Other if !line.is_blank() => break,
            _ => {}
        }
        if wait == Wait::Yes && rows.len() >= MIN_ROWS - 1 {
            break;
        }
    }
    rows
}

/// Whether the rows of a picture begin at `index`: enough that they are not just bad move strings.
fn picture_follows(lines: &mut Lines, index: usize, wait: Wait, context: &Context) -> bool {
    let rows = picture_rows(lines, index, wait);
    let is_drawn = |row: &String| !row.chars().all(|c| c.is_alphanumeric() || c.is_whitespace());
    rows.iter().any(|row| !move_lines::is_position(row, context))
        && (rows.len() >= MIN_ROWS - 1 || rows.len() > 1 && rows.iter().all(is_drawn))
}

/// The form of an input that begins with legal moves such as `1221`, which may be a full row.
fn digit_rows(lines: &mut Lines, index: usize, context: &Context) -> Finding {
    let row_at = |index| {
        let line = lines.peek(index, Wait::No)?;
        (part(line) == GridLine::Row).then(|| line.text.clone())
    };
    let rows = (index..).map_while(row_at).collect_vec();
    let first = lines.peek(index, Wait::No).map_or(0, |line| line.number);
    let end = index + rows.len();
    let is_alone =
        lines.peek(end, Wait::No).is_none_or(|next| !move_lines::is_position(&next.text, context));
    if !is_alone || picture::read(&rows.join("\n"), context).is_err() {
        Finding::Form(Form::Lines, 0)
    } else if rows.iter().all(|row| move_lines::is_position(row, context)) {
        let cause = "these lines are ambiguous: they may be one full grid, or moves on each line";
        let error = Error::new(ErrorKind::Ambiguous, cause).at(first);
        Finding::Refused(
            error.with(Remedy::Format(Format::Grid)).with(Remedy::Format(Format::Moves)),
            end,
        )
    } else {
        Finding::Form(Form::Boards, 0)
    }
}
