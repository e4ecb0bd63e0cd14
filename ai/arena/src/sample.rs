//! The positions on which a strategy is graded if none are given.

use std::ops::RangeInclusive;

use connect4_strategies::{Game, Level, Limits, Size, Solver};

use crate::RandomPositions;

/// The number of positions, unless another is chosen.
pub const DEFAULT_COUNT: usize = 500;
/// A sampled position has at most this many empty cells, which the solver settles in a moment.
const DEFAULT_EMPTY_CELLS: usize = 34;
/// The same for lines of more than four, which are slower to solve.
const DEFAULT_EMPTY_CELLS_FOR_LONG_LINES: usize = 26;
/// Samples come from this level's games, since random play leaves most positions a win in one.
const LEVEL: u8 = 5;
const OPENING: usize = 4;

/// The number of discs in a position, unless another is chosen.
pub fn default_plies(size: Size) -> RangeInclusive<usize> {
    let empty =
        if size.connect() > 4 { DEFAULT_EMPTY_CELLS_FOR_LONG_LINES } else { DEFAULT_EMPTY_CELLS };
    size.area().saturating_sub(empty)..=size.area()
}

/// Distinct positions from sensible games, for as long as new ones are found.
pub fn games(
    size: Size,
    plies: RangeInclusive<usize>,
    is_nontrivial: bool,
    solver: &Solver,
    seed: u64,
) -> impl Iterator<Item = Game> + Send + use<> {
    let player = Level::new(LEVEL, solver.clone(), !seed).expect("the level exists");
    let sample = RandomPositions::new(size, plies, seed);
    let sample = if is_nontrivial { sample.nontrivial() } else { sample };
    let games = sample.played_by(player, OPENING, Limits::none());
    games.map(|game| game.expect("a level makes only legal moves"))
}
