//! What the threads of one selective search have in common.
//!
//! They all search the whole tree, and each leaves for last a move that another is in the middle of.
//! By then its value is in the table. This is Weill's ABDADA, as in the exact search.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use connect4_rules::{Column, Position};

use super::table::Table;
use crate::cache::index_of;

const BUSY_BITS: usize = 12;

#[derive(Debug)]
pub struct Shared {
    pub table: Table,
    /// A bit for each move of the root that the exact solver has proved to lose.
    refuted: AtomicU32,
    /// The threads in each move, by its hash. A collision only changes the order of the moves.
    busy: Vec<AtomicU32>,
}

impl Shared {
    pub fn new(threads: usize) -> Shared {
        let busy = (0..if threads > 1 { 1 << BUSY_BITS } else { 0 }).map(|_| AtomicU32::new(0));
        Shared { table: Table::new(threads), refuted: AtomicU32::new(0), busy: busy.collect() }
    }

    pub fn refute(&self, column: Column) {
        self.refuted.fetch_or(1 << column.index(), Relaxed);
    }

    pub fn is_refuted(&self, column: Column) -> bool {
        self.refuted.load(Relaxed) >> column.index() & 1 == 1
    }

    pub fn is_busy(&self, position: &Position, column: Column) -> bool {
        self.count(position, column).is_some_and(|count| count.load(Relaxed) > 0)
    }

    pub fn enter(&self, position: &Position, column: Column) {
        self.count(position, column).map(|count| count.fetch_add(1, Relaxed));
    }

    pub fn leave(&self, position: &Position, column: Column) {
        self.count(position, column).map(|count| count.fetch_sub(1, Relaxed));
    }

    fn count(&self, position: &Position, column: Column) -> Option<&AtomicU32> {
        self.busy.get(index_of(position.key(), BUSY_BITS) ^ column.index())
    }
}
