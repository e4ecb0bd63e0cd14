//! Every position of a ply, in constant memory.
//!
//! Many move orders reach one position. In place of remembering the positions already seen, the
//! walk gives each a single parent: of the discs that can have been the last, it takes the one
//! furthest right. That makes the positions a tree, and a depth-first walk meets each once. The
//! idea is Avis and Fukuda's reverse search.

use std::{collections::HashSet, iter::FusedIterator};

use connect4_rules::{Board, Color, Column, Game, Size, has_won};

/// Every distinct position with a given number of discs, once each, as a game that reaches it.
///
/// Finished games are included. The games come in the dictionary order of their moves, and memory
/// does not grow with their number.
///
/// ```
/// use connect4_ai::{AllPositions, Size};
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
    game: Game,
    /// The next column to try after the moves of `game`, or `None` when the walk is over.
    next_column: Option<usize>,
    /// The occupied cells of the parts of one board that no move order reaches.
    dead_ends: HashSet<u128>,
}

impl AllPositions {
    /// The positions of `ply` discs. There are none if the board is too small for so many.
    pub fn new(size: Size, ply: usize) -> AllPositions {
        AllPositions {
            ply,
            unfinished: false,
            up_to_mirror: false,
            game: Game::new(size),
            next_column: (ply <= size.area()).then_some(0),
            dead_ends: HashSet::new(),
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

    fn is_wanted(&self) -> bool {
        let board = self.game.board();
        let key = |board: &Board| (board.occupied().bits(), board.discs(Color::Red).bits());
        let is_left_out = self.unfinished && self.game.is_over()
            || self.up_to_mirror && key(&board.mirrored()) < key(board);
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
                && is_reachable(&parent, mover.opponent(), &mut self.dead_ends)
        })
    }
}

/// Whether the discs of a board with no four can be lifted off in turn, `last_mover`'s first.
fn is_reachable(board: &Board, last_mover: Color, dead_ends: &mut HashSet<u128>) -> bool {
    if board.disc_count() == 0 {
        return true;
    }
    let occupied = board.occupied().bits();
    if dead_ends.contains(&occupied) {
        return false;
    }
    let reachable = board.size().columns().any(|column| {
        let mut earlier = *board;
        earlier.lift_disc(column) == Some(last_mover)
            && is_reachable(&earlier, last_mover.opponent(), dead_ends)
    });
    if !reachable {
        dead_ends.insert(occupied);
    }
    reachable
}

impl Iterator for AllPositions {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        loop {
            let column = Column::new(self.next_column?);
            if self.game.moves().len() == self.ply {
                let found = self.is_wanted().then(|| self.game.clone());
                self.back_up();
                if found.is_some() {
                    return found;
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
    }
}

impl FusedIterator for AllPositions {}
