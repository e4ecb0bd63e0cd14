//! Every position of a small PopOut board, solved backwards from the ends of games.
//!
//! No search with a limit can prove a draw by repetition. Here a position is a draw if it is never reached
//! from a win or a loss.

use connect4_rules::{Game, Rules, Size};

use crate::{
    Effort,
    geometry::{Geometry, Node},
    word::Word,
};

/// A table has a byte for each position. This is enough for 4x6, or in a browser for 5x4.
const MOST_POSITIONS: usize = if usize::BITS > 32 { 1 << 28 } else { 1 << 25 };
/// So many positions are scanned between two looks at the effort, and count as so many nodes.
const BLOCK: usize = 1 << 14;
const POSITIONS_PER_NODE: usize = 16;

/// A byte is the plies to the end, which are odd for a win and even for a loss, or one of these.
const OPEN: u8 = 0;
const ENDED: u8 = u8::MAX;

/// How a position ends for the side to move, with the number of moves that the winner still makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the sentence above says it")]
pub enum Distance {
    Win(u8),
    Draw,
    Loss(u8),
}

/// The table of one size, which is built in steps.
#[derive(Debug)]
pub struct Tablebase {
    geometry: Geometry<u64>,
    /// The number of ways to fill one column.
    radix: usize,
    plies: Vec<u8>,
    /// The positions with so many plies to the end are being taken up, from `next` on. With 0, the table is
    /// still being filled.
    level: u8,
    next: usize,
    /// The most plies of any position so far.
    longest: u8,
}

impl Tablebase {
    /// The number of positions on a board of `size`, unless they are too many.
    pub fn positions(size: Size) -> Option<usize> {
        let radix = (2_usize.checked_pow(size.height() as u32 + 1)?) - 1;
        radix.checked_pow(size.width() as u32).filter(|&count| count <= MOST_POSITIONS)
    }

    /// One with no work done. `None` if the board is too large, or there is no memory for it.
    pub fn new(size: Size) -> Option<Tablebase> {
        let mut plies = Vec::new();
        plies.try_reserve_exact(Tablebase::positions(size)?).ok()?;
        let (geometry, radix) = (Geometry::new(size, Rules::PopOut), (2 << size.height()) - 1);
        Some(Tablebase { geometry, radix, plies, level: 0, next: 0, longest: 2 })
    }

    /// Its board.
    pub const fn size(&self) -> Size {
        self.geometry.size
    }

    /// How `game`, which goes on, would end if no position had occurred before. `None` until it is built.
    pub fn get(&self, game: &Game) -> Option<Distance> {
        let node = self.geometry.node_of(game);
        (self.level > self.longest).then(|| match self.plies[self.index(node.own, node.other)] {
            OPEN => Distance::Draw,
            plies if plies % 2 == 1 => Distance::Win(plies.div_ceil(2)),
            plies => Distance::Loss(plies / 2),
        })
    }

    /// Works on until it is built or the `effort` is spent.
    pub fn build(&mut self, effort: &mut Effort) {
        let count = Tablebase::positions(self.size()).expect("it was made");
        while self.level <= self.longest && !effort.is_spent() {
            let block = self.next..count.min(self.next + BLOCK);
            self.next = block.end;
            let work = if self.level == 0 {
                block.clone().for_each(|index| self.plies.push(self.first_look(index)));
                block.len() / POSITIONS_PER_NODE
            } else {
                let found =
                    Vec::from_iter(memchr::memchr_iter(self.level, &self.plies[block.clone()]));
                found.iter().for_each(|at| self.take_up(block.start + at));
                1 + found.len()
            };
            effort.nodes += work as u64;
            if self.next == count {
                (self.level, self.next) = (self.level + 1, 0);
            }
        }
    }

    /// The columns are digits. Each is its discs under a 1, less 1.
    #[inline]
    fn index(&self, own: u64, other: u64) -> usize {
        let (key, stride) = (own + (own | other), self.size().height() + 1);
        let digit = |column: usize| (key >> (column * stride)) as usize & self.radix;
        (0..self.size().width()).fold(0, |index, column| index * self.radix + digit(column))
    }

    #[inline]
    fn discs(&self, index: usize) -> (u64, u64) {
        let (mut rest, radix, stride) = (index as u32, self.radix as u32, self.size().height() + 1);
        let (mut own, mut all) = (0, 0);
        for column in (0..self.size().width()).rev() {
            let digit = u64::from(rest % radix) + 1;
            let filled = (1 << digit.ilog2()) - 1;
            own |= (digit & filled) << (column * stride);
            all |= filled << (column * stride);
            rest /= radix;
        }
        (own, all ^ own)
    }

    fn first_look(&self, index: usize) -> u8 {
        let (own, other) = self.discs(index);
        if self.geometry.has_line(own) || self.geometry.has_line(other) {
            ENDED
        } else {
            u8::from(self.geometry.wins(&self.geometry.node(own, other)).any())
        }
    }

    /// Settles what it can of the positions that lead to the one at `index`.
    fn take_up(&mut self, index: usize) {
        let (geometry, (waiting, mover)) = (self.geometry, self.discs(index));
        let (all, level) = (waiting | mover, self.level);
        let tops = mover & !(all >> 1);
        let undropped = tops.bits().map(|cell| (mover ^ cell, waiting));
        let with_room = !all >> (geometry.size.height() - 1) & geometry.bottom;
        let unpopped = with_room.bits().map(|cell| {
            let column = (cell << geometry.size.height()) - cell;
            let lifted = |discs: u64| discs & !column | (discs & column) << 1;
            (lifted(mover) | cell, lifted(waiting))
        });
        for (own, other) in undropped.chain(unpopped) {
            let parent = self.index(own, other);
            if self.plies[parent] == OPEN && (level.is_multiple_of(2) || self.is_lost(own, other)) {
                (self.plies[parent], self.longest) = (level + 1, self.longest.max(level + 1));
            }
        }
    }

    /// Whether every move leads to a win for the opponent that has been found by now.
    fn is_lost(&self, own: u64, other: u64) -> bool {
        let (geometry, height) = (&self.geometry, self.size().height());
        let node = Node { own, other, own_crossings: 0, other_crossings: 0 };
        // The side to move has no win in one, so a game that has ended is its pop for the opponent.
        let loses = |own, other| match self.plies[self.index(other, own)] {
            ENDED => true,
            plies => plies % 2 == 1 && plies <= self.level,
        };
        let pop_loses = |cell: u64| {
            let column = (cell << height) - cell;
            let fallen = |discs: u64| discs & !column | (discs & column) >> 1 & column;
            loses(fallen(own), fallen(other))
        };
        // On a full board the draw can be taken.
        geometry.drops(&node).any()
            && geometry.drops(&node).bits().all(|cell| loses(own | cell, other))
            && geometry.pops(&node).bits().all(pop_loses)
    }
}
