//! The history and countermove heuristics. A move that cuts off at one node tends to do so at its
//! neighbours too, and making the same move there leads to more transpositions.

use crate::{child::Child, word::Word};

/// One entry for each bit of the widest word, and one for "no cell".
const CELLS: usize = 129;
const MAX_SCORE: i16 = 1 << 12;
/// Each result moves a cell's score an eighth of the way to its limit.
const DECAY_SHIFT: u32 = 3;

/// Kept for each side.
#[derive(Clone)]
pub struct History([Side; 2]);

#[derive(Clone, Copy)]
struct Side {
    scores: [i16; CELLS],
    /// The latest reply that cut off after a move into each cell.
    countermoves: [u8; CELLS],
}

impl History {
    pub fn new() -> History {
        History([Side { scores: [0; CELLS], countermoves: [u8::MAX; CELLS] }; 2])
    }

    /// From -16 to 16, as the mover's latest searches of `cell` failed or cut off.
    #[inline(always)]
    pub fn score<W: Word>(&self, parent: &Child<W>, cell: W) -> i32 {
        i32::from(self.0[side(parent)].scores[cell.lowest_index() as usize] >> 8)
    }

    /// Whether `cell` is the latest reply that cut off after the move that led to `parent`.
    #[inline(always)]
    pub fn is_countermove<W: Word>(&self, parent: &Child<W>, cell: W) -> bool {
        let reply = self.0[side(parent)].countermoves[parent.cell.lowest_index() as usize];
        u32::from(reply) == cell.lowest_index()
    }

    /// Notes that `cell` cut off at `parent`, after the `failed` cells had not.
    #[inline(always)]
    pub fn record<W: Word>(&mut self, parent: &Child<W>, cell: W, failed: W) {
        let Side { scores, countermoves } = &mut self.0[side(parent)];
        let mut pull = |cell: W, limit: i16| {
            let score = &mut scores[cell.lowest_index() as usize];
            *score += (limit - *score) >> DECAY_SHIFT;
        };
        pull(cell, MAX_SCORE);
        failed.bits().for_each(|cell| pull(cell, -MAX_SCORE));
        countermoves[parent.cell.lowest_index() as usize] = cell.lowest_index() as u8;
    }
}

#[inline(always)]
fn side<W: Word>(parent: &Child<W>) -> usize {
    parent.node.empties as usize & 1
}
