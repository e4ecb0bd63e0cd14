//! One scale for estimates and for proved wins and losses.

use connect4_rules::Size;
use connect4_solver::Score;

/// The worth of a position to the side to move.
pub type Value = i16;

/// No estimate is further from 0 than this, so even with a bonus it stays below a proved win.
pub const MAX_ESTIMATE: Value = 10_000;
/// A win is worth this plus its score.
const PROVED: Value = 20_000;
/// Beyond every value.
pub const INFINITE: Value = 30_000;

/// The value of a win with the disc that follows `discs` discs.
pub fn win_after(size: Size, discs: usize) -> Value {
    PROVED + Value::from(Score::win_after(size, discs).value())
}

/// The score of a proved win or loss.
pub fn score(value: Value) -> Option<Score> {
    (value.abs() > PROVED).then(|| Score::new((value - PROVED * value.signum()) as i8))
}

/// Adds `bonus` to an estimate, and leaves a proved value as it is.
pub const fn shift_estimate(value: Value, bonus: Value) -> Value {
    if value.abs() >= PROVED { value } else { value + bonus }
}
