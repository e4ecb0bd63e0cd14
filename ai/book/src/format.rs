//! The bytes of a book, as `docs/books.md` specifies them.

use std::{cmp::Ordering, ops::Range};

use connect4_rules::{Position, Size};

use super::{BookError, index};
use crate::Score;

pub(super) const VERSION: u32 = 1;
/// The most that the full plies of a new book may take.
pub(super) const MAX_BYTES: usize = 1 << 30;

const MAGIC: &[u8; 8] = b"\x89C4BOOK\n";
const VERSION_AT: Range<usize> = 8..12;
const LENGTH_AT: Range<usize> = 12..20;
const WIDTH_AT: usize = 20;
const HEIGHT_AT: usize = 21;
const FULL_PLIES_AT: usize = 22;
const MOST_DISCS_AT: usize = 23;
const HEADER_BYTES: usize = 24;
const COUNT_BYTES: usize = 4;
const CHECKSUM_BYTES: usize = 4;
const NO_SCORE: u8 = 0x80;

/// Where the parts of a book lie in its bytes.
pub(super) struct Layout {
    pub size: Size,
    most_discs: usize,
    /// For each full ply its shapes, with a score for each colouring.
    plies: Vec<Section>,
    /// The keys of the deeper positions, with one score each.
    deeper: Section,
}

/// Ascending keys, and then equally many scores for each.
struct Section {
    keys: Range<usize>,
    key_bytes: usize,
    scores: Range<usize>,
    scores_per_key: usize,
}

impl Layout {
    /// Reads bytes from outside, looking at each of them.
    pub fn read_checked(bytes: &[u8]) -> Result<Layout, BookError> {
        if !bytes.starts_with(MAGIC) {
            let cut_short = MAGIC.starts_with(bytes);
            return Err(if cut_short { BookError::Truncated } else { BookError::NotABook });
        }
        let field = |at| bytes.get(at).map(number).ok_or(BookError::Truncated);
        match field(VERSION_AT)? as u32 {
            VERSION => {}
            0 => return Err(BookError::Corrupt),
            newer => return Err(BookError::Newer(newer)),
        }
        match (bytes.len() as u128).cmp(&field(LENGTH_AT)?) {
            Ordering::Less => return Err(BookError::Truncated),
            Ordering::Greater => return Err(BookError::Corrupt),
            Ordering::Equal => {}
        }
        let (body, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
        if crc32fast::hash(body).to_le_bytes() != checksum {
            return Err(BookError::Corrupt);
        }
        Layout::read(bytes).filter(|layout| layout.is_sound(bytes)).ok_or(BookError::Corrupt)
    }

    /// Reads the header and the length of each section, and no more.
    pub fn read(bytes: &[u8]) -> Option<Layout> {
        let header = bytes.get(..HEADER_BYTES)?;
        let size = Size::new(header[WIDTH_AT].into(), header[HEIGHT_AT].into()).ok()?;
        let full_plies = usize::from(header[FULL_PLIES_AT]);
        if full_plies > index::MAX_FULL_PLIES.min(size.area() + 1) {
            return None;
        }
        let mut end = HEADER_BYTES;
        let mut section = |scores_per_key: u64| {
            let scores_per_key = usize::try_from(scores_per_key).ok()?;
            let count = number(bytes.get(end..end.checked_add(COUNT_BYTES)?)?) as usize;
            let (start, key_bytes) = (end + COUNT_BYTES, key_bytes(size));
            let keys = start..start.checked_add(count.checked_mul(key_bytes)?)?;
            end = keys.end.checked_add(count.checked_mul(scores_per_key)?)?;
            Some(Section { scores: keys.end..end, keys, key_bytes, scores_per_key })
        };
        let plies = (0..full_plies).map(index::colourings).map(&mut section);
        let plies = plies.collect::<Option<_>>()?;
        let deeper = section(1)?;
        let layout = Layout { size, most_discs: header[MOST_DISCS_AT].into(), plies, deeper };
        (end == bytes.len() - CHECKSUM_BYTES).then_some(layout)
    }

    fn is_sound(&self, bytes: &[u8]) -> bool {
        let in_range = Score::lowest(self.size)..=Score::highest(self.size);
        self.plies.iter().chain([&self.deeper]).all(|section| {
            let mut scores = bytes[section.scores.clone()].iter().filter_map(|&b| decode_score(b));
            section.keys(bytes).is_sorted_by(|a, b| a < b) && scores.all(|s| in_range.contains(&s))
        })
    }

    pub fn full_plies(&self) -> usize {
        self.plies.len()
    }

    /// The offset of the byte for the score of `position`.
    pub fn slot(&self, bytes: &[u8], position: &Position) -> Option<usize> {
        if position.size() != self.size || position.move_count() > self.most_discs {
            return None;
        }
        let position = index::canonical(position);
        match self.plies.get(position.move_count()) {
            Some(ply) => {
                let first = ply.find(bytes, position.occupied().bits())?;
                Some(first + index::colouring_rank(&position) as usize)
            }
            None => self.deeper.find(bytes, position.key()),
        }
    }

    pub fn full_entries(&self, bytes: &[u8]) -> impl Iterator<Item = (Position, Score)> {
        let entries = self.plies.iter().flat_map(|ply| ply.entries(bytes));
        entries.filter_map(|(shape, rank, score)| {
            Some((index::from_rank(self.size, shape, rank)?, score))
        })
    }

    pub fn deeper_entries(&self, bytes: &[u8]) -> impl Iterator<Item = (Position, Score)> {
        let entries = self.deeper.entries(bytes);
        entries.filter_map(|(key, _, score)| Some((index::from_key(self.size, key)?, score)))
    }

    /// Replaces the deeper section of `bytes` by `entries`, which are canonical and distinct.
    pub fn with_deeper(
        &self,
        mut bytes: Vec<u8>,
        entries: impl Iterator<Item = (Position, Score)>,
    ) -> Vec<u8> {
        bytes.truncate(self.deeper.keys.start - COUNT_BYTES);
        seal(self.size, bytes, entries.collect())
    }
}

impl Section {
    fn keys(&self, bytes: &[u8]) -> impl Iterator<Item = u128> {
        bytes[self.keys.clone()].chunks_exact(self.key_bytes).map(number)
    }

