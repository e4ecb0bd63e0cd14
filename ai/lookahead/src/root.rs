//! A search to a fixed depth, deepened a ply at a time, for when the solver cannot finish.
//!
//! Its result at each depth is exactly that of plain minimax over the evaluation. It shares nothing
//! with other searches, and an interrupted search resumes at the very node where it stopped. So the
//! same position and node limit always give the same move.

use connect4_rules::{Column, Position};
use connect4_solver::{Budget, Choice, Limits, Score};

use crate::{
    Evaluator, Heuristic, Search,
    alpha_beta::AlphaBeta,
    value::{self, Value},
};

/// A move at the root.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    column: Column,
    /// Added to its estimate.
    bonus: Value,
}

/// The search of one position. It can be interrupted, and taken up again.
#[derive(Debug)]
pub struct Lookahead<E = Heuristic> {
    position: Position,
    /// Never empty. Of equal moves, the earlier is preferred.
    candidates: Vec<Candidate>,
    best: usize,
    /// The exact score of the position and of the best move, once it is proved.
    score: Option<Score>,
    depth: usize,
    max_depth: usize,
    /// The indices of the candidates that the next depth has yet to search, the next one last.
    unsearched: Vec<usize>,
    /// The best value at the next depth so far, bonus included.
    best_value: Value,
    search: AlphaBeta<E>,
}

impl Lookahead {
    /// A search by the [`Heuristic`], with no bonuses.
    pub fn among(
        position: &Position,
        columns: impl Iterator<Item = Column>,
        max_depth: usize,
    ) -> Option<Lookahead> {
        Lookahead::new(Heuristic, position, columns.map(|column| (column, 0)), max_depth)
    }
}

impl<E: Evaluator> Lookahead<E> {
    /// Prepares to search `max_depth` plies. `columns` has every column, in order of preference,
    /// each with a bonus to its estimate. `None` if the board is full.
    pub fn new(
        evaluator: E,
        position: &Position,
        columns: impl Iterator<Item = (Column, Value)>,
        max_depth: usize,
    ) -> Option<Lookahead<E>> {
        let (sensible, score) = sensible_moves(position);
        let candidates: Vec<_> = columns
            .filter(|(column, _)| sensible.contains(column))
            .map(|(column, bonus)| Candidate { column, bonus })
            .collect();
        if candidates.is_empty() {
            return None;
        }
        let max_depth = max_depth.max(1);
        let search = AlphaBeta::new(evaluator, position, max_depth);
        Some(Lookahead {
            position: *position,
            candidates,
            best: 0,
            score,
            depth: 0,
            max_depth,
            unsearched: Vec::new(),
            best_value: -value::INFINITE,
            search,
        })
    }

    /// The position that it searches.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that are worth a search, in order of preference. One of them is perfect.
    pub fn columns(&self) -> Vec<Column> {
        self.candidates.iter().map(|candidate| candidate.column).collect()
    }

    /// The value of the best move, bonus included. The previous best goes first, so a move that
    /// has replaced it is the better one even if the search is then interrupted.
    fn search_root(&mut self, depth: usize, budget: &Budget) -> Option<Value> {
        if self.unsearched.is_empty() {
            let others = (0..self.candidates.len()).rev().filter(|&index| index != self.best);
            self.unsearched.extend(others.chain([self.best]));
            self.best_value = -value::INFINITE;
        }
        while let Some(&index) = self.unsearched.last() {
            let Candidate { column, bonus } = self.candidates[index];
            // An earlier candidate also wins a tie.
            let to_beat = self.best_value - Value::from(index < self.best);
            let alpha = value::shift_estimate(to_beat, -bonus);
            let value = self
                .search
                .value_of_move(&self.position, column, depth, alpha, &|| budget.is_spent(0))?;
            if value > alpha {
                (self.best, self.best_value) = (index, value::shift_estimate(value, bonus));
            }
            self.unsearched.pop();
        }
        Some(self.best_value)
    }
}

impl<E: Evaluator + Send + Sync> Search for Lookahead<E> {
    fn nodes(&self) -> u64 {
        self.search.nodes()
    }

    fn is_finished(&self) -> bool {
        self.score.is_some() || self.depth == self.max_depth
    }

    fn choice(&self) -> Choice {
        let column = self.candidates[self.best].column;
        let choice = Choice::new(column).with_depth(self.depth.max(1)).with_nodes(self.nodes());
        match self.score {
            Some(score) => choice.with_score(score),
            None => choice,
        }
    }

    fn deepen(&mut self, limits: &Limits) {
        self.search.resume(limits.nodes().unwrap_or(u64::MAX));
        let budget = Budget::start(limits);
        while !self.is_finished() {
            let Some(value) = self.search_root(self.depth + 1, &budget) else { return };
            self.depth += 1;
            // Every line is cut at the same ply, so a faster win than the one found would have
            // been found too: a proved score is exact.
            let sees_the_end =
                self.position.move_count() + self.depth >= self.position.size().area();
            self.score = value::score(value).or(sees_the_end.then_some(Score::DRAW));
        }
    }
}

/// The wins in one, or else the moves that allow none, with the score if one ply settles it.
fn sensible_moves(position: &Position) -> (Vec<Column>, Option<Score>) {
    let win = |plies| Score::win_after(position.size(), position.move_count() + plies);
    if position.can_win_next() {
        let wins = position.legal_moves().filter(|&column| position.is_winning_move(column));
        return (wins.collect(), Some(win(0)));
    }
    let safe = position.non_losing_moves();
    if !safe.is_empty() {
        return (safe.iter().map(|cell| cell.column()).collect(), None);
    }
    // All moves lose at once, but after a block the opponent must at least find the other win.
    let blocks = position.playable_cells() & position.opponent_threats();
    let moves = if blocks.is_empty() { position.playable_cells() } else { blocks };
    (moves.iter().map(|cell| cell.column()).collect(), Some(-win(1)))
}
