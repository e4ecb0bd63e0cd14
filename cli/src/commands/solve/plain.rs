//! The piped answer: `44533 2`, or `44533 -4 -2 2 2 -2 -2 -2`.

use std::fmt::Write;

use connect4_session::scores::{Scores, UNPLAYABLE};

use super::Values;
use crate::batch::Question;

pub fn answer(question: &Question, scores: &Scores) -> String {
    let mut line =
        String::with_capacity(question.position.len() + 4 * question.game.size().width() + 5);
    line.push_str(&question.first_field());
    for solution in scores.solutions() {
        // Writing to a string cannot fail.
        let _ = match solution {
            Some(solution) => write!(line, " {solution}"),
            None => write!(line, " {UNPLAYABLE}"),
        };
    }
    line + "\n"
}

/// The scores of `line`, if it answers `question`.
pub fn read_back(question: &Question, line: &str) -> Option<Values> {
    let fields = line.strip_prefix(&*question.first_field())?.strip_prefix(' ')?.split(' ');
    fields
        .map(|field| if field.contains("..") { Some(None) } else { field.parse().ok().map(Some) })
        .collect()
}
