//! The header of a book, and the order of its sections.

use std::{cmp::Ordering, ops::Range};

use connect4_rules::{Position, Size};
use itertools::Either;

use super::{
    coded::{self, CodedPly, Glance},
    index,
    section::{COUNT_BYTES, NO_SCORE, Section, decode_score, encode_score, key_bytes, number},
};
use crate::book::error::{BookError, MAX_BYTES, VERSION};

const MAGIC: &[u8; 8] = b"\x89C4BOOK\n";
const VERSION_AT: Range<usize> = 8..12;
const LENGTH_AT: Range<usize> = 12..20;
const FULL_PLIES_AT: usize = 22;
const MOST_DISCS_AT: usize = 23;
const CHECKSUM_BYTES: usize = 4;
/// Version 1 has lines of four and plain plies. Version 2 has a byte in its header for each.
const VERSION_1_FIELDS: [u8; 2] = [4, 0];

/// Where the parts of a book lie in its bytes.
#[derive(Debug)]
pub struct Layout {
    /// The size of the board.
    pub size: Size,
    /// The most discs of any position.
    pub most_discs: usize,
    plies: Plies,
    /// The keys of the deeper positions, with one score each.
    deeper: Section,
}

#[derive(Debug)]
enum Plies {
    /// For each full ply its shapes, with a score for each colouring.
    Plain(Vec<Section>),
    Coded(Vec<CodedPly>),
}

