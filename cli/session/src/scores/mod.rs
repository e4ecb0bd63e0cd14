//! What the solver proves about a game, in the numbers that the command prints.

use std::{fmt, time::Duration};

use connect4_ai::{Limits, Score, Solution, Solver, Verdict};
use connect4_rules::{Column, Game, Position, Size};

use crate::{batch::Share, exit::Status};

/// The score of a column that cannot be played.
pub const UNPLAYABLE: i16 = -1000;

#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// The score of each column, not just the position's.
    pub columns: bool,
    /// Only 1, 0 or -1.
    pub weak: bool,
}

/// A score lies in this range, ends included. It displays as `2`, or as `-3..5` while it is open.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: Score,
    pub upper: Score,
}

pub struct Scores {
    pub position: Bounds,
    /// From the left, with `None` for a column that cannot be played. Empty unless wanted.
    pub columns: Vec<Option<Bounds>>,
    pub nodes: u64,
}

impl Wanted {
    fn bounds(self, lower: Score, upper: Score) -> Bounds {
        let shown =
            |score: Score| if self.weak { Score::new(score.verdict().value()) } else { score };
        Bounds { lower: shown(lower), upper: shown(upper) }
    }

    fn proved(self, solution: Solution) -> Bounds {
        self.bounds(solution.lower_bound(), solution.upper_bound())
    }

    /// `None` unless `values`, read back from a line, are such as [`Scores::values`] gives.
    pub fn status_of(self, size: Size, values: &[Option<i16>]) -> Option<Status> {
        let count = if self.columns { size.width() } else { 1 };
        let fits = |&value: &i16| !self.weak || matches!(value, -1..=1 | UNPLAYABLE);
        let status = if values.contains(&None) { Status::Incomplete } else { Status::Complete };
        (values.len() == count && values.iter().flatten().all(fits)).then_some(status)
    }
}

impl Bounds {
    pub fn score(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub fn value(self) -> Option<i16> {
        self.score().map(|score| score.value().into())
    }

    pub fn verdict(self) -> Option<Verdict> {
        Some(self.lower.verdict()).filter(|&verdict| verdict == self.upper.verdict())
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.score() {
            Some(score) => score.fmt(f),
            None => f.pad(&format!("{}..{}", self.lower, self.upper)),
        }
    }
}

impl Scores {
    pub fn find(game: &Game, wanted: Wanted, time: Option<Duration>, share: &mut Share) -> Scores {
        let Some(position) = game.position() else { return Scores::of_finished(game, wanted) };
        let mut nodes = 0;
        let scores = share.search(time, |solver, limits| {
            let scores = Scores::search(&position, wanted, solver, limits);
            nodes += scores.nodes;
            let are_exact = scores.are_exact();
            (scores, are_exact)
        });
        Scores { nodes, ..scores }
    }

    fn of_finished(game: &Game, wanted: Wanted) -> Scores {
        let score = Score::of_finished(game).expect("a game without a position has ended");
        let columns = vec![None; if wanted.columns { game.size().width() } else { 0 }];
        Scores { position: wanted.bounds(score, score), columns, nodes: 0 }
    }

    fn search(position: &Position, wanted: Wanted, solver: &Solver, limits: &Limits) -> Scores {
        if !wanted.columns {
            let solve = if wanted.weak { Solver::solve_verdict } else { Solver::solve };
            let solution = solve(solver, position, limits);
            let (position, nodes) = (wanted.proved(solution), solution.nodes());
            return Scores { position, columns: Vec::new(), nodes };
        }
        let analyze = if wanted.weak { Solver::analyze_verdicts } else { Solver::analyze };
        let analysis = analyze(solver, position, limits);
        let bounds = |column| analysis.get(column).map(|solution| wanted.proved(solution));
        let columns: Vec<_> = position.size().columns().map(bounds).collect();
        let best = columns.iter().flatten().copied().reduce(|best, column| Bounds {
            lower: best.lower.max(column.lower),
            upper: best.upper.max(column.upper),
        });
        let position = best.expect("a game that goes on has a move");
        Scores { position, columns, nodes: analysis.nodes() }
    }

    /// What was asked for: the bounds of each column, or else of the position.
    pub fn fields(&self) -> impl Iterator<Item = Option<Bounds>> {
        let alone = self.columns.is_empty().then_some(Some(self.position));
        alone.into_iter().chain(self.columns.iter().copied())
    }

    /// The [fields](Scores::fields) as numbers, `None` where they are not proved.
    pub fn values(&self) -> impl Iterator<Item = Option<i16>> {
        self.fields().map(|field| field.map_or(Some(UNPLAYABLE), Bounds::value))
    }

    pub fn are_exact(&self) -> bool {
        self.values().all(|value| value.is_some())
    }

    /// The columns that are proved to reach the position's score, from the left.
    pub fn best_columns(&self) -> impl Iterator<Item = Column> {
        let is_best = |bounds: Bounds| bounds.lower == self.position.upper;
        let columns = self.columns.iter().enumerate();
        columns.filter(move |(_, bounds)| bounds.is_some_and(is_best)).map(|(i, _)| Column::new(i))
    }
}
