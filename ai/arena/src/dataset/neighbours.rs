//! Positions that are one move apart. The labels of one nearly give away those of the other.

use connect4_rules::Position;
use rustc_hash::FxHashSet;

/// The same for a position and its mirror image.
pub fn key(position: &Position) -> u128 {
    position.key().min(position.mirrored().key())
}

/// The keys of the positions that one move leads to.
pub fn children(position: &Position) -> impl Iterator<Item = u128> {
    position.legal_moves().filter_map(|column| position.after(column).ok()).map(|it| key(&it))
}

/// Positions of one board to keep out of a data set, with their mirror images, parents and children.
#[derive(Clone, Debug, Default)]
pub struct Exclusion {
    own: FxHashSet<u128>,
    children: FxHashSet<u128>,
}

impl Exclusion {
    /// Keeps `position` out too.
    pub fn insert(&mut self, position: &Position) {
        self.own.insert(key(position));
        self.children.extend(children(position));
    }

    /// Whether `position` is to be kept out.
    pub fn contains(&self, position: &Position) -> bool {
        !self.own.is_empty()
            && (self.children.contains(&key(position))
                || children(position).chain([key(position)]).any(|it| self.own.contains(&it)))
    }
}
