//! The sample of scores that `book pack --trust` solves again, to catch a slip in a whole shard.

use connect4_ai::{Book, Limits, Position, Score, Solver};
use connect4_output::exit::warn;
use itertools::Itertools;

use super::{progress::Progress, proof::confirm, reservoir::Reservoir, workers};

/// The effort on one position. Lines that took hours to solve must not take hours to check.
const MAX_NODES: u64 = 5_000_000;

/// `solve --weak` scores every win 1 and every loss -1, and perhaps only one shard was solved so.
/// So a third of the sample is drawn from all lines, a third from those scored 1 or -1, and a third
/// from the longest streak of those that no higher score interrupts.
#[derive(Debug)]
pub struct Sample {
    size: usize,
    all: Reservoir<Position>,
    ones: Reservoir<Position>,
    streak: Reservoir<Position>,
    longest_streak: (u64, Vec<Position>),
}

impl Sample {
    /// A sample of at most `size` positions.
    pub fn new(size: usize) -> Sample {
        let [all, ones, streak] = [size, size / 3, size / 3].map(Reservoir::new);
        Sample { size, all, ones, streak, longest_streak: (0, Vec::new()) }
    }

    /// Takes note of the next scored line.
    pub fn offer(&mut self, position: Position, score: Score) {
        self.all.offer(position);
        match score.value().unsigned_abs() {
            0 => {}
            1 => {
                self.ones.offer(position);
                self.streak.offer(position);
            }
            _ => self.end_streak(),
        }
    }

    fn end_streak(&mut self) {
        let streak = (self.streak.offered, self.streak.take());
        if streak.0 > self.longest_streak.0 {
            self.longest_streak = streak;
        }
    }

    /// Fails at the first position to which the solver gives another score than `book` does.
    pub fn check(mut self, book: &Book, solver: &Solver) -> anyhow::Result<()> {
        self.end_streak();
        let positions = [self.longest_streak.1, self.ones.take(), self.all.take()].concat();
        let positions = positions.into_iter().unique().take(self.size).collect_vec();
        let (total, mut confirmed) = (positions.len(), 0);
        let mut progress = Progress::new(Some(total as u64), "positions checked");
        let solve = |solver: &Solver, position: &Position, limits: &Limits| {
            solver.solve(position, &limits.clone().with_nodes(MAX_NODES))
        };
        workers::run(solver, positions.into_iter(), solve, |solved| {
            confirm(book, &solved.position, solved.score)?;
            confirmed += 1;
            progress.advance(1);
            Ok(())
        })?;
        drop(progress);
        warn(format_args!(
            "the solver confirmed {confirmed} of the scores; any others are taken on trust"
        ));
        Ok(())
    }
}
