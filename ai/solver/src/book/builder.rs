//! Making a book from the scores of its deepest full ply.

use std::{collections::HashMap, fmt};

use connect4_rules::{Position, Size};

use super::{
    Book, BookError, BookScoreError, Walk,
    format::{self, canonical, decode_score, encode_score},
    move_scores,
};
use crate::Score;

/// Makes a [`Book`] from the scores of one ply, and derives the shallower plies from them.
///
/// It does not search: the scores may come from any threads or machines, in any order.
///
/// ```
/// use connect4_solver::{BookBuilder, Position, Score, Solver};
///
/// let (size, solver) = ("4x4".parse()?, Solver::new());
/// let mut builder = BookBuilder::new(size, 3)?;
/// for position in builder.positions() {
///     builder.insert(&position, solver.score(&position))?;
/// }
/// let book = builder.build()?;
/// assert_eq!(book.score(&Position::new(size)), Some(Score::DRAW));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct BookBuilder {
    /// Knows the slots, and holds no score.
    blank: Book,
    /// The same bytes, with the scores so far.
    bytes: Vec<u8>,
    deeper: HashMap<Position, Score>,
}

impl BookBuilder {
    /// Begins a book of every position of up to `ply` discs.
    ///
    /// # Errors
    /// If the board has fewer cells than that, or the book would take more than 1 GB.
    pub fn new(size: Size, ply: usize) -> Result<BookBuilder, BookError> {
        let bytes = format::blank(size, ply)?;
        let blank = Book::trusted(bytes.clone().into());
        Ok(BookBuilder { blank, bytes, deeper: HashMap::new() })
    }

    /// The positions that need a score, whether or not they have one by now: those of the deepest
    /// full ply, once up to mirror, in an order that lets a solver reuse its table.
    pub fn positions(&self) -> impl Iterator<Item = Position> + Send + use<> {
        let ply = self.blank.full_plies().end - 1;
        Walk::new(&self.blank).filter(move |position| position.move_count() == ply)
    }

    /// Gives the exact score of `position` and of its mirror image. A position may come twice. A
    /// shallower one is checked against the derived score; a deeper one is added to the book.
    ///
    /// # Errors
    /// If the board has another size, or the score is impossible or contradicts an earlier one.
    /// The builder is then unchanged.
    pub fn insert(&mut self, position: &Position, score: Score) -> Result<(), BookScoreError> {
        check_entry(&self.blank, position, score)?;
        match (self.score(position), self.blank.slot(position)) {
            (Some(first), _) if first != score => {
                let position = *position;
                return Err(BookScoreError::Contradiction { position, first, second: score });
            }
            _ if position.is_full() => {}
            (_, Some(slot)) => self.bytes[slot] = encode_score(score.value()),
            (_, None) => _ = self.deeper.insert(canonical(position), score),
        }
        Ok(())
    }

    /// Derives the shallower plies and completes the book.
    ///
    /// # Errors
    /// If one of the [`positions`](BookBuilder::positions) has no score, or a given score does not
    /// follow from those one move on.
    pub fn build(mut self) -> Result<Book, BookScoreError> {
        BookScoreError::refuse_gaps(self.positions().filter(|at| self.score(at).is_none()))?;
        // The walk gives a position only after all those that its moves lead to.
        for position in Walk::new(&self.blank) {
            if self.score(&position).is_none() {
                let moves = move_scores(&position, |next| self.score(next));
                let best = moves.filter_map(|(_, score)| score).max();
                self.insert(&position, best.expect("an unfinished position has a move"))?;
            }
        }
        let book = self.blank.rewritten(self.bytes, self.deeper.into_iter());
        book.check().map(|()| book)
    }

    fn score(&self, position: &Position) -> Option<Score> {
        match self.blank.slot(position) {
            Some(slot) => decode_score(self.bytes[slot]).map(Score::new),
            None => self.deeper.get(&canonical(position)).copied(),
        }
    }
}

impl fmt::Debug for BookBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BookBuilder").field(&self.blank).finish_non_exhaustive()
    }
}

/// Whether `book` could hold this score for this position.
pub(super) fn check_entry(
    book: &Book,
    position: &Position,
    score: Score,
) -> Result<(), BookScoreError> {
    let (expected, found) = (book.size(), position.size());
    if expected != found {
        return Err(BookScoreError::WrongSize { expected, found });
    }
    BookScoreError::refuse_impossible(position, score)
}
