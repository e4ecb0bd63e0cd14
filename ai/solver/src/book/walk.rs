//! The positions that play reaches in a book's full plies.

use connect4_rules::{Column, Position};

use super::Book;

/// Gives each unfinished position once up to mirror, after all that follow from it.
///
/// It goes depth first, so neighbours share most of their discs, and a solver that takes them in
/// this order finds much of each search in its table.
pub(super) struct Walk {
    book: Book,
    columns: Vec<Column>,
    /// By slot.
    seen: Vec<bool>,
    /// The line to the current position, each with the number of columns tried.
    line: Vec<(Position, usize)>,
}

impl Walk {
    pub fn new(book: &Book) -> Walk {
        let root = (!book.full_plies().is_empty()).then(|| (Position::new(book.size()), 0));
        Walk {
            book: book.clone(),
            columns: book.size().columns_from_center().collect(),
            seen: vec![false; book.as_bytes().len()],
            line: root.into_iter().collect(),
        }
    }
}

impl Iterator for Walk {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        loop {
            let (position, tried) = self.line.last_mut()?;
            let goes_on = self.book.full_plies().contains(&(position.move_count() + 1));
            let Some(&column) = self.columns.get(*tried).filter(|_| goes_on) else {
                return self.line.pop().map(|(position, _)| position);
            };
            *tried += 1;
            let Some(next) = position.after(column).ok().filter(|next| !next.is_full()) else {
                continue;
            };
            // Only a faulty book lacks a slot, and whoever checks it must hear of the position.
            let Some(slot) = self.book.slot(&next) else { return Some(next) };
            if !std::mem::replace(&mut self.seen[slot], true) {
                self.line.push((next, 0));
            }
        }
    }
}