impl Layout {
    /// Reads bytes from outside, looking at each of them.
    pub fn read_checked(bytes: &[u8]) -> Result<Layout, BookError> {
        if !bytes.starts_with(MAGIC) {
            let is_cut_short = MAGIC.starts_with(bytes);
            return Err(if is_cut_short { BookError::Truncated } else { BookError::NotABook });
        }
        let field = |at| bytes.get(at).map(number).ok_or(BookError::Truncated);
        match field(VERSION_AT)? as u32 {
            0 => return Err(BookError::Corrupt),
            1..=VERSION => {}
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
        let (&[width, height, full_plies, most_discs], rest) =
            bytes.get(LENGTH_AT.end..)?.split_first_chunk()?;
        let is_version_1 = number(&bytes[VERSION_AT]) == 1;
        let (&[connect, coding], rest) =
            if is_version_1 { (&VERSION_1_FIELDS, rest) } else { rest.split_first_chunk()? };
        let size =
            Size::new(width.into(), height.into()).ok()?.with_connect(connect.into()).ok()?;
        let full_plies = usize::from(full_plies);
        if full_plies > index::MAX_FULL_PLIES.min(size.area() + 1) {
            return None;
        }

        let mut end = bytes.len() - rest.len();
        let plies = match coding {
            0 => {
                let read = |discs| {
                    Section::read(bytes, end, size, index::colourings(discs))
                        .inspect(|ply| end = ply.scores.end)
                };
                Plies::Plain((0..full_plies).map(read).collect::<Option<_>>()?)
            }
            1 => {
                let read = |discs| {
                    CodedPly::read(bytes, end, size, discs).inspect(|ply| end = ply.ribbon.end)
                };
                Plies::Coded((0..full_plies).map(read).collect::<Option<_>>()?)
            }
            _ => return None,
        };
        let deeper = Section::read(bytes, end, size, 1)?;
        let fills_the_file = deeper.scores.end == bytes.len() - CHECKSUM_BYTES;
        fills_the_file.then_some(Layout { size, most_discs: most_discs.into(), plies, deeper })
    }

    fn is_sound(&self, bytes: &[u8]) -> bool {
        let highest = index::highest_score(self.size);
        let plies_are_sound = match &self.plies {
            Plies::Plain(plies) => plies.iter().all(|ply| ply.is_sound(bytes, highest)),
            Plies::Coded(plies) => plies.iter().all(|ply| ply.is_sound(bytes, self.size)),
        };
        plies_are_sound && self.deeper.is_sound(bytes, highest)
    }

    /// The number of full plies, that of the empty board included.
    pub fn full_plies(&self) -> usize {
        match &self.plies {
            Plies::Plain(plies) => plies.len(),
            Plies::Coded(plies) => plies.len(),
        }
    }

    /// Whether the full plies are coded. They then have no slots, and cannot have a gap.
    pub fn is_coded(&self) -> bool {
        matches!(self.plies, Plies::Coded(_))
    }

    /// The score of `position`, if the book holds it.
    pub fn score(&self, bytes: &[u8], position: &Position) -> Option<i8> {
        match &self.plies {
            Plies::Coded(plies)
                if position.size() == self.size && position.move_count() < plies.len() =>
            {
                let is_held = !position.is_full() && index::is_reachable(position);
                is_held.then(|| coded_score(plies, bytes, position))
            }
            _ => decode_score(bytes[self.slot(bytes, position)?]),
        }
    }

    /// The offset of the byte for the score of `position`, if that is in a plain section.
    pub fn slot(&self, bytes: &[u8], position: &Position) -> Option<usize> {
        if position.size() != self.size || position.move_count() > self.most_discs {
            return None;
        }
        let position = index::canonical(position);
        match &self.plies {
            _ if position.move_count() >= self.full_plies() => {
                self.deeper.find(bytes, position.key())
            }
            Plies::Plain(plies) => {
                let first = plies[position.move_count()].find(bytes, position.occupied().bits())?;
                Some(first + index::colouring_rank(&position) as usize)
            }
            Plies::Coded(_) => None,
        }
    }

    /// The positions of the full ply of `discs` discs, with their scores.
    pub fn ply_entries(&self, bytes: &[u8], discs: usize) -> impl Iterator<Item = (Position, i8)> {
        match &self.plies {
            Plies::Plain(plies) => {
                Either::Left(plies[discs].entries(bytes).filter_map(|(shape, rank, score)| {
                    Some((index::from_rank(self.size, shape, rank)?, score))
                }))
            }
            Plies::Coded(_) => Either::Right(
                index::canonical_positions(self.size, discs)
                    .filter_map(|position| Some((position, self.score(bytes, &position)?))),
            ),
        }
    }

    /// The positions beyond the full plies, with their scores.
    pub fn deeper_entries(&self, bytes: &[u8]) -> impl Iterator<Item = (Position, i8)> {
        let entries = self.deeper.entries(bytes);
        entries.filter_map(|(key, _, score)| Some((index::from_key(self.size, key)?, score)))
    }

    /// Replaces the deeper section of `bytes` by `entries`, which are canonical and distinct.
    pub fn with_deeper(
        &self,
        mut bytes: Vec<u8>,
        entries: impl Iterator<Item = (Position, i8)>,
    ) -> Vec<u8> {
        bytes.truncate(self.deeper.keys.start - COUNT_BYTES);
        seal(self.size, bytes, entries.collect())
    }

    /// The same book with coded plies. It must have no gap, and its scores must follow from each other.
    pub fn coded(&self, bytes: &[u8]) -> Vec<u8> {
        let mut coded = header(self.size, self.full_plies(), true);
        for discs in 0..self.full_plies() {
            let is_deepest = discs + 1 == self.full_plies();
            let is_stored =
                |(position, _): &_| matches!(coded::glance(position, is_deepest), Glance::Stored);
            let entries: Vec<_> = self.ply_entries(bytes, discs).filter(is_stored).collect();
            CodedPly::write(&mut coded, self.size, discs, &entries);
        }
        seal(self.size, coded, self.deeper_entries(bytes).collect())
    }
}

/// The score of a position that play reaches within the `plies`.
fn coded_score(plies: &[CodedPly], bytes: &[u8], position: &Position) -> i8 {
    let discs = position.move_count();
    match coded::glance(position, discs + 1 == plies.len()) {
        Glance::Score(score) => score,
        Glance::Forced(next) => -coded_score(plies, bytes, &next),
        Glance::Stored => plies[discs].score(bytes, &index::canonical(position)),
    }
}

/// A book with plain slots for the positions of up to `ply` discs, and no score in them.
pub fn blank(size: Size, ply: usize) -> Result<Vec<u8>, BookError> {
    if ply > size.area() {
        return Err(BookError::TooManyDiscs(size));
    }
    if ply >= index::MAX_FULL_PLIES || estimated_bytes(size, ply) > MAX_BYTES as u128 {
        return Err(BookError::TooLarge);
    }
    let mut bytes = header(size, ply + 1, false);
    for (discs, shapes) in index::canonical_shapes(size).take(ply + 1).enumerate() {
        Section::write_keys(&mut bytes, size, shapes.iter().copied());
        let slots = shapes.len() * index::colourings(discs) as usize;
        bytes.try_reserve_exact(slots).map_err(|_| BookError::TooLarge)?;
        bytes.resize(bytes.len() + slots, NO_SCORE);
    }
    Ok(seal(size, bytes, Vec::new()))
}

fn header(size: Size, full_plies: usize, is_coded: bool) -> Vec<u8> {
    let fields = [size.width(), size.height(), full_plies, 0, size.connect(), is_coded.into()];
    let fields = fields.map(|field| field as u8);
    [&MAGIC[..], &VERSION.to_le_bytes(), &0u64.to_le_bytes(), &fields].concat()
}

/// Takes half of all shapes to be canonical, which is a little too few.
fn estimated_bytes(size: Size, ply: usize) -> u128 {
    let per_shape = |discs| key_bytes(size) as u128 + u128::from(index::colourings(discs));
    let counts = index::shape_counts(size, ply).into_iter().enumerate();
    counts.map(|(discs, shapes)| shapes.div_ceil(2) * per_shape(discs)).sum()
}

/// Completes `bytes`, which end with the last full ply.
fn seal(size: Size, mut bytes: Vec<u8>, mut deeper: Vec<(Position, i8)>) -> Vec<u8> {
    deeper.sort_unstable_by_key(|(position, _)| position.key());
    Section::write_keys(&mut bytes, size, deeper.iter().map(|(position, _)| position.key()));
    bytes.extend(deeper.iter().map(|&(_, score)| encode_score(score)));
    let most_discs = deeper.iter().map(|(position, _)| position.move_count() as u8).max();
    bytes[MOST_DISCS_AT] = most_discs.unwrap_or(0).max(bytes[FULL_PLIES_AT].saturating_sub(1));
    let length = (bytes.len() + CHECKSUM_BYTES) as u64;
    bytes[LENGTH_AT].copy_from_slice(&length.to_le_bytes());
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

/// The bytes that one deeper position adds to a book.
pub fn deeper_entry_bytes(size: Size) -> usize {
    key_bytes(size) + 1
}
