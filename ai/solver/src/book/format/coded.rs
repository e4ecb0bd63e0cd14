//! A full ply in a few bits for each position, read in place.
//!
//! Nothing is stored for a position that a glance or a neighbour scores. Each other score has a
//! Huffman code that depends on the position's context, and the bits of the codes are in a ribbon.
//! A ribbon cannot tell which positions it holds. That is safe since it holds all that play reaches.

use std::{collections::BTreeMap, ops::Range};

use connect4_rules::{Cells, Column, Position, Size};

use super::{
    huffman, index, ribbon,
    section::{COUNT_BYTES, count_at},
};

/// A context counts each side's threats up to this many.
const MAX_THREATS: usize = 2;
/// A context has the mover's lead in the middle columns, up to this many discs either way.
const MAX_LEAD: isize = 3;
const CONTEXTS: usize = (MAX_THREATS + 1).pow(2) * (2 * MAX_LEAD as usize + 1);
/// A ribbon has a byte for at least so many colourings, which bounds the work that a file can cause.
const MAX_COLOURINGS_PER_BYTE: u128 = 64;

/// Where a coded ply lies in a book's bytes.
#[derive(Debug)]
pub struct CodedPly {
    trees: Range<usize>,
    pub ribbon: Range<usize>,
}

/// What can be said of a position without the stored bits.
pub enum Glance {
    Score(i8),
    /// Only this move does not lose at once, so the position that it leads to has the score.
    Forced(Position),
    Stored,
}

/// `is_deepest` says that the book has no full ply with more discs than `position`.
pub fn glance(position: &Position, is_deepest: bool) -> Glance {
    let empties = (position.size().area() - position.move_count()) as i8;
    if position.can_win_next() {
        return Glance::Score((empties + 1) / 2);
    }
    let mut moves = position.non_losing_moves().iter();
    match (moves.next(), moves.next()) {
        (None, _) => Glance::Score(-(empties / 2)),
        (Some(_), None) if empties == 1 => Glance::Score(0),
        (Some(only), None) if !is_deepest => Glance::Forced(
            position.after(only.column()).expect("the move is legal and does not win"),
        ),
        _ => Glance::Stored,
    }
}

impl CodedPly {
    /// The ply of `discs` discs that begins at `start`.
    pub fn read(bytes: &[u8], start: usize, size: Size, discs: usize) -> Option<CodedPly> {
        let trees = start..start.checked_add(CONTEXTS * tree_bytes(size))?;
        let (len, first) = (count_at(bytes, trees.end)?, trees.end + COUNT_BYTES);
        let ribbon = first..first.checked_add(len)?;
        (len >= min_ribbon_bytes(size, discs)).then_some(CodedPly { trees, ribbon })
    }

    /// Appends the ply of `discs` discs whose [stored](Glance::Stored) positions are `entries`.
    pub fn write(bytes: &mut Vec<u8>, size: Size, discs: usize, entries: &[(Position, i8)]) {
        let mut counts = vec![BTreeMap::new(); CONTEXTS];
        for (position, score) in entries {
            *counts[context(position)].entry(*score).or_insert(0) += 1;
        }
        let trees: Vec<_> =
            counts.iter().map(|counts| huffman::build(counts, tree_bytes(size))).collect();
        let codes: Vec<_> = trees.iter().map(|tree| huffman::codes(tree)).collect();
        let bits = entries.iter().flat_map(|(position, score)| {
            let code = (0..).zip(&codes[context(position)][score]);
            code.map(|(depth, &bit)| (hash(position, depth), bit))
        });
        let ribbon = ribbon::build(&bits.collect::<Vec<_>>(), min_ribbon_bytes(size, discs));
        bytes.extend(trees.concat());
        bytes.extend(u32::try_from(ribbon.len()).expect("a ribbon under 4 GB").to_le_bytes());
        bytes.extend(ribbon);
    }

    pub fn is_sound(&self, bytes: &[u8], size: Size) -> bool {
        let mut trees = bytes[self.trees.clone()].chunks(tree_bytes(size));
        trees.all(|tree| huffman::is_sound(tree, index::highest_score(size)))
    }

    /// The score of a canonical position that play reaches, and that is [stored](Glance::Stored).
    pub fn score(&self, bytes: &[u8], position: &Position) -> i8 {
        let len = tree_bytes(position.size());
        let tree = &bytes[self.trees.start + context(position) * len..][..len];
        let ribbon = &bytes[self.ribbon.clone()];
        huffman::decode(tree, |depth| ribbon::get(ribbon, hash(position, depth)))
    }
}

/// Sorts positions into kinds whose scores are spread differently.
fn context(position: &Position) -> usize {
    let size = position.size();
    let from_edge = (size.width() - 2) / 2;
    let middle =
        (from_edge..size.width() - from_edge).map(|index| Cells::column(size, Column::new(index)));
    let middle = middle.fold(Cells::empty(size), |all, column| all | column);
    let lead = (position.mover_discs() & middle).len() as isize
        - (position.opponent_discs() & middle).len() as isize;
    let [own, other] = [position.mover_threats(), position.opponent_threats()]
        .map(|threats| threats.len().min(MAX_THREATS));
    ((lead.clamp(-MAX_LEAD, MAX_LEAD) + MAX_LEAD) as usize * (MAX_THREATS + 1) + own)
        * (MAX_THREATS + 1)
        + other
}

/// The place in the ribbon of a position's bit at `depth` of its code.
fn hash(position: &Position, depth: u64) -> u64 {
    let key = position.key();
    ribbon::mix(ribbon::mix(ribbon::mix(key as u64) ^ (key >> 64) as u64).wrapping_add(depth))
}

fn tree_bytes(size: Size) -> usize {
    huffman::tree_bytes(index::highest_score(size))
}

fn min_ribbon_bytes(size: Size, discs: usize) -> usize {
    let colourings =
        index::shape_counts(size, discs)[discs].saturating_mul(index::colourings(discs).into());
    usize::try_from(colourings / 2 / MAX_COLOURINGS_PER_BYTE)
        .unwrap_or(usize::MAX)
        .max(ribbon::MIN_BYTES)
}
