//! The answer on a terminal: the board, and words.

use std::time::Duration;

use connect4_ai::Verdict;
use connect4_rules::{Color, Position};
use itertools::Itertools;

use super::scores::{Bounds, Scores, Wanted};
use crate::{
    batch::{Question, Share},
    words,
};

/// The best line is an extra, and must not hold up a score that the book knew at once.
const BEST_LINE_TIME: Duration = Duration::from_secs(2);

pub fn answer(question: &Question, scores: &Scores, wanted: Wanted, share: &mut Share) -> String {
    let Some(position) = question.game.position() else { return question.to_words("") };
    let describe = |bounds| describe(bounds, &position, question.game.to_move(), wanted.weak);
    let mut text = format!("{} (score {}).\n", describe(scores.position), scores.position);
    if wanted.columns {
        text += &column_table(scores, describe);
    } else if !wanted.weak && scores.are_exact() {
        text += &best_line(&position, share);
    }
    question.to_words(&text)
}

fn describe(bounds: Bounds, position: &Position, to_move: Color, weak: bool) -> String {
    let waiting = to_move.opponent();
    match (bounds.lower.verdict(), bounds.upper.verdict()) {
        (Verdict::Loss, Verdict::Win) => "Not solved in time".to_owned(),
        (Verdict::Draw, Verdict::Win) => format!("{to_move} can at least draw"),
        (Verdict::Loss, Verdict::Draw) => format!("{waiting} can at least draw"),
        (Verdict::Win, _) if weak || bounds.score().is_none() => format!("{to_move} wins"),
        (Verdict::Loss, _) if weak || bounds.score().is_none() => format!("{waiting} wins"),
        _ => words::forecast(bounds.lower, position, to_move),
    }
}

fn column_table(scores: &Scores, describe: impl Fn(Bounds) -> String) -> String {
    let best = scores.best_columns().map(|column| column.number()).collect_vec();
    let rows = (1..).zip(&scores.columns).map(|(number, bounds)| match *bounds {
        Some(bounds) => {
            let mark = if best.contains(&number) { "  <- best" } else { "" };
            format!("{number:>6} {bounds:>8}  {}{mark}\n", describe(bounds))
        }
        None => format!("{number:>6} {:>8}  Full\n", ""),
    });
    format!("\nColumn    Score\n{}", rows.format(""))
}

fn best_line(position: &Position, share: &mut Share) -> String {
    let line = share.search(Some(BEST_LINE_TIME), |solver, limits| {
        let line = solver.best_line(position, limits);
        let is_complete = line.is_complete();
        (line, is_complete)
    });
    if line.moves().is_empty() {
        return String::new();
    }
    let moves = line.moves().iter().map(|column| column.number()).format(" ");
    format!("Best line: {moves}{}\n", if line.is_complete() { "" } else { " ..." })
}
