//! A plain section of a book: ascending keys, and then equally many scores for each.

use std::{cmp::Ordering, ops::Range};

use connect4_rules::Size;

pub const COUNT_BYTES: usize = 4;
pub const NO_SCORE: u8 = 0x80;

/// Where a section lies in a book's bytes.
#[derive(Debug)]
pub struct Section {
    pub keys: Range<usize>,
    pub scores: Range<usize>,
    key_bytes: usize,
    scores_per_key: usize,
}

impl Section {
    /// The section that begins at `start`.
    pub fn read(bytes: &[u8], start: usize, size: Size, scores_per_key: u64) -> Option<Section> {
        let (count, scores_per_key) =
            (count_at(bytes, start)?, usize::try_from(scores_per_key).ok()?);
        let (first, key_bytes) = (start + COUNT_BYTES, key_bytes(size));
        let keys = first..first.checked_add(count.checked_mul(key_bytes)?)?;
        let scores = keys.end..keys.end.checked_add(count.checked_mul(scores_per_key)?)?;
        Some(Section { keys, scores, key_bytes, scores_per_key })
    }

    /// Appends the count and the keys of a section. Its scores must follow.
    pub fn write_keys(bytes: &mut Vec<u8>, size: Size, keys: impl ExactSizeIterator<Item = u128>) {
        bytes.extend(u32::try_from(keys.len()).expect("fewer than 2^32 keys").to_le_bytes());
        keys.for_each(|key| bytes.extend(&key.to_le_bytes()[..key_bytes(size)]));
    }

    /// Whether the keys ascend, and no score is further from 0 than `highest`.
    pub fn is_sound(&self, bytes: &[u8], highest: i8) -> bool {
        let mut scores = bytes[self.scores.clone()].iter().filter_map(|&byte| decode_score(byte));
        self.keys(bytes).is_sorted_by(|a, b| a < b) && scores.all(|score| score.abs() <= highest)
    }

    fn keys(&self, bytes: &[u8]) -> impl Iterator<Item = u128> {
        bytes[self.keys.clone()].chunks_exact(self.key_bytes).map(number)
    }

    /// The offset of the first score of `key`, by binary search.
    pub fn find(&self, bytes: &[u8], key: u128) -> Option<usize> {
        let keys = &bytes[self.keys.clone()];
        let (mut low, mut high) = (0, keys.len() / self.key_bytes);
        while low < high {
            let middle = low.midpoint(high);
            match number(&keys[middle * self.key_bytes..][..self.key_bytes]).cmp(&key) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return Some(self.scores.start + middle * self.scores_per_key),
            }
        }
        None
    }

    /// Each score, after its key and its rank among that key's scores.
    pub fn entries(&self, bytes: &[u8]) -> impl Iterator<Item = (u128, u64, i8)> {
        let scores = bytes[self.scores.clone()].chunks_exact(self.scores_per_key);
        self.keys(bytes).zip(scores).flat_map(|(key, scores)| {
            (0..)
                .zip(scores)
                .filter_map(move |(rank, &byte)| Some((key, rank, decode_score(byte)?)))
        })
    }
}

pub fn key_bytes(size: Size) -> usize {
    (size.width() * (size.height() + 1)).div_ceil(8)
}

/// The byte of a plain section for `score`.
pub fn encode_score(score: i8) -> u8 {
    score.cast_unsigned()
}

/// The score in a byte of a plain section, if it has one.
pub fn decode_score(byte: u8) -> Option<i8> {
    (byte != NO_SCORE).then_some(byte.cast_signed())
}

pub fn count_at(bytes: &[u8], start: usize) -> Option<usize> {
    Some(number(bytes.get(start..start.checked_add(COUNT_BYTES)?)?) as usize)
}

/// A little-endian number of up to 16 bytes.
pub fn number(bytes: &[u8]) -> u128 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u128::from(byte))
}
