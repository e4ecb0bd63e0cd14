//! The lookahead's own transposition table. The solver's holds only proved scores.

use connect4_rules::Position;

use crate::value::Value;

/// With 32 bytes an entry, 1 MB.
const MAX_INDEX_BITS: usize = 15;
/// In a position's key, no column has all its bits set.
const NO_KEY: u128 = u128::MAX;

/// What a search of `depth` plies found.
#[derive(Clone, Copy, Debug, Default)]
pub struct CachedResult {
    pub depth: u8,
    pub lower: Value,
    pub upper: Value,
    /// The index of the column that did best.
    pub column: u8,
}

/// Keys are kept whole, so no position is mistaken for another. The newest entry wins a slot.
#[derive(Debug)]
pub struct Cache {
    index_bits: usize,
    /// Empty until the first entry, as many positions are settled without a search.
    slots: Vec<(u128, CachedResult)>,
}

impl Cache {
    /// A cache that suits a search of `depth` plies.
    pub fn new(depth: usize) -> Cache {
        Cache { index_bits: depth.saturating_add(4).min(MAX_INDEX_BITS), slots: Vec::new() }
    }

    pub fn get(&self, position: &Position) -> Option<CachedResult> {
        let (key, entry) = *self.slots.get(self.index(position))?;
        (key == position.key()).then_some(entry)
    }

    pub fn insert(&mut self, position: &Position, entry: CachedResult) {
        self.slots.resize(1 << self.index_bits, (NO_KEY, CachedResult::default()));
        let index = self.index(position);
        self.slots[index] = (position.key(), entry);
    }

    fn index(&self, position: &Position) -> usize {
        index_of(position.key(), self.index_bits)
    }
}

/// A slot of so many `bits` for `key`, by Fibonacci hashing of each half in turn.
pub fn index_of(key: u128, bits: usize) -> usize {
    let mix = |word: u64| word.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mix(key as u64 ^ mix((key >> 64) as u64)) >> (64 - bits)) as usize
}
