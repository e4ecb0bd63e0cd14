use std::{fmt, ops::Neg};

use connect4_rules::{Game, Outcome, Rules, Size};

use crate::Solvable;

/// The value of a position under perfect play, for the side to move.
///
/// 0 is a draw. A win with the disc that follows `n` discs is `(width * height + 1 - n) / 2`, so
/// a faster win scores higher. A loss is the winner's score negated. In PopOut, where the discs do not count
/// the moves, a win with `n` more moves of the winner's is `101 - n`.
///
/// ```
/// # use connect4_solver::{Position, Score, Size, Verdict};
/// let position = Position::from_moves(Size::STANDARD, "44533")?;
/// let score = Score::new(2);
/// assert_eq!(score.verdict(), Verdict::Win);
/// assert_eq!(score.moves_to_win(&position), Some(18));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score(i8);

/// Win, draw or loss, for the side to move. A better verdict is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// The side to move can force a win.
    Win,
}

impl Score {
    /// The score of a draw.
    pub const DRAW: Score = Score(0);

    /// The score with this value.
    pub const fn new(value: i8) -> Score {
        Score(value)
    }

    /// The score of a win with the disc that follows `discs` discs.
    pub const fn win_after(size: Size, discs: usize) -> Score {
        Score(((size.area() + 1).saturating_sub(discs) / 2) as i8)
    }

    /// The highest score on a board of `size`: a win with the first player's first discs, which
    /// for lines of four is a win with the seventh disc.
    pub const fn highest(size: Size) -> Score {
        Score::win_after(size, 2 * (size.connect() - 1))
    }

    /// The lowest score on a board of `size`: a loss to the earliest win.
    pub const fn lowest(size: Size) -> Score {
        Score(-Score::highest(size).0)
    }

    /// The final score of `game` for the side that would move next, or `None` while it goes on.
    pub fn of_finished(game: &Game) -> Option<Score> {
        Some(match game.outcome()? {
            // A pop can complete the line of the side that would move next.
            Outcome::Win(winner) if game.rules() == Rules::PopOut => {
                let win = game.subject().win_in(0);
                if winner == game.to_move() { win } else { -win }
            }
            Outcome::Win(_) => -Score::win_after(game.size(), game.board().disc_count() - 1),
            Outcome::Draw => Score::DRAW,
        })
    }

    /// The score as a number.
    pub const fn value(self) -> i8 {
        self.0
    }

    /// Win, draw or loss.
    pub const fn verdict(self) -> Verdict {
        match self.0 {
            ..0 => Verdict::Loss,
            0 => Verdict::Draw,
            1.. => Verdict::Win,
        }
    }

    /// The number of moves, of both sides, that perfect play adds to a `position` of this score. For a
    /// draw they fill the board, which tells nothing in PopOut.
    pub fn plies_to_end(self, position: &impl Solvable) -> usize {
        let subject = position.subject();
        match (self.verdict(), self.moves_to_win(&*subject)) {
            (Verdict::Win, Some(moves)) => (2 * moves).saturating_sub(1),
            (_, Some(moves)) => 2 * moves,
            (_, None) => subject.size().area().saturating_sub(subject.ply()),
        }
    }

    /// The number of moves that the winner, whichever side that is, still makes in a `position`
    /// of this score. `None` for a draw.
    pub fn moves_to_win(self, position: &impl Solvable) -> Option<usize> {
        let at_once = match self.verdict() {
            Verdict::Win => position.subject().win_in(1),
            Verdict::Loss => -position.subject().loss_in(1),
            Verdict::Draw => return None,
        };
        Some((at_once.0 as usize + 1).saturating_sub(self.0.unsigned_abs() as usize))
    }
}

/// The same result, seen by the other side.
impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(self.0.saturating_neg())
    }
}

/// Writes the number.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Verdict {
    /// 1 for a win, 0 for a draw, -1 for a loss.
    pub const fn value(self) -> i8 {
        self as i8 - 1
    }
}

/// The same result, seen by the other side.
impl Neg for Verdict {
    type Output = Verdict;

    fn neg(self) -> Verdict {
        Score(-self.value()).verdict()
    }
}

/// Writes `win`, `draw` or `loss`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            Verdict::Win => "win",
        })
    }
}
