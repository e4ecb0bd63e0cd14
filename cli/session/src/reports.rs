//! The dialogue's longer answers, in sentences that read well aloud.

use std::io::{self, Write};

use connect4_ai::Review;
use connect4_board::Cell;
use connect4_rules::{Color, Game, Outcome};
use connect4_session::review::wording;
use itertools::Itertools;

use crate::{
    commands::play::{forecasts::Forecasts, phrases, session::Session},
    words,
};

/// How the game ended, and the tally.
pub fn result(out: &mut impl Write, session: &Session) -> io::Result<()> {
    let Some(outcome) = session.outcome() else { return Ok(()) };
    if let Some(notice) = session.forfeit_notice() {
        writeln!(out, "{notice}")?;
    }
    writeln!(out, "{}.", words::ending(outcome))?;
    let [red, yellow] = Color::ALL.map(|color| session.tally(Outcome::Win(color)));
    writeln!(out, "Tally: Red {red}, Yellow {yellow}, drawn {}.", session.tally(Outcome::Draw))
}

pub fn discs(out: &mut impl Write, game: &Game) -> io::Result<()> {
    for column in game.size().columns() {
        let mut discs =
            game.size().rows().map_while(|row| game.board().get(Cell::new(column, row)));
        match discs.join(", ").to_lowercase().as_str() {
            "" => writeln!(out, "Column {column} is empty.")?,
            discs => writeln!(out, "Column {column}, from the bottom: {discs}.")?,
        }
    }
    Ok(())
}

pub fn forecasts(out: &mut impl Write, forecasts: &Forecasts) -> io::Result<()> {
    for column in forecasts.position.legal_moves() {
        let verdict =
            forecasts.verdict(column).map_or("not solved".to_owned(), |it| it.to_string());
        let moves = forecasts.moves_to_win(column).map(|moves| words::count(moves, "move"));
        let moves = moves.map_or_else(String::new, |moves| format!(" in {moves}"));
        let best = if forecasts.is_best(column) { " (best)" } else { "" };
        writeln!(out, "Column {column}: {verdict}{moves}{best}.")?;
    }
    Ok(())
}

pub fn review(out: &mut impl Write, review: &Review) -> io::Result<()> {
    if review.moves().is_empty() {
        return writeln!(out, "{}", phrases::NOTHING_TO_REVIEW);
    }
    for judged in review.moves() {
        let (number, side, column) = (judged.number(), judged.color(), judged.column());
        let (judgement, outlook) = (judged.judgement(), wording::outlook(judged));
        writeln!(out, "Move {number}, {side} in column {column}: {judgement}. {outlook}.")?;
        wording::explanation(judged)
            .iter()
            .try_for_each(|sentence| writeln!(out, "  {sentence}"))?;
    }
    writeln!(out, "{}", wording::turning_point(review))?;
    Color::ALL.into_iter().try_for_each(|side| writeln!(out, "{}", wording::accuracy(review, side)))
}
