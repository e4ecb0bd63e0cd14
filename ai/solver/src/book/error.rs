//! Why a book is refused.

use connect4_rules::{Color, Game, Position, Size};

use crate::Score;

/// The latest version of the format.
pub const VERSION: u32 = 2;
/// The most that the plain full plies of a new book may take.
pub const MAX_BYTES: usize = 1 << 30;

/// Why bytes are not a usable [`Book`](crate::Book), or why a book cannot be begun.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The magic number is missing.
    #[error("this is not a connect4 opening book")]
    NotABook,
    /// The format has this version, which a later release wrote.
    #[error(
        "the book has the newer format version {0}, and this release reads up to version {VERSION}"
    )]
    Newer(u32),
    /// The bytes end early.
    #[error("the book is truncated")]
    Truncated,
    /// The checksum or the structure is wrong.
    #[error("the book is corrupt")]
    Corrupt,
    /// The board has fewer cells than the discs asked for.
    #[error("a {0} board holds only {cells} discs", cells = .0.area())]
    TooManyDiscs(Size),
    /// The plies asked for hold too many positions.
    #[error("that book would take more than {} MB: ask for fewer plies", MAX_BYTES >> 20)]
    TooLarge,
}

/// Why scores do not make a sound [`Book`](crate::Book).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BookScoreError {
    /// A position is on a board of another size.
    #[error("the position is on a {found} board, but the book is for {expected}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the book's board.
        expected: Size,
        /// The size of the position's board.
        found: Size,
    },
    /// No play from the position could give the score.
    #[error("{} cannot score {score}", name(position))]
    #[non_exhaustive]
    Impossible {
        /// The position.
        position: Position,
        /// The score given for it.
        score: Score,
    },
    /// A position, or it and its mirror image, were given two scores.
    #[error(
        "contradiction: {} scores {second}, but it or its mirror image scored {first} before",
        name(position)
    )]
    #[non_exhaustive]
    Contradiction {
        /// The position.
        position: Position,
        /// The earlier score.
        first: Score,
        /// The later score.
        second: Score,
    },
    /// A score does not follow from those of the positions one move on.
    #[error(
        "contradiction: {} scores {score}, but its best move scores {best_move}",
        name(position)
    )]
    #[non_exhaustive]
    Inconsistent {
        /// The position.
        position: Position,
        /// Its score.
        score: Score,
        /// The highest score known for one of its moves.
        best_move: Score,
    },
    /// A book holds another score than the true one.
    #[error("{} scores {score}, but the book says {held}", name(position))]
    #[non_exhaustive]
    Wrong {
        /// The position.
        position: Position,
        /// Its true score.
        score: Score,
        /// Its score in the book.
        held: Score,
    },
    /// Positions of a full ply have no score.
    #[error("there is a gap: scores are missing for {} ({count} in all)", name(first))]
    #[non_exhaustive]
    Gaps {
        /// The number of such positions, mirror images counted once.
        count: usize,
        /// One of them.
        first: Position,
    },
}

impl BookScoreError {
    pub(super) fn refuse_gaps(mut missing: impl Iterator<Item = Position>) -> Result<(), Self> {
        missing.next().map_or(Ok(()), |first| Err(Self::Gaps { count: 1 + missing.count(), first }))
    }

    pub(super) fn refuse_impossible(position: &Position, score: Score) -> Result<(), Self> {
        let size = position.size();
        // Nobody wins before the first player has enough discs for a line.
        let win =
            |plies| Score::win_after(size, position.move_count() + plies).min(Score::highest(size));
        let possible = if position.can_win_next() { win(0)..=win(0) } else { -win(1)..=win(2) };
        if possible.contains(&score) {
            Ok(())
        } else {
            Err(Self::Impossible { position: *position, score })
        }
    }
}

/// The position in a notation that can be read back.
fn name(position: &Position) -> String {
    let to_move = Color::ALL[position.move_count() % 2];
    let game = Game::from_position(position, to_move);
    game.find_move_order().unwrap_or(game).to_string()
}