    /// The offset of the first score of `key`, by binary search.
    fn find(&self, bytes: &[u8], key: u128) -> Option<usize> {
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
    fn entries(&self, bytes: &[u8]) -> impl Iterator<Item = (u128, u64, Score)> {
        let scores = bytes[self.scores.clone()].chunks_exact(self.scores_per_key);
        self.keys(bytes).zip(scores).flat_map(|(key, scores)| {
            (0..).zip(scores).filter_map(move |(rank, &b)| Some((key, rank, decode_score(b)?)))
        })
    }
}

/// A book with room for the positions of up to `ply` discs, and no score in it.
pub(super) fn blank(size: Size, ply: usize) -> Result<Vec<u8>, BookError> {
    if ply > size.area() {
        return Err(BookError::TooManyDiscs(size));
    }
    if ply >= index::MAX_FULL_PLIES || estimated_bytes(size, ply) > MAX_BYTES as u128 {
        return Err(BookError::TooLarge);
    }
    let mut bytes = vec![0; HEADER_BYTES];
    bytes[..MAGIC.len()].copy_from_slice(MAGIC);
    bytes[VERSION_AT].copy_from_slice(&VERSION.to_le_bytes());
    bytes[WIDTH_AT] = size.width() as u8;
    bytes[HEIGHT_AT] = size.height() as u8;
    bytes[FULL_PLIES_AT] = ply as u8 + 1;
    let mut shapes = vec![0];
    for discs in 0..=ply {
        if discs > 0 {
            shapes = index::grown_shapes(size, &shapes);
        }
        push_keys(&mut bytes, size, shapes.iter().copied());
        bytes.resize(bytes.len() + shapes.len() * index::colourings(discs) as usize, NO_SCORE);
    }
    Ok(seal(size, bytes, Vec::new()))
}

/// Takes half of all shapes to be canonical, which is a little too few.
fn estimated_bytes(size: Size, ply: usize) -> u128 {
    let per_shape = |discs| key_bytes(size) as u128 + u128::from(index::colourings(discs));
    let counts = index::shape_counts(size, ply).into_iter().enumerate();
    counts.map(|(discs, shapes)| shapes.div_ceil(2) * per_shape(discs)).sum()
}

/// Completes `bytes`, which end with the last full ply.
fn seal(size: Size, mut bytes: Vec<u8>, mut deeper: Vec<(Position, Score)>) -> Vec<u8> {
    deeper.sort_unstable_by_key(|(position, _)| position.key());
    push_keys(&mut bytes, size, deeper.iter().map(|(position, _)| position.key()));
    bytes.extend(deeper.iter().map(|&(_, score)| encode_score(score)));
    let most_discs = deeper.iter().map(|(position, _)| position.move_count() as u8).max();
    bytes[MOST_DISCS_AT] = most_discs.unwrap_or(0).max(bytes[FULL_PLIES_AT].saturating_sub(1));
    let length = (bytes.len() + CHECKSUM_BYTES) as u64;
    bytes[LENGTH_AT].copy_from_slice(&length.to_le_bytes());
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

fn push_keys(bytes: &mut Vec<u8>, size: Size, keys: impl ExactSizeIterator<Item = u128>) {
    bytes.extend(u32::try_from(keys.len()).expect("fewer than 2^32 keys").to_le_bytes());
    keys.for_each(|key| bytes.extend(&key.to_le_bytes()[..key_bytes(size)]));
}

/// What one deeper position adds to a book.
pub(super) fn deeper_entry_bytes(size: Size) -> usize {
    key_bytes(size) + 1
}

fn key_bytes(size: Size) -> usize {
    (size.width() * (size.height() + 1)).div_ceil(8)
}

pub(super) fn encode_score(score: Score) -> u8 {
    score.value().cast_unsigned()
}

pub(super) fn decode_score(byte: u8) -> Option<Score> {
    (byte != NO_SCORE).then_some(Score::new(byte.cast_signed()))
}

/// A little-endian number of up to 16 bytes.
fn number(bytes: &[u8]) -> u128 {
    bytes.iter().rfold(0, |number, &byte| number << 8 | u128::from(byte))
}
