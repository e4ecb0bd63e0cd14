//! One scale for estimates and for proved wins and losses.

use crate::Score;

/// The worth of a position to the side to move.
pub(crate) type Value = i16;

/// No estimate is further from 0 than this, so even with a bonus it stays below [`PROVED`].
pub(super) const MAX_ESTIMATE: Value = 10_000;
/// A win is worth this plus its score.
const PROVED: Value = 20_000;
pub(super) const INFINITE: Value = 30_000;

/// The value of a win with this score.
pub(super) fn win(score: Score) -> Value {
    PROVED + Value::from(score.value())
}

/// The score of a proved win or loss.
pub(super) fn score(value: Value) -> Option<Score> {
    (value.abs() > PROVED).then(|| Score::new((value - PROVED * value.signum()) as i8))
}

/// Adds `bonus` to an estimate, and leaves a proved value as it is.
pub(super) const fn shift_estimate(value: Value, bonus: Value) -> Value {
    if value.abs() >= PROVED { value } else { value + bonus }
}
