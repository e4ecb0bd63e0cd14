//! From a board back to moves that reach it.

use std::{cmp::Reverse, collections::HashSet};

use connect4_board::{Cell, Cells, Column, Size};

use crate::{Game, Outcome, Rules, bitboard};

/// The searches to try in turn, each with the number of boards that it may visit.
///
/// The first gives the order that looks most like play, but on a crowded board it leaves too many
/// discs of the outer columns for the end. If no order reaches a board, the obstacle is usually in
/// the first or the last few moves, so a search from that end soon proves it.
const ATTEMPTS: [(Heuristic, usize); 5] = [
    (Heuristic::CenterFirst, 200),
    (Heuristic::Backward, 2_000),
    (Heuristic::Forward, 2_000),
    (Heuristic::Backward, 200_000),
    (Heuristic::Forward, 200_000),
];

/// Why [`Game::find_move_order`] found none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveOrderError {
    /// There is none.
    #[error("no move order reaches this grid")]
    Unreachable,
    /// The search reached its limit, as it may on a large and crowded board.
    #[error("no move order that reaches this grid was found, though there may be one")]
    GaveUp,
}

impl Game {
    /// A game from the empty board with the same discs and the same side to move.
    ///
    /// A game that was not [set up](Game::is_set_up) is its own answer. For any other, this is
    /// one of the orders that reach the board, found by a search of limited length under the standard rules.
    ///
    /// ```
    /// # use connect4_rules::{Game, MoveOrderError};
    /// let game = Game::from_grid("7/7/7/7/2ry3/2yrr2 y", None)?;
    /// assert_eq!(game.find_move_order()?.to_string(), "44533");
    ///
    /// let yellow_under_red = Game::from_grid("7/7/7/7/3r3/3y3 r", None)?;
    /// assert_eq!(yellow_under_red.find_move_order(), Err(MoveOrderError::Unreachable));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such order, or the search reaches its limit first.
    pub fn find_move_order(&self) -> Result<Game, MoveOrderError> {
        if !self.is_set_up() {
            return Ok(self.clone());
        } else if self.rules() != Rules::Standard {
            return Err(MoveOrderError::GaveUp);
        }
        let mut game = Game::with_starter(self.size(), self.starter());
        for column in self.search_move_order()? {
            game.play(column).expect("the search takes legal steps only");
        }
        Ok(game)
    }

    /// Whether it is proved that no move order reaches the board with this side to move.
    pub fn is_unreachable(&self) -> bool {
        self.is_set_up()
            && self.rules() == Rules::Standard
            && !self.fills_from_the_bottom()
            && self.search_move_order() == Err(MoveOrderError::Unreachable)
    }

    /// Whether it reaches the board to drop the lowest disc of each side in turn. That is true of
    /// most boards, and far quicker to tell than a search is.
    fn fills_from_the_bottom(&self) -> bool {
        let bottom = Cells::bottom_row(self.size()).bits();
        let [mut own, mut other] =
            [self.starter(), self.starter().opponent()].map(|side| self.board().discs(side).bits());
        let mut occupied = 0;
        while own != 0 {
            let steps = (occupied + bottom) & own;
            let mut rows = (0..self.size().height()).map(|row| steps & bottom << row);
            let Some(lowest) = rows.find(|&steps| steps != 0) else { return false };
            // A disc under one of the other side's leaves that side a move.
            let lowest = Some(lowest & other >> 1).filter(|&it| it != 0).unwrap_or(lowest);
            let step = lowest & lowest.wrapping_neg();
            (occupied, own, other) = (occupied | step, other, own ^ step);
        }
        // A line may have ended the game before its last disc.
        !matches!(self.outcome(), Some(Outcome::Win(_)))
    }

    fn search_move_order(&self) -> Result<Vec<Column>, MoveOrderError> {
        let (size, starter) = (self.size(), self.starter());
        let discs = [starter, starter.opponent()].map(|color| self.board().discs(color).bits());
        let is_won = matches!(self.outcome(), Some(Outcome::Win(_)));
        let mut results = ATTEMPTS.into_iter().map(|(heuristic, budget)| {
            let (dead_ends, path) = (HashSet::new(), Vec::with_capacity(size.area()));
            Search { size, discs, is_won, heuristic, budget, dead_ends, path }.run()
        });
        results
            .find(|result| *result != Err(MoveOrderError::GaveUp))
            .unwrap_or(Err(MoveOrderError::GaveUp))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Heuristic {
    /// Drop discs, the most central first.
    CenterFirst,
    /// Drop discs, in the columns with most to come first, which keeps a choice open to the end.
    Forward,
    /// Lift discs, from the highest columns first, for the same reason.
    Backward,
}

/// A depth-first search between the empty board and the target. The target fixes the colour of
/// every cell, so a board on the way is just its occupied cells.
struct Search {
    size: Size,
    /// The target's discs: the starter's, and the other side's.
    discs: [u128; 2],
    /// Whether the target has a winning line. If not, no board on the way has one.
    is_won: bool,
    heuristic: Heuristic,
    /// The number of boards that may still be visited.
    budget: usize,
    /// The boards from which no order leads to the goal.
    dead_ends: HashSet<u128>,
    path: Vec<Column>,
}

impl Search {
    fn run(mut self) -> Result<Vec<Column>, MoveOrderError> {
        if self.heuristic == Heuristic::Backward {
            self.connect(self.target(), 0)?;
            self.path.reverse();
        } else {
            self.connect(0, self.target())?;
        }
        Ok(self.path)
    }

    fn target(&self) -> u128 {
        self.discs[0] | self.discs[1]
    }

    fn connect(&mut self, occupied: u128, goal: u128) -> Result<(), MoveOrderError> {
        if occupied == goal {
            return Ok(());
        }
        let has_line = |discs| bitboard::has_line(self.size, discs & occupied);
        let has_ended_early =
            self.is_won && occupied != self.target() && self.discs.into_iter().any(has_line);
        if has_ended_early || self.dead_ends.contains(&occupied) {
            return Err(MoveOrderError::Unreachable);
        }
        self.budget = self.budget.checked_sub(1).ok_or(MoveOrderError::GaveUp)?;
        let mut steps = self.steps(occupied);
        while let Some(cell) = steps.iter().min_by_key(|&cell| self.rank(cell, occupied ^ goal)) {
            steps = steps.without(cell);
            self.path.push(cell.column());
            match self.connect(occupied ^ Cells::empty(self.size).with(cell).bits(), goal) {
                Err(MoveOrderError::Unreachable) => self.path.pop(),
                found_or_gave_up => return found_or_gave_up,
            };
        }
        self.dead_ends.insert(occupied);
        Err(MoveOrderError::Unreachable)
    }

    /// The cells that may be filled or emptied next.
    fn steps(&self, occupied: u128) -> Cells {
        let count = occupied.count_ones() as usize;
        let steps = if self.heuristic == Heuristic::Backward {
            occupied & !(occupied >> 1) & self.discs[(count + 1) % 2]
        } else {
            (occupied + Cells::bottom_row(self.size).bits()) & self.discs[count % 2]
        };
        Cells::from_bits_truncate(self.size, steps)
    }

    /// The lower its rank, the more promising a step is. `to_come` has the cells still to change.
    fn rank(&self, cell: Cell, to_come: u128) -> (Reverse<u32>, usize) {
        let urgency = match self.heuristic {
            Heuristic::CenterFirst => 0,
            _ => (Cells::column(self.size, cell.column()).bits() & to_come).count_ones(),
        };
        (Reverse(urgency), (2 * cell.column().index() + 1).abs_diff(self.size.width()))
    }
}
