//! How hard a puzzle is, measured by the graded opponents.

use connect4_rules::{Column, Position};
use connect4_strategies::{Level, Limits, Score, Solver, Strategy};

/// The levels that must find the move of an easy and of a medium puzzle.
const EASY_LEVEL: u8 = 4;
const MEDIUM_LEVEL: u8 = 7;
/// A level must find the move with each of so many seeds, so that its noise does not decide.
const TRIES: u16 = 4;
/// A long win is not easy to play out, however natural its first move.
const LONGEST_EASY_WIN: usize = 5;

/// How strong a player it takes to find the move of a puzzle. A harder one is greater.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Difficulty {
    /// Level 4 finds the move, and a win takes at most five moves.
    Easy,
    /// Level 7 finds the move.
    Medium,
    /// Level 7 misses the move, at least at times.
    Hard,
}

impl Difficulty {
    /// All of them, the easiest first.
    pub const ALL: &[Difficulty] = &[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// Its name in JSON and on the command line, such as `easy`. It displays as that.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Rates finding `column` in a `position` of this `score`. These levels search little, so that is
    /// short work. They use neither the table nor the book of `solver`.
    pub(super) fn rate(
        position: &Position,
        column: Column,
        score: Score,
        solver: &Solver,
    ) -> Difficulty {
        let is_found_by = |level| misses(level, position, column, solver) == 0;
        let is_short = score.moves_to_win(position).is_none_or(|moves| moves <= LONGEST_EASY_WIN);
        if !is_found_by(MEDIUM_LEVEL) {
            Difficulty::Hard
        } else if is_short && is_found_by(EASY_LEVEL) {
            Difficulty::Easy
        } else {
            Difficulty::Medium
        }
    }
}

/// Each level that misses the move raises the rating by its step of the ladder.
pub(super) fn rating(position: &Position, column: Column, solver: &Solver) -> u16 {
    let steps = (Level::LOWEST..).zip(Level::RATINGS.windows(2));
    let raise = |(level, step): (u8, &[u16])| {
        (step[1] - step[0]) * misses(level, position, column, solver) / TRIES
    };
    Level::RATINGS[0] + steps.map(raise).sum::<u16>()
}

fn misses(level: u8, position: &Position, column: Column, solver: &Solver) -> u16 {
    let misses = |seed: u16| {
        let mut level = Level::new(level, solver.clone(), seed.into()).expect("a level");
        u16::from(!level.choose(position, &Limits::none()).is_ok_and(|it| it.column() == column))
    };
    (0..TRIES).map(misses).sum()
}
