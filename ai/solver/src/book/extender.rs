//! Choosing the deeper positions of a book.
//!
//! Games flow from the empty board between a perfect player and a fallible one, as far as the
//! score of every move is known. Where the flow stops, a player would have to wait for a search.
//! The moves of those positions are solved next, first where most games stop and most is left to
//! play.

use std::{cmp::Reverse, collections::HashMap};

use connect4_rules::{Column, Position};
use itertools::Itertools;

use super::{
    Book, BookScoreError,
    builder::check_entry,
    format::{canonical, deeper_entry_bytes},
    move_scores,
};
use crate::{Limits, Score, Solution, Solver, limits::Budget};

const DEFAULT_MIN_NODES: u64 = 50_000;
/// Room for a trial search of a few hundred thousand nodes.
const TRIAL_TABLE_BYTES: usize = 2 << 20;
/// Rounds start at this many positions, and then grow with the book to keep planning cheap.
const MIN_ROUND: usize = 256;
/// A search costs about twice as much for each so many plies that the game has still to run.
const PLIES_TO_DOUBLE_COST: usize = 3;

/// The number of games that reach each position: those in which the first player is the perfect
/// one, and those in which the second is. Whole numbers add up alike in any order.
type Flow = HashMap<Position, [u64; 2]>;
const ALL_GAMES: [u64; 2] = [1 << 60; 2];

/// Adds to a [`Book`] the deeper positions that good play reaches and that cost most to solve.
///
/// It works in rounds, the most valuable positions first, so it may be stopped at any point.
///
/// ```
/// use connect4_solver::{Book, BookExtender, Limits, Solver};
///
/// # let book = Book::from_bytes(&include_bytes!("../../tests/fixtures/5x4-v1.book")[..])?;
/// let solver = Solver::new();
/// let max_bytes = book.as_bytes().len() + 100;
/// let mut extender = BookExtender::new(&book, max_bytes).with_min_nodes(10);
/// for position in extender.positions() {
///     let solution = extender.solve(&solver, &position, &Limits::none());
///     extender.insert(&position, solution.lower_bound(), solution.nodes())?;
/// }
/// assert!(extender.build()?.iter().count() > book.iter().count());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct BookExtender {
    book: Book,
    min_nodes: u64,
    /// The number of positions that still fit.
    free_entries: usize,
    /// The games at the deepest full ply.
    frontier: Flow,
    solved: HashMap<Position, Solved>,
}

#[derive(Clone, Copy, Debug)]
struct Solved {
    score: Score,
    kept: bool,
}

impl BookExtender {
    /// Begins to extend `book` to at most `max_bytes` in all. What it holds already stays.
    pub fn new(book: &Book, max_bytes: usize) -> BookExtender {
        let spare_bytes = max_bytes.saturating_sub(book.as_bytes().len());
        let mut extender = BookExtender {
            book: book.clone(),
            min_nodes: DEFAULT_MIN_NODES,
            free_entries: spare_bytes / deeper_entry_bytes(book.size()),
            frontier: Flow::from([(Position::new(book.size()), ALL_GAMES)]),
            solved: HashMap::new(),
        };
        for _ in book.full_plies().skip(1) {
            extender.frontier = extender.advance(&extender.frontier, &mut Vec::new());
        }
        extender
    }

    /// Leaves out positions that take fewer nodes than this, and what follows from them. The
    /// default is 50,000.
    #[must_use]
    pub fn with_min_nodes(self, min_nodes: u64) -> BookExtender {
        BookExtender { min_nodes, ..self }
    }

    /// The positions to solve in the next round, the most valuable first. There are none once the
    /// book is full, or all that is left is cheap.
    pub fn positions(&self) -> Vec<Position> {
        let mut stops = Vec::new();
        let mut flow = self.advance(&self.frontier, &mut stops);
        while !flow.is_empty() {
            flow = self.advance(&flow, &mut stops);
        }
        stops.sort_unstable_by_key(|(position, value)| (Reverse(*value), position.key()));
        stops
            .iter()
            .flat_map(|(stop, _)| stop.legal_moves().filter_map(|column| stop.after(column).ok()))
            .filter(|next| !next.is_full() && self.score(next).is_none())
            .map(|next| canonical(&next))
            .unique()
            .take(MIN_ROUND.max(self.solved.len() / 8).min(self.free_entries))
            .collect()
    }

