//! The transposition table of the selective search. It also keeps each prediction, which costs far
//! more than all else in a node.

use connect4_rules::Position;

use crate::{MAX_WIDTH, cache::index_of, value::Value};

/// With 64 bytes an entry, from 16 KB to 32 MB.
const FIRST_BITS: usize = 8;
const MAX_BITS: usize = 19;

#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// It is whole, so no proof is taken for that of another position.
    pub key: u128,
    pub predicted: Value,
    /// For each column, how much less likely it is than the likeliest, in the units of depth.
    pub surprises: [u8; MAX_WIDTH],
    /// What a search of this depth found.
    pub depth: i16,
    pub lower: Value,
    pub upper: Value,
    pub best: Option<u8>,
}

/// It doubles as it fills, so that a short search does not wait for a large one to be cleared.
#[derive(Debug)]
pub struct Table {
    slots: Vec<Option<Entry>>,
    filled: usize,
}

impl Table {
    pub fn new() -> Table {
        Table { slots: vec![None; 1 << FIRST_BITS], filled: 0 }
    }

    pub fn get(&self, position: &Position) -> Option<Entry> {
        self.slots[self.index(position.key())].filter(|entry| entry.key == position.key())
    }

    /// The newest entry wins a slot.
    pub fn insert(&mut self, entry: Entry) {
        if 3 * self.filled > self.slots.len() && self.slots.len() < 1 << MAX_BITS {
            let larger = Table { slots: vec![None; 2 * self.slots.len()], filled: 0 };
            let smaller = std::mem::replace(self, larger);
            smaller.slots.into_iter().flatten().for_each(|entry| self.insert(entry));
        }
        let index = self.index(entry.key);
        self.filled += usize::from(self.slots[index].replace(entry).is_none());
    }

    fn index(&self, key: u128) -> usize {
        index_of(key, self.slots.len().ilog2() as usize)
    }
}
