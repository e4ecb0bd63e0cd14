//! The coach's advice for the side to move.

use connect4_rules::Size;
use connect4_session::{ColumnNumber, FROM_ZERO, Hint, HintStage, MarkAnswer};
use serde::Serialize;

/// A move to suggest, and what the coach says about it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintAnswer {
    /// The move.
    column: ColumnNumber<FROM_ZERO>,
    /// The exact score of the move, if it is proved.
    score: Option<i8>,
    /// What to look for, in words that do not give the move away.
    idea: String,
    /// The move and the reason for it, in words.
    explanation: String,
    /// The kind of reason, such as `double_threat`, if one is proved.
    reason: Option<&'static str>,
    /// What the reason points at.
    marks: Vec<MarkAnswer<FROM_ZERO>>,
}

impl HintAnswer {
    pub fn new(hint: &Hint, size: Size) -> HintAnswer {
        HintAnswer {
            column: ColumnNumber::of(size, hint.choice.chosen()),
            score: hint.choice.score().map(|score| score.value()),
            idea: hint.text(HintStage::Idea).to_string(),
            explanation: hint.text(HintStage::Column).to_string(),
            reason: hint.comment.reason.as_ref().ok().map(|reason| reason.kind().name()),
            marks: hint.comment.marks().answers(),
        }
    }
}
