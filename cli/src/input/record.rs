//! What a reader makes of one position.

use connect4_ai::Score;
use connect4_rules::Game;

/// One position of the input, or the reason why it was refused.
#[derive(Clone, Debug)]
pub struct Record {
    /// The line on which it begins, or the number of its argument, counted from 1.
    pub line: u64,
    /// The game, which may have ended. It is [set up](Game::is_set_up) if no move order is known.
    pub game: Result<Game, Refusal>,
    /// The position as the first field of an answer: `44533`, `start` or a one-line grid, and
    /// under `--from pons` the line as it came. It holds no space and nothing unprintable.
    pub position: String,
    /// The score that a scored line gives it.
    pub score: Option<Score>,
    /// Something to tell the user through `exit::warn`, although the position is answered.
    pub notice: Option<String>,
}

/// Why a position was refused: the place, the cause and, where there is one, the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(super) String);
