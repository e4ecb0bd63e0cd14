//! The transposition table of the selective search. It also keeps each prediction, which costs far
//! more than all else in a node.

use std::sync::{Mutex, MutexGuard, PoisonError};

use connect4_rules::Position;

use crate::{MAX_WIDTH, cache::index_of, value::Value};

/// With 64 bytes an entry, from 16 KB to 32 MB.
const FIRST_BITS: usize = 8;
const MAX_BITS: usize = 19;
/// Several threads cut the table into parts, so that they seldom want the same lock.
const SHARD_BITS: usize = 6;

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
    shards: Vec<Mutex<Shard>>,
}

#[derive(Debug)]
struct Shard {
    slots: Vec<Option<Entry>>,
    filled: usize,
}

impl Table {
    pub fn new(threads: usize) -> Table {
        let shard = |_| Mutex::new(Shard { slots: vec![None; 1 << FIRST_BITS], filled: 0 });
        Table { shards: (0..if threads > 1 { 1 << SHARD_BITS } else { 1 }).map(shard).collect() }
    }

    pub fn get(&self, position: &Position) -> Option<Entry> {
        let (key, shard) = (position.key(), self.shard(position.key()));
        shard.slots[shard.index(key)].filter(|entry| entry.key == key)
    }

    /// The newest entry wins a slot.
    pub fn insert(&self, entry: Entry) {
        let mut shard = self.shard(entry.key);
        let slots = shard.slots.len();
        if 3 * shard.filled > slots && slots * self.shards.len() < 1 << MAX_BITS {
            shard.grow();
        }
        shard.insert(entry);
    }

    fn shard(&self, key: u128) -> MutexGuard<'_, Shard> {
        let index = index_of(key, MAX_BITS + SHARD_BITS) & (self.shards.len() - 1);
        self.shards[index].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shard {
    fn insert(&mut self, entry: Entry) {
        let index = self.index(entry.key);
        self.filled += usize::from(self.slots[index].replace(entry).is_none());
    }

    /// If the memory is refused, as on a phone, it stays as it is.
    fn grow(&mut self) {
        let (mut slots, length) = (Vec::new(), 2 * self.slots.len());
        self.filled = 0;
        if slots.try_reserve_exact(length).is_ok() {
            slots.resize(length, None);
            let smaller = std::mem::replace(&mut self.slots, slots);
            smaller.into_iter().flatten().for_each(|entry| self.insert(entry));
        }
    }

    fn index(&self, key: u128) -> usize {
        index_of(key, self.slots.len().ilog2() as usize)
    }
}
