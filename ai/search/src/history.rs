//! What has worked so far in this search, for the move order. A move that answers a question tends
//! to answer its neighbours too, and making the same move there leads to the same positions.

use super::{child::Child, word::Word};

/// One entry for each bit of the widest word, and one for "no cell".
const CELLS: usize = 129;
const MAX_MERIT: i16 = 1 << 12;
/// Each result moves a merit an eighth of the way to its limit.
const MEMORY_SHIFT: u32 = 3;

/// Kept for each side.
#[derive(Clone)]
pub struct History([Side; 2]);

#[derive(Clone, Copy)]
struct Side {
    merits: [i16; CELLS],
    /// The latest successful reply to a move into each cell.
    replies: [u8; CELLS],
}

impl History {
    pub fn new() -> History {
        History([Side { merits: [0; CELLS], replies: [u8::MAX; CELLS] }; 2])
    }

    /// From -16 to 16, as the mover's latest searches of `cell` failed or succeeded.
    #[inline(always)]
    pub fn merit<W: Word>(&self, parent: &Child<W>, cell: W) -> i32 {
        i32::from(self.0[side(parent)].merits[cell.lowest_index() as usize] >> 8)
    }

    /// Whether `cell` was the latest successful reply to the move that led to `parent`.
    #[inline(always)]
    pub fn is_known_reply<W: Word>(&self, parent: &Child<W>, cell: W) -> bool {
        let reply = self.0[side(parent)].replies[parent.cell.lowest_index() as usize];
        u32::from(reply) == cell.lowest_index()
    }

    /// Notes that `cell` answered the question of `parent`, after the `failed` cells had not.
    #[inline(always)]
    pub fn record<W: Word>(&mut self, parent: &Child<W>, cell: W, failed: W) {
        let Side { merits, replies } = &mut self.0[side(parent)];
        let mut pull = |cell: W, limit: i16| {
            let merit = &mut merits[cell.lowest_index() as usize];
            *merit += (limit - *merit) >> MEMORY_SHIFT;
        };
        pull(cell, MAX_MERIT);
        failed.bits().for_each(|cell| pull(cell, -MAX_MERIT));
        replies[parent.cell.lowest_index() as usize] = cell.lowest_index() as u8;
    }
}

#[inline(always)]
fn side<W>(parent: &Child<W>) -> usize {
    parent.node.empties as usize & 1
}
