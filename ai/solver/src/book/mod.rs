//! Opening books: reading them here, making them in `builder` and `extender`.

mod builder;
mod error;
mod extender;
mod format;
mod walk;

use std::{
    borrow::Cow,
    fmt,
    ops::Range,
    sync::{Arc, LazyLock},
};

pub use builder::BookBuilder;
use connect4_rules::{Column, PlayError, Position, Size};
pub use error::{BookError, BookScoreError};
pub use extender::BookExtender;
use format::Layout;
pub(crate) use format::from_discs;
use walk::Walk;

use crate::Score;

/// Exact scores of opening positions on a board of one size.
///
/// A book holds every position that play reaches in its [full plies](Book::full_plies), and may
/// hold some deeper ones. It is read in place, and clones share its bytes.
///
/// ```
/// use connect4_solver::{Book, Position, Score};
///
/// # let bytes = include_bytes!("../../tests/fixtures/5x4-v1.book").to_vec();
/// let book = Book::from_bytes(bytes)?;
/// let position = Position::from_moves("5x4".parse()?, "1")?;
/// assert_eq!(book.score(&position), Some(Score::new(1)));
/// assert_eq!(book.score(&Position::default()), None); // A board of another size.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Book(Arc<Contents>);

struct Contents {
    bytes: Cow<'static, [u8]>,
    layout: Layout,
}

impl Book {
    /// The 7x6 book that comes with the crate. Its full plies go up to 12 discs.
    pub fn standard() -> Book {
        // A test checks these bytes, so that no program pays for it at start-up.
        static STANDARD: LazyLock<Book> =
            LazyLock::new(|| Book::trusted(include_bytes!("../../7x6.book").into()));
        STANDARD.clone()
    }

