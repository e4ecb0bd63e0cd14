//! Opening books.

use connect4_rules::Position;

use crate::Score;

/// Exact scores of opening positions.
#[derive(Clone, Debug)]
pub struct Book(());

impl Book {
    /// The 7x6 book that comes with the crate.
    pub fn standard() -> Book {
        Book(())
    }

    /// The exact score of `position`, if the book holds it.
    pub fn score(&self, _position: &Position) -> Option<Score> {
        None
    }
}
