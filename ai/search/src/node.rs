//! A position inside the search, and the moves that need no thought.

use connect4_rules::Position;

use super::{bounds::Bounds, geometry::Geometry, word::Word};

/// A position whose mover has no win in one.
#[derive(Clone, Copy, Debug)]
pub struct Node<W> {
    pub mover: W,
    pub waiter: W,
    /// The empty cells that complete four for the mover.
    pub mover_threats: W,
    pub waiter_threats: W,
    /// The number of empty cells.
    pub empties: i32,
}

/// What is left of a position once its forced moves are played.
pub enum Settled<W> {
    /// The game ends, with this score for the side that was to move.
    Over(i32),
    /// The mover has a choice of `moves`, and no threat of either side is playable.
    Quiet { node: Node<W>, moves: W },
}

impl<W: Word> Node<W> {
    pub fn new<G: Geometry<Word = W>>(geometry: &G, position: &Position) -> Node<W> {
        Node {
            mover: geometry.import(position.mover_discs()),
            waiter: geometry.import(position.opponent_discs()),
            mover_threats: geometry.import(position.mover_threats()),
            waiter_threats: geometry.import(position.opponent_threats()),
            empties: (position.size().area() - position.move_count()) as i32,
        }
    }

    #[inline(always)]
    pub fn empty<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        geometry.board() & !(self.mover | self.waiter)
    }

    /// The bit above each column's discs: a playable cell, or the roof of a full column.
    #[inline(always)]
    pub fn tops<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        (self.mover | self.waiter) + geometry.bottom()
    }

    #[inline(always)]
    pub fn playable<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        self.tops(geometry) & geometry.board()
    }

    /// Whether the same side is to move here as in `earlier`.
    #[inline(always)]
    pub fn has_mover_of(&self, earlier: &Node<W>) -> bool {
        (self.empties ^ earlier.empties) & 1 == 0
    }

    /// The best score of a quiet node: a win with the mover's second disc.
    #[inline(always)]
    pub fn best_case(&self) -> i32 {
        (self.empties - 1) >> 1
    }

    /// The worst score of a quiet node: a loss to the waiter's second disc.
    #[inline(always)]
    pub fn worst_case(&self) -> i32 {
        1 - (self.empties >> 1)
    }

    #[inline(always)]
    pub fn limits(&self) -> Bounds {
        Bounds { lower: self.worst_case(), upper: self.best_case() }
    }

    /// The plies that are left to decide whether the mover of a quiet node reaches `target`: up
    /// to the last disc with which the side that needs a win can have it.
    #[inline(always)]
    pub fn horizon(&self, target: i32) -> i32 {
        if target > 0 {
            2 * (self.best_case() - target) + 3
        } else {
            2 * (target - self.worst_case()) + 2
        }
    }

    /// The empty cells that play can reach. Nothing gets past a threat of both sides, nor past the
    /// upper of one side's two stacked threats: whoever can win there at once does.
    #[inline(always)]
    pub fn reachable<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        let (ours, theirs) = (self.mover_threats, self.waiter_threats);
        let ends = ours & theirs | ours & ours << 1 | theirs & theirs << 1;
        geometry.up_to(ends) & !(self.mover | self.waiter)
    }

    /// The position after a move into `cell` that leaves the opponent no win in one.
    #[inline(always)]
    pub fn play<G: Geometry<Word = W>>(&self, geometry: &G, cell: W) -> Node<W> {
        let discs = self.mover | cell;
        Node {
            mover: self.waiter,
            waiter: discs,
            mover_threats: self.waiter_threats & !cell,
            waiter_threats: geometry.completions(discs) & self.empty(geometry) & !cell,
            empties: self.empties - 1,
        }
    }

    /// Plays on while there is just one move that does not lose at once. Any other move gets the
    /// lowest score that the position allows, so it is never better.
    #[inline(always)]
    pub fn settle<G: Geometry<Word = W>>(mut self, geometry: &G) -> Settled<W> {
        let mut sign = 1;
        loop {
            let playable = self.playable(geometry);
            let blocks = playable & self.waiter_threats;
            let moves = if blocks.any() { blocks } else { playable } & !(self.waiter_threats >> 1);
            if !blocks.any() && moves.several() {
                return Settled::Quiet { node: self, moves };
            }
            if !moves.any() || blocks.several() {
                // The waiter wins with its next disc. On a full board this is 0, the draw.
                return Settled::Over(-sign * (self.empties >> 1));
            }
            self = self.play(geometry, moves);
            sign = -sign;
        }
    }
}
