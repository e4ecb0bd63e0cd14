//! The piped answer: `44533 2`, or `44533 -4 -2 2 2 -2 -2 -2`.

use std::fmt::Write;

use super::scores::{Scores, UNPLAYABLE};
use crate::batch::Question;

pub fn answer(question: &Question, scores: &Scores) -> String {
    let mut line = String::with_capacity(question.position.len() + 4 * scores.columns.len() + 5);
    line.push_str(&question.position);
    for field in scores.fields() {
        // Writing to a string cannot fail.
        let _ = match field {
            Some(bounds) => write!(line, " {bounds}"),
            None => write!(line, " {UNPLAYABLE}"),
        };
    }
    line + "\n"
}

/// The scores of `line`, if it answers `question`.
pub fn read_back(question: &Question, line: &str) -> Option<Vec<Option<i16>>> {
    let fields = line.strip_prefix(&question.position)?.strip_prefix(' ')?.split(' ');
    fields
        .map(|field| if field.contains("..") { Some(None) } else { field.parse().ok().map(Some) })
        .collect()
}
