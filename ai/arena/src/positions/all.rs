//! Every position of a ply, in constant memory.
//!
//! Many move orders reach one position. In place of remembering the positions already seen, the
//! walk gives each a single parent: of the discs that can have been the last, it takes the one
//! furthest right. That makes the positions a tree, and a depth-first walk meets each once. The
//! idea is Avis and Fukuda's reverse search.

use std::{iter::FusedIterator, task::Poll};

use connect4_rules::{Board, Color, Column, Game, Size, has_won};
use rustc_hash::FxHashSet;

use super::is_trivial;

/// Every distinct position with a given number of discs, once each, as a game that reaches it.
///
/// Finished games are included. The games come in the dictionary order of their moves, and memory
/// does not grow with their number.
///
/// Near a full board, nearly all move orders end too early, and beyond 7x6 the walk can take hours
/// to reach the next position. [`next_within`](AllPositions::next_within) bounds the wait.
///
/// ```
/// use connect4_strategies::Size;
/// use connect4_arena::AllPositions;
///
/// assert_eq!(AllPositions::new(Size::STANDARD, 3).count(), 238);
///
/// let first_moves = AllPositions::new(Size::STANDARD, 1).up_to_mirror();
/// assert_eq!(first_moves.map(|game| game.to_string()).collect::<Vec<_>>(), ["1", "2", "3", "4"]);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct AllPositions {
    ply: usize,
    unfinished: bool,
    up_to_mirror: bool,
    nontrivial: bool,
    game: Game,
    /// The next column to try after the moves of `game`, or `None` when the walk is over.
    next_column: Option<usize>,
    /// The occupied cells of the parts of one board that no move order reaches.
    dead_ends: FxHashSet<u128>,
}

impl AllPositions {
    /// The positions of `ply` discs. There are none if the board is too small for so many.
    pub fn new(size: Size, ply: usize) -> AllPositions {
        AllPositions {
            ply,
            unfinished: false,
            up_to_mirror: false,
            nontrivial: false,
            game: Game::new(size),
            next_column: (ply <= size.area()).then_some(0),
            dead_ends: FxHashSet::default(),
        }
    }

    /// Leaves out the games that have ended.
    pub fn unfinished(self) -> AllPositions {
        let next_column = self.next_column.filter(|_| self.ply < self.game.size().area());
        AllPositions { unfinished: true, next_column, ..self }
    }

    /// Keeps one of each position and its mirror image.
    pub fn up_to_mirror(self) -> AllPositions {
        AllPositions { up_to_mirror: true, ..self }
    }

    /// Leaves out finished games, and [trivial](crate::RandomPositions::nontrivial) positions.
    pub fn nontrivial(self) -> AllPositions {
        // A choice of moves takes two empty cells.
        let next_column = self.next_column.filter(|_| self.ply + 2 <= self.game.size().area());
        AllPositions { nontrivial: true, next_column, ..self }
    }

    /// As [`Iterator::next`], but `Pending` if so many `steps` of the walk do not reach a position.
    /// The next call carries on from there. A step tries one move, or takes one back.
    pub fn next_within(&mut self, steps: u64) -> Poll<Option<Game>> {
        for _ in 0..steps {
            let Some(column) = self.next_column.map(Column::new) else { return Poll::Ready(None) };
            if self.game.moves().len() == self.ply {
                let found = self.is_wanted().then(|| self.game.clone());
                self.back_up();
                if found.is_some() {
                    return Poll::Ready(found);
                }
            } else if column.index() == self.game.size().width() {
                self.back_up();
            } else if self.game.play(column).is_err() {
                self.next_column = Some(column.index() + 1);
            } else if self.came_from_its_parent(column) {
                self.next_column = Some(0);
            } else {
                self.back_up();
            }
        }
        Poll::Pending
    }

    fn is_wanted(&self) -> bool {
        let board = self.game.board();
        let key = |board: &Board| (board.occupied().bits(), board.discs(Color::Red).bits());
        let is_left_out = (self.unfinished && self.game.is_over())
            || (self.nontrivial && is_trivial(&self.game))
            || (self.up_to_mirror && key(&board.mirrored()) < key(board));
        !is_left_out
    }

    fn back_up(&mut self) {
        self.next_column = self.game.undo().map(|column| column.index() + 1);
    }

    /// Whether no disc to the right of the one just played in `column` can have been the last.
    fn came_from_its_parent(&mut self, column: Column) -> bool {
        let (board, mover) = (*self.game.board(), self.game.to_move().opponent());
        self.dead_ends.clear();
        !board.size().columns().skip(column.index() + 1).any(|rival| {
            let mut parent = board;
            parent.lift_disc(rival) == Some(mover)
                && !has_won(&parent, mover)
                && is_reachable(
                    parent.discs(mover.opponent()).bits(),
                    parent.discs(mover).bits(),
                    &mut self.dead_ends,
                )
        })
    }
}

/// Whether the discs of a board with no winning line can be lifted off in turn, the last mover's first.
/// Each side's discs are given as the bits of their [`Cells`](connect4_rules::Cells).
fn is_reachable(last_mover: u128, other: u128, dead_ends: &mut FxHashSet<u128>) -> bool {
    let occupied = last_mover | other;
    if occupied == 0 {
        return true;
    } else if dead_ends.contains(&occupied) {
        return false;
    }
    let mut top_discs = last_mover & !(occupied >> 1);
    while top_discs != 0 {
        // The walk fills the board from the left, so the rightmost disc is the likeliest last one.
        let disc = 1 << top_discs.ilog2();
        if is_reachable(other, last_mover ^ disc, dead_ends) {
            return true;
        }
        top_discs ^= disc;
    }
    dead_ends.insert(occupied);
    false
}

impl Iterator for AllPositions {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        loop {
            if let Poll::Ready(next) = self.next_within(u64::MAX) {
                return next;
            }
        }
    }
}

impl FusedIterator for AllPositions {}
