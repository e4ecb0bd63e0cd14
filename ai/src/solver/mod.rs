//! The exact solver's public face. The search itself is in `connect4-search`.

mod builder;
mod results;

use std::{ops::RangeInclusive, sync::Arc};

pub use builder::{SolverBuilder, SolverError};
use connect4_rules::{Column, PlayError, Position};
use connect4_search::{self as search, Table};
pub use results::{Analysis, BestLine, Solution};

use crate::{Book, Choice, Limits, Score, limits::Budget};

/// More threads than this on one position would only take memory.
const MAX_THREADS: usize = 256;

const FIRST_TURN_NODES: u64 = 4_000;

const EXACT: RangeInclusive<i8> = -i8::MAX..=i8::MAX;
const VERDICT_ONLY: RangeInclusive<i8> = -1..=1;

/// The exact solver, for boards of every size.
///
/// Clones are cheap and share one table, and any number of threads may call one solver at once.
/// When limits end a call early it returns the bounds that it proved, and what it learned speeds
/// up the next call.
///
/// ```
/// use connect4_ai::{Limits, Position, Score, Size, Solver};
///
/// let solver = Solver::new();
/// let position = Position::from_moves(Size::STANDARD, "5554224333234511764415115")?;
/// assert_eq!(solver.score(&position), Score::new(4));
///
/// let hard = Position::new("9x7".parse()?);
/// let solution = solver.solve(&hard, &Limits::none().with_nodes(1000));
/// assert!(solution.lower_bound() < solution.upper_bound());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    table: Arc<Table>,
    book: Option<Book>,
    threads: usize,
    portable: bool,
}

impl Solver {
    /// A solver with one thread, a table of 64 MB and the standard book.
    ///
    /// # Panics
    /// If the machine is out of memory. [`Solver::builder`] reports that as an error.
    pub fn new() -> Solver {
        Solver::builder().build().expect("memory for the default table")
    }

    /// Chooses the memory, threads and book.
    pub fn builder() -> SolverBuilder {
        SolverBuilder::default()
    }

    /// A solver that shares this one's table, and puts `threads` threads on each position.
    #[must_use]
    pub fn with_threads(&self, threads: usize) -> Solver {
        Solver { threads: threads.clamp(1, MAX_THREADS), ..self.clone() }
    }

    /// The number of threads that work on one position.
    pub const fn threads(&self) -> usize {
        self.threads
    }

    /// The book that it consults.
    pub const fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    /// The exact score, however long that takes.
    pub fn score(&self, position: &Position) -> Score {
        self.solve(position, &Limits::none()).lower
    }

    /// The exact score, or bounds on it if `limits` run out.
    pub fn solve(&self, position: &Position, limits: &Limits) -> Solution {
        self.solve_window(position, EXACT, limits)
    }

    /// Win, draw or loss, which is found sooner than the score: see [`Solution::verdict`].
    pub fn solve_verdict(&self, position: &Position, limits: &Limits) -> Solution {
        self.solve_window(position, VERDICT_ONLY, limits)
    }

    /// The score of playing `column`, for the side that plays it. `None` if it cannot be played.
    pub fn solve_move(
        &self,
        position: &Position,
        column: Column,
        limits: &Limits,
    ) -> Option<Solution> {
        self.solve_move_window(position, column, EXACT, limits)
    }

    /// The score of every column. `limits` are for all columns together.
    pub fn analyze(&self, position: &Position, limits: &Limits) -> Analysis {
        self.analyze_window(position, EXACT, limits)
    }

    /// Win, draw or loss for every column. `limits` are for all columns together.
    pub fn analyze_verdicts(&self, position: &Position, limits: &Limits) -> Analysis {
        self.analyze_window(position, VERDICT_ONLY, limits)
    }

    /// A perfect move with its score: of equal moves, the one nearest the centre, then the left
    /// one. `None` if the board is full or `limits` run out.
    pub fn best_move(&self, position: &Position, limits: &Limits) -> Option<Choice> {
        let line = self.line(position, 1, limits);
        let choice = Choice::new(*line.moves.first()?);
        Some(choice.with_score(line.solution.lower).with_nodes(line.solution.nodes))
    }

    /// Perfect play to the end of the game, or as far as `limits` allow.
    pub fn best_line(&self, position: &Position, limits: &Limits) -> BestLine {
        self.line(position, usize::MAX, limits)
    }

