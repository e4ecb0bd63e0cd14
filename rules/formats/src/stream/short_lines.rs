//! Runs of short lines such as `4`, `d1` or `3 1`, which may be one game or a position each.

use connect4_formats_core::{
    context::Context,
    error::{Error, ErrorKind, Note, NoteKind},
    move_list::{
        MoveList,
        fields::{MAX_FIELDS, Unnamed},
        is_cell,
    },
    options::{Format, Remedy},
    plain::is_digits,
    reading::Read,
};
use connect4_rules::GridLine;
use itertools::Itertools;

use super::{move_lines, parts};
use crate::lines::{Lines, TextLine, Wait};

/// The fewest lines that may be taken for a game without being named as one.
const MIN_LINES: usize = 4;

pub enum ShortLines {
    /// This many lines are one game.
    Game(Read, usize),
    /// The lines are a position each, and together they are also a legal game.
    Doubt,
}

/// The fields of `line`, if it is short enough to be one move or one turn.
fn fields(line: &TextLine, context: &Context) -> Option<Vec<String>> {
    if line.text.matches(['[', '{', '(']).count() > 1
        || line.text.contains('[') && !line.text.contains(']')
    {
        return None;
    }
    let text = line.text.trim_start();
    let text = text.strip_prefix("- ").or(text.strip_prefix("* ")).unwrap_or(text);
    let pieces = text.split(|c: char| c.is_whitespace() || ",;|()[]{}\"'".contains(c));
    let fields =
        pieces.filter(|field| !field.is_empty()).take(200).map(str::to_owned).collect_vec();
    if context.options.is_one_game {
        let is_moves =
            |field: &String| field.bytes().all(|byte| byte.is_ascii_digit()) || field.len() <= 2;
        return fields.iter().all(is_moves).then_some(fields).filter(|fields| !fields.is_empty());
    }
    let is_short = |field: &String| match field.parse::<i32>() {
        Ok(_) => field.len() <= 2 || fields.len() > 1,
        Err(_) => {
            field.len() == 1 || field.len() <= 3 && is_digits(&field[field.ceil_char_boundary(1)..])
        }
    };
    ((1..=MAX_FIELDS).contains(&fields.len()) && fields.iter().all(is_short)).then_some(fields)
}

/// Decides about the run of short lines that begins at `index`.
pub fn find(lines: &mut Lines, index: usize, context: &Context) -> Option<ShortLines> {
    let is_forced = context.options.is_one_game;
    let first = lines.peek(index, Wait::No)?;
    if context.options.format.is_some() && !is_forced || fields(first, context).is_none() {
        return None;
    }
    // A line that is a position by itself may come from a program that waits for the answer.
    let is_one_word = !first.text.trim().contains([' ', ',', ';', '\t']);
    let may_wait = is_forced || !is_one_word && !move_lines::is_position(&first.text, context);
    let wait = if may_wait { lines.wait_unless_typed() } else { Wait::No };
    let (mut texts, mut records, mut end) = (Vec::new(), Vec::new(), index);
    while let Some(line) = lines.peek(end, wait) {
        if line.is_blank() && records.len() >= MIN_LINES && end - index < 2 * records.len() - 1 {
            break;
        } else if !parts::is_skipped(line) {
            let Some(record) = fields(line, context) else { break };
            texts.push(line.text.clone());
            records.push(record);
        }
        end += 1;
    }
    let is_followed_by_more = lines.peek(end, Wait::No).is_some_and(|next| {
        !next.is_blank()
            && (parts::part(next) != GridLine::Other
                || move_lines::is_position(&next.text, context))
    });
    if is_followed_by_more {
        return None;
    }
    let Some(unnamed) = Unnamed::find(&records, context) else {
        let cause = "these lines seem to list the discs of one board, in no order of play, but they may be a position each";
        let error = Error::new(ErrorKind::Ambiguous, cause).with(Remedy::Format(Format::Moves));
        return are_discs(&records).then(|| ShortLines::Game(Err(error), end - index));
    };
    let is_certain = unnamed.is_certain(context);
    let are_cells = unnamed.steps.iter().all(|step| is_cell(&step.column));
    let game = MoveList::read_one(unnamed.steps, context);
    let are_positions = texts.iter().all(|text| move_lines::is_clear_position(text, context));
    if is_certain || are_cells && !are_positions {
        return Some(ShortLines::Game(game, end - index));
    } else if records.len() < MIN_LINES || are_answers(&texts, &records, context) {
        return None;
    }
    let game = game.ok()?;
    if are_positions {
        // A move a line is noted as it is read, since such lines may also come one by one.
        return (records[0].len() > 1).then_some(ShortLines::Doubt);
    }
    let note = Note::new(
        NoteKind::OneGameOrMany,
        "these lines are read as the moves of one game, but they may be a position each",
    );
    let note = note.with(Remedy::Format(Format::Moves));
    Some(ShortLines::Game(Ok(game.noting([note])), end - index))
}

/// Whether each record is two coordinates and one of two players, who have about as many each.
fn are_discs(records: &[Vec<String>]) -> bool {
    let is_player = |field: usize| {
        let counts = records.iter().map(|record| &record[field]).counts();
        counts
            .into_values()
            .collect_tuple()
            .is_some_and(|(one, other): (usize, usize)| one.abs_diff(other) <= 1)
    };
    records.len() >= 6
        && records.iter().all(|record| record.len() == 3)
        && records.iter().all_unique()
        && (0..3).any(is_player)
}

/// Whether the lines are more likely what `solve` or `best` writes for positions of one move.
fn are_answers(texts: &[String], records: &[Vec<String>], context: &Context) -> bool {
    let scored = context.read_as(Format::Scored);
    let is_answer = |text: &String| {
        text.trim().matches(' ').count() == 1
            && text.ends_with(|c: char| c.is_ascii_digit())
            && move_lines::is_position(text, &scored)
    };
    let has_draws = records.iter().any(|record| record.last().is_some_and(|last| last == "0"));
    texts.iter().all(is_answer)
        && (has_draws || records.iter().map(|record| &record[0]).all_unique())
}