    /// The book whose file holds `bytes`: a `Vec<u8>`, or a static slice, which is not copied.
    ///
    /// # Errors
    /// If the bytes are no book, or are truncated, corrupt or of a newer format.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Book, BookError> {
        let bytes = bytes.into();
        let layout = Layout::read_checked(&bytes)?;
        Ok(Book(Arc::new(Contents { bytes, layout })))
    }

    /// For bytes that this crate wrote.
    fn trusted(bytes: Cow<'static, [u8]>) -> Book {
        let layout = Layout::read(&bytes).expect("a book of our own is well formed");
        Book(Arc::new(Contents { bytes, layout }))
    }

    /// The contents of its file. The same scores always give the same bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0.bytes
    }

    /// The size of its board.
    pub fn size(&self) -> Size {
        self.0.layout.size
    }

    /// The numbers of discs at which it holds every position that play reaches, such as `0..13`.
    pub fn full_plies(&self) -> Range<usize> {
        0..self.0.layout.full_plies()
    }

    /// The exact score of `position`, if the book holds it.
    pub fn score(&self, position: &Position) -> Option<Score> {
        self.0.layout.score(self.as_bytes(), position).map(Score::new)
    }

    /// Every position that it holds, with its score. Of two mirror images it gives one.
    pub fn iter(&self) -> impl Iterator<Item = (Position, Score)> {
        self.entries_from(0)
    }

    /// Checks all that needs no search: that the full plies have no gap, and that each score is
    /// possible and agrees with those of the positions one move on.
    ///
    /// # Errors
    /// The first fault found.
    pub fn check(&self) -> Result<(), BookScoreError> {
        let is_plain = !self.0.layout.is_coded();
        if is_plain {
            BookScoreError::refuse_gaps(Walk::new(self).filter(|at| self.score(at).is_none()))?;
        }
        self.iter().try_for_each(|(position, score)| {
            // A damaged book can list a position where no look-up finds it.
            if is_plain || !self.full_plies().contains(&position.move_count()) {
                BookScoreError::refuse_gaps(
                    self.score(&position).is_none().then_some(position).into_iter(),
                )?;
                self.confirm(&position, score)?;
            }
            BookScoreError::refuse_impossible(&position, score)?;
            let moves = || move_scores(&position, |next| self.score(next)).map(|(_, score)| score);
            match moves().flatten().max() {
                Some(best) if best > score || best < score && moves().all(|s| s.is_some()) => {
                    Err(BookScoreError::Inconsistent { position, score, best_move: best })
                }
                _ => Ok(()),
            }
        })
    }

    /// The positions whose scores only a search can prove: those with the discs of the deepest full
    /// ply or more. [`check`](Book::check) shows that the shallower scores follow from them.
    pub fn leaves(&self) -> impl Iterator<Item = Position> {
        // A full board is in no book.
        let fewest_discs = self.full_plies().end.min(self.size().area()).saturating_sub(1);
        self.entries_from(fewest_discs).map(|(at, _)| at)
    }

    /// Up to `count` random [leaves](Book::leaves) to solve again and [`confirm`](Book::confirm).
    pub fn sample(&self, count: usize, seed: u64) -> Vec<Position> {
        // The sample reserves room for its count, which must therefore not be far too high.
        let count = self.leaves().take(count).count();
        fastrand::Rng::with_seed(seed).choose_multiple(self.leaves(), count)
    }

    /// The same book with its full plies in a few bits for each position. That takes about a third
    /// of the bytes if they are large, and a look-up is a little slower.
    ///
    /// # Errors
    /// If the book does not pass [`Book::check`], since scores that follow from others are left out.
    pub fn compressed(&self) -> Result<Book, BookScoreError> {
        self.check()?;
        Ok(Book::trusted(self.0.layout.coded(self.as_bytes()).into()))
    }

    /// Compares the book with the true `score` of `position`.
    ///
    /// # Errors
    /// If it holds another score for that position.
    pub fn confirm(&self, position: &Position, score: Score) -> Result<(), BookScoreError> {
        let wrong = self.score(position).filter(|&held| held != score);
        wrong.map_or(Ok(()), |held| Err(BookScoreError::Wrong { position: *position, score, held }))
    }

    /// The offset of the byte for the score of `position`.
    fn slot(&self, position: &Position) -> Option<usize> {
        self.0.layout.slot(self.as_bytes(), position)
    }

    /// A bound on a position with one disc more than the full plies. Whoever moved there can have got
    /// no more than the earlier position scores, and that holds for each disc that may have come last.
    pub(crate) fn lower_bound(&self, position: &Position) -> Option<Score> {
        if position.move_count() != self.full_plies().end {
            return None;
        }
        let (mover, opponent) = (position.mover_discs(), position.opponent_discs());
        let earlier = opponent.iter().filter_map(|disc| from_discs(opponent.without(disc), mover));
        earlier.filter_map(|earlier| Some(-self.score(&earlier)?)).max()
    }

    /// The most discs of any position that it holds.
    pub(crate) fn most_discs(&self) -> usize {
        self.0.layout.most_discs
    }

    /// The full plies of `discs` discs and more, and the deeper positions.
    fn entries_from(&self, discs: usize) -> impl Iterator<Item = (Position, Score)> {
        let plies = (discs..self.full_plies().end)
            .flat_map(|discs| self.0.layout.ply_entries(self.as_bytes(), discs));
        plies.map(|(position, score)| (position, Score::new(score))).chain(self.deeper_entries())
    }

    fn deeper_entries(&self) -> impl Iterator<Item = (Position, Score)> {
        self.0
            .layout
            .deeper_entries(self.as_bytes())
            .map(|(position, score)| (position, Score::new(score)))
    }

    /// The book with the full plies in `bytes`, which are laid out as this book's, and `deeper`.
    fn rewritten(&self, bytes: Vec<u8>, deeper: impl Iterator<Item = (Position, Score)>) -> Book {
        let deeper = deeper.map(|(position, score)| (position, score.value()));
        Book::trusted(self.0.layout.with_deeper(bytes, deeper).into())
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("size", &self.size())
            .field("full_plies", &self.full_plies())
            .finish_non_exhaustive()
    }
}

/// Each legal move with its score for the side that makes it, where `score_of` knows the position
/// that it leads to.
fn move_scores(
    position: &Position,
    score_of: impl Fn(&Position) -> Option<Score>,
) -> impl Iterator<Item = (Column, Option<Score>)> {
    let win = Score::win_after(position.size(), position.move_count());
    position.legal_moves().map(move |column| match position.after(column) {
        Ok(next) if next.is_full() => (column, Some(Score::DRAW)),
        Ok(next) => (column, score_of(&next).map(|score| -score)),
        Err(error) => (column, matches!(error, PlayError::Wins(_)).then_some(win)),
    })
}