    /// Searches until the score is exact, or proved to lie at or beyond an end of `window`.
    pub(crate) fn solve_window(
        &self,
        position: &Position,
        window: RangeInclusive<i8>,
        limits: &Limits,
    ) -> Solution {
        if let Some(score) = self.book.as_ref().and_then(|book| book.score(position)) {
            return Solution::known(score);
        }
        let budget = Budget::start(limits);
        let job = search::Job {
            table: &self.table,
            weights: &search::weights::TUNED,
            window,
            threads: self.threads,
            portable: self.portable,
            max_nodes: limits.nodes().unwrap_or(u64::MAX),
            is_stopped: &|| budget.is_spent(0),
        };
        let (bounds, nodes) = search::solve(position, &job);
        Solution {
            lower: Score::new(bounds.lower as i8),
            upper: Score::new(bounds.upper as i8),
            nodes,
        }
    }

    /// As [`Solver::solve_window`], for the side that plays `column`.
    pub(crate) fn solve_move_window(
        &self,
        position: &Position,
        column: Column,
        window: RangeInclusive<i8>,
        limits: &Limits,
    ) -> Option<Solution> {
        match position.after(column) {
            Ok(next) => {
                Some(self.solve_window(&next, -window.end()..=-window.start(), limits).negated())
            }
            Err(PlayError::Wins(_)) => {
                Some(Solution::known(Score::win_after(position.size(), position.move_count())))
            }
            Err(_) => None,
        }
    }

    fn analyze_window(
        &self,
        position: &Position,
        window: RangeInclusive<i8>,
        limits: &Limits,
    ) -> Analysis {
        let (size, budget) = (position.size(), Budget::start(limits));
        let mut analysis = Analysis { size, columns: vec![None; size.width()] };
        let twin = |column: Column| size.width() - 1 - column.index();
        let symmetric = *position == position.mirrored();
        let mut open: Vec<_> = size
            .columns_from_center()
            .filter(|&column| !symmetric || column.index() <= twin(column))
            .collect();

        // Under a limit the columns take growing turns, so that a hard one does not starve the rest.
        let limited = limits.time().is_some() || limits.nodes().is_some();
        let mut turn = if limited { FIRST_TURN_NODES } else { u64::MAX };
        loop {
            open.retain(|&column| {
                let left = budget.remaining(analysis.nodes());
                let limits =
                    left.clone().with_nodes(left.nodes().map_or(turn, |nodes| nodes.min(turn)));
                let Some(new) = self.solve_move_window(position, column, window.clone(), &limits)
                else {
                    return false;
                };
                let known = analysis.get(column).map_or(new, |old| old.merged(new));
                if symmetric {
                    analysis.columns[twin(column)] = Some(Solution { nodes: 0, ..known });
                }
                analysis.columns[column.index()] = Some(known);
                known.lower.value().max(*window.start()) < known.upper.value().min(*window.end())
            });
            if open.is_empty() || budget.is_spent(analysis.nodes()) {
                return analysis;
            }
            turn = turn.saturating_mul(4);
        }
    }

    fn line(&self, position: &Position, max_moves: usize, limits: &Limits) -> BestLine {
        let budget = Budget::start(limits);
        let solution = self.solve(position, limits);
        let mut line = BestLine { moves: Vec::new(), solution, complete: position.is_full() };
        let (mut position, Some(mut score)) = (*position, solution.score()) else { return line };
        while !line.complete && line.moves.len() < max_moves {
            let nodes = &mut line.solution.nodes;
            let Some(column) = self.move_that_scores(&position, score, &budget, nodes) else {
                break;
            };
            line.moves.push(column);
            line.complete = position.play(column).is_err() || position.is_full();
            score = -score;
        }
        line
    }

    /// The most central move that keeps the position's `score`, unless the budget runs out.
    fn move_that_scores(
        &self,
        position: &Position,
        score: Score,
        budget: &Budget,
        nodes: &mut u64,
    ) -> Option<Column> {
        for column in position.size().columns_from_center() {
            let window = score.value() - 1..=score.value();
            let limits = budget.remaining(*nodes);
            let Some(solution) = self.solve_move_window(position, column, window, &limits) else {
                continue;
            };
            *nodes += solution.nodes;
            if solution.lower >= score {
                return Some(column);
            } else if solution.upper >= score {
                break;
            }
        }
        None
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}