    /// Solves `position` so that the nodes tell whether it is worth keeping.
    ///
    /// A table that holds its neighbours makes any position look cheap, and a player who leaves
    /// the book has no such table. So an empty one is tried first, and `solver` only if that takes
    /// the [minimum of nodes](BookExtender::with_min_nodes).
    pub fn solve(&self, solver: &Solver, position: &Position, limits: &Limits) -> Solution {
        let budget = Budget::start(limits);
        let trial_nodes = self.min_nodes.min(limits.nodes().unwrap_or(u64::MAX));
        let fresh = Solver::builder_without_book().memory(TRIAL_TABLE_BYTES).build();
        let spent = match fresh.map(|s| s.solve(position, &limits.clone().with_nodes(trial_nodes)))
        {
            Ok(trial) if trial.score().is_some() => return trial,
            Ok(trial) => trial.nodes,
            Err(_) => 0,
        };
        let solution = solver.solve(position, &budget.remaining(spent));
        Solution { nodes: spent + solution.nodes, ..solution }
    }

    /// Gives the exact score of `position`, and the nodes that [`solve`](BookExtender::solve) took.
    ///
    /// # Errors
    /// If the board has another size, or the score is impossible or contradicts an earlier one.
    pub fn insert(
        &mut self,
        position: &Position,
        score: Score,
        nodes: u64,
    ) -> Result<(), BookScoreError> {
        check_entry(&self.book, position, score)?;
        match self.score(position) {
            Some(first) if first != score => {
                Err(BookScoreError::Contradiction { position: *position, first, second: score })
            }
            Some(_) => Ok(()),
            None => {
                let is_deeper = !self.book.full_plies().contains(&position.move_count());
                let kept = is_deeper
                    && !position.is_full()
                    && nodes >= self.min_nodes
                    && self.free_entries > 0;
                self.free_entries -= usize::from(kept);
                self.solved.insert(canonical(position), Solved { score, kept });
                Ok(())
            }
        }
    }

    /// The book with the positions kept so far.
    ///
    /// # Errors
    /// If the book does not pass [`Book::check`].
    pub fn build(&self) -> Result<Book, BookScoreError> {
        let kept = self.solved.iter().filter(|(_, solved)| solved.kept);
        let deeper = self.book.deeper_entries().chain(kept.map(|(&at, solved)| (at, solved.score)));
        let book = self.book.rewritten(self.book.as_bytes().to_vec(), deeper);
        book.check().map(|()| book)
    }

    fn score(&self, position: &Position) -> Option<Score> {
        let solved = || self.solved.get(&canonical(position)).map(|solved| solved.score);
        self.book.score(position).or_else(solved)
    }

    /// Moves the games on by one ply. Positions where they stop go to `stops`, with their value.
    fn advance(&self, flow: &Flow, stops: &mut Vec<(Position, u128)>) -> Flow {
        let mut next_flow = Flow::new();
        for (position, games) in flow {
            let is_cheap = self.solved.get(position).is_some_and(|solved| !solved.kept);
            if is_cheap || position.can_win_next() {
                continue;
            }
            let moves = move_scores(position, |next| self.score(next));
            let moves: Option<Vec<_>> =
                moves.map(|(column, score)| Some((column, score?))).collect();
            let Some(moves) = moves else {
                let plies = self.score(position).unwrap_or(Score::DRAW).plies_to_end(position);
                let value = u128::from(games[0] + games[1]) << (plies / PLIES_TO_DOUBLE_COST);
                stops.push((*position, value));
                continue;
            };
            for (perfect_side, &games) in games.iter().enumerate().filter(|&(_, &games)| games > 0)
            {
                let is_perfect = position.move_count() % 2 == perfect_side;
                let weights = move_weights(position, &moves, is_perfect);
                let total_weight: u64 = weights.clone().map(|(_, weight)| weight).sum();
                // A full board has no moves, and its games end there.
                let Some(share) = games.checked_div(total_weight) else { continue };
                for (column, weight) in weights.filter(|&(_, weight)| weight > 0) {
                    if let Ok(next) = position.after(column) {
                        let arrived = next_flow.entry(canonical(&next)).or_default();
                        // Rounding must not make a line vanish.
                        arrived[perfect_side] += (share * weight).max(1);
                    }
                }
            }
        }
        next_flow
    }
}

/// How often each of the scored `moves` is played, relative to the others.
///
/// The perfect player mostly takes the most central of its best moves, as the solver does. The
/// fallible one plays anything, but a move that gives away one point a quarter as often as the
/// best, two points a ninth, and so on.
fn move_weights(
    position: &Position,
    moves: &[(Column, Score)],
    is_perfect: bool,
) -> impl Iterator<Item = (Column, u64)> + Clone {
    let last = position.size().width() - 1;
    let merit = move |&(column, score): &(Column, Score)| {
        (score, column.index().min(last - column.index()))
    };
    let favourite = moves.iter().map(merit).max();
    moves.iter().map(move |scored @ &(column, score)| {
        let loss = favourite.map_or(0, |(best, _)| u64::from(best.value().abs_diff(score.value())));
        let weight = match is_perfect {
            true if Some(merit(scored)) == favourite => 4,
            true => u64::from(loss == 0),
            false => (1 << 16) / (1 + loss).pow(2),
        };
        (column, weight)
    })
}
