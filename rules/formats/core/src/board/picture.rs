//! Boards that are drawn in text.

use std::borrow::Cow;

use connect4_rules::{
    Game, ParseGridError, Size,
    picture::{Legend, Picture, split_connect},
};

use super::{
    cells::{BY_ROWS, Layout, Sequence},
    refusal, side,
};
use crate::{
    context::Context,
    error::{Note, NoteKind},
    options::Remedy,
    reading::Read,
    statement::{Claim, Statement, Weight, size, turn},
};

/// Reads a picture that has a row on each line.
pub fn read(text: &str, context: &Context) -> Read {
    read_cut(&Picture::cut(text, context.size()).map_err(|error| refusal(&error))?, context)
}

pub fn read_cut(picture: &Picture, context: &Context) -> Read {
    let is_drawn = picture.rows.iter().flatten().any(|cell| cell.parse::<i8>().is_err());
    let mut sequence = if picture.is_top_first {
        Sequence::of_rows(&picture.rows, &[Layout::RowsFromTop])
    } else if (is_drawn || picture.has_labels) && context.options.cell_order.is_none() {
        Sequence::of_rows(&picture.rows, &BY_ROWS)
    } else {
        // Bare numbers are an array that was printed or saved, and its lines may be columns.
        Sequence::of_matrix(&picture.rows, context)
    }?;
    sequence.has_labels = picture.has_labels;
    let reading = sequence.read(context)?;
    let note = picture.is_size_in_doubt.then(|| {
        let text = format!(
            "the grid is read as {}, but its blank edges may be cells or margins",
            reading.game.size()
        );
        Note::new(NoteKind::Size, text).with(Remedy::Size(None))
    });
    Ok(reading.noting(note))
}

pub fn is_one_line_grid(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|field| field.matches('/').count() >= 2)
}

/// Reads a one-line grid. Any move counters after the side to move are ignored, as in a FEN.
pub fn read_one_line(text: &str, context: &Context) -> Read {
    let (text, own_length) = split_connect(text);
    let mut context = Cow::Borrowed(context);
    if let Some(length) = own_length {
        let (claim, source) = (Claim::LineLength(length), format!("`c{length}`"));
        context.to_mut().statements.push(Statement { claim, weight: Weight::Field, source });
    }
    let context = &*context;
    let mut fields = text.split_whitespace();
    let (rows, stated_side) = (fields.next().unwrap_or_default(), fields.next());
    let has_counters = fields.all(|field| field == "-" || field.parse::<u8>().is_ok());
    let grid = match stated_side {
        Some(side) if has_counters => format!("{rows} {side}"),
        _ => text.to_owned(),
    };
    let connect = context.line_length()?.given.unwrap_or(Size::STANDARD.connect());
    let game = Game::from_grid_with_connect(&grid, context.options.to_move, connect)
        .map_err(|error| refusal(&error))?;
    if stated_side.is_none() && !rows.contains(':') {
        let is_own = !rows.contains(['x', 'X', 'o', 'O']);
        let [red, yellow] = if is_own { ["r", "y"] } else { ["x", "o"] }.map(Some);
        return side::read(*game.board(), &Legend { red, yellow }, is_own, context);
    }
    let legend = Legend { red: Some("r"), yellow: Some("y") };
    let testimony = turn::testimony(&context.statements, &legend, true, game.board().disc_count());
    let mut notes = Vec::from_iter(size::check(&context.statements, context.options, game.size())?);
    match testimony
        .side
        .filter(|&(side, ..)| side != game.to_move() && context.options.to_move.is_none())
    {
        Some((_, Weight::Binding, _)) => {
            return Err(refusal(&ParseGridError::OtherSideToMove(game.to_move())));
        }
        Some((_, Weight::Caption | Weight::Field, source)) => {
            let text = format!(
                "{source} contradicts the grid, which says that {} is to move",
                game.to_move()
            );
            notes.push(Note::new(NoteKind::Statement, text).with(Remedy::ToMove(game.to_move())));
        }
        _ => {}
    }
    Ok(side::with_move_order(game).noting(notes))
}
