//! A position inside the search, and its forced moves.
//!
//! A *threat* is an empty cell that completes a line for one side. A node is *quiet* if no threat
//! is playable, and the mover has a choice of moves that do not lose at once.

use connect4_rules::Position;

use crate::{bounds::Bounds, geometry::Geometry, lines, word::Word};

/// A position whose mover has no win in one.
#[derive(Clone, Copy, Debug)]
pub struct Node<W> {
    pub mover: W,
    pub opponent: W,
    pub mover_threats: W,
    pub opponent_threats: W,
    /// The number of empty cells.
    pub empties: i32,
}

/// What is left of a position once its forced moves are played.
pub enum Forced<W> {
    /// The game ends, with this score for the side that was to move.
    GameOver(i32),
    /// The node is quiet, and these are its non-losing `moves`.
    Quiet { node: Node<W>, moves: W },
}

impl<W: Word> Node<W> {
    pub fn new<G: Geometry<Word = W>>(geometry: &G, position: &Position) -> Node<W> {
        Node {
            mover: geometry.import(position.mover_discs()),
            opponent: geometry.import(position.opponent_discs()),
            mover_threats: geometry.import(position.mover_threats()),
            opponent_threats: geometry.import(position.opponent_threats()),
            empties: (position.size().area() - position.move_count()) as i32,
        }
    }

    #[inline(always)]
    pub fn empty<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        geometry.board() & !(self.mover | self.opponent)
    }

    /// The bit above each column's discs: a playable cell, or the sentinel of a full column.
    #[inline(always)]
    pub fn tops<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        (self.mover | self.opponent) + geometry.bottom()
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

    /// The worst score of a quiet node: a loss to the opponent's second disc.
    #[inline(always)]
    pub fn worst_case(&self) -> i32 {
        1 - (self.empties >> 1)
    }

    /// The bounds that the number of empty cells sets on a quiet node, as in mate-distance pruning.
    #[inline(always)]
    pub fn limits(&self) -> Bounds {
        Bounds { lower: self.worst_case(), upper: self.best_case() }
    }

    /// The plies that are left to decide whether the mover of a quiet node reaches `beta`. They
    /// end with the last disc that wins soon enough: the mover's if `beta` is a win, and otherwise
    /// the opponent's.
    #[inline(always)]
    pub fn horizon(&self, beta: i32) -> i32 {
        if beta > 0 {
            2 * (self.best_case() - beta) + 3
        } else {
            2 * (beta - self.worst_case()) + 2
        }
    }

    /// The empty cells that play can reach. Nothing gets past a threat of both sides, nor past the
    /// upper of one side's two stacked threats: whoever can win there at once does.
    #[inline(always)]
    pub fn reachable<G: Geometry<Word = W>>(&self, geometry: &G) -> W {
        let (ours, theirs) = (self.mover_threats, self.opponent_threats);
        let ends = ours & theirs | ours & ours << 1 | theirs & theirs << 1;
        geometry.up_to(ends) & !(self.mover | self.opponent)
    }

    /// The position after a move into `cell` that leaves the opponent no win in one.
    #[inline(always)]
    pub fn play<G: Geometry<Word = W>>(&self, geometry: &G, cell: W) -> Node<W> {
        let discs = self.mover | cell;
        Node {
            mover: self.opponent,
            opponent: discs,
            mover_threats: self.opponent_threats & !cell,
            opponent_threats: lines::completions(geometry, discs) & self.empty(geometry) & !cell,
            empties: self.empties - 1,
        }
    }

    /// Plays on while there is just one move that does not lose at once. Any other move gets the
    /// lowest score that the position allows, so it is never better.
    #[inline(always)]
    pub fn play_forced_moves<G: Geometry<Word = W>>(mut self, geometry: &G) -> Forced<W> {
        let mut sign = 1;
        loop {
            let playable = self.playable(geometry);
            let blocks = playable & self.opponent_threats;
            let candidates = if blocks.any() { blocks } else { playable };
            let moves = candidates & !(self.opponent_threats >> 1);
            if !blocks.any() && moves.several() {
                return Forced::Quiet { node: self, moves };
            }
            if !moves.any() || blocks.several() {
                // The opponent wins with its next disc. On a full board this is 0, the draw.
                return Forced::GameOver(-sign * (self.empties >> 1));
            }
            self = self.play(geometry, moves);
            sign = -sign;
        }
    }
}
