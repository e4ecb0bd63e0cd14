//! Data sets to learn from: which positions they hold, and how they are split.
//!
//! ```
//! use connect4_strategies::{Limits, Size, Solver};
//! use connect4_arena::dataset::{self, Recipe};
//!
//! let recipe = Recipe::new(Size::STANDARD, 1);
//! let games = recipe.games(&Solver::new(), Limits::none())?;
//! let games = games.take(20).collect::<Result<Vec<_>, _>>()?;
//! let positions: Vec<_> = games.iter().filter_map(|game| game.position()).collect();
//! let split = dataset::Split::new(&positions, &[0.1], recipe.seed);
//! assert_eq!((split.parts[0].len(), split.parts[1].len()), (18, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod neighbours;
mod selection;
mod split;

use std::ops::RangeInclusive;

use connect4_solver::reach::complexity;
use connect4_strategies::{Game, Limits, Position, Size, Solver, StrategyError, StrategyName};
pub use neighbours::Exclusion;
pub use selection::Selection;
pub use split::Split;

use crate::RandomPositions;

/// The columns of a position of this complexity are solved in some milliseconds.
const QUICK_COMPLEXITY: usize = 38;

/// Where the positions of a data set come from.
#[derive(Clone, Debug)]
pub struct Recipe {
    /// The board.
    pub size: Size,
    /// The number of discs in a position.
    pub plies: RangeInclusive<usize>,
    /// The player of both sides.
    pub strategy: StrategyName,
    /// The number of random moves that make the games differ.
    pub opening: usize,
    /// Whether to leave out [trivial](RandomPositions::nontrivial) positions.
    pub nontrivial: bool,
    /// The same seed gives the same positions, with any solver.
    pub seed: u64,
}

impl Recipe {
    /// Sensible games, at the plies where every position is quick to label.
    pub fn new(size: Size, seed: u64) -> Recipe {
        // The book has the openings of 7x6, and a line of three is made within a few moves.
        let is_quick_throughout = size == Size::STANDARD || size.connect() == 3;
        let first = complexity(&Position::new(size)).saturating_sub(QUICK_COMPLEXITY);
        let plies = (if is_quick_throughout { 0 } else { first })..=size.area() - 1;
        let strategy = "level:5".parse().expect("the level exists");
        Recipe { size, plies, strategy, opening: 4, nontrivial: false, seed }
    }

    /// Unfinished games, for as long as new positions are found. None comes twice, not even as its
    /// mirror image, so no split leaks a position into the test part.
    ///
    /// # Errors
    /// If the strategy cannot be built.
    pub fn games(
        &self,
        solver: &Solver,
        limits: Limits,
    ) -> Result<impl Iterator<Item = Result<Game, StrategyError>> + Send + use<>, StrategyError>
    {
        // With the same seed, the strategy would draw the very numbers that chose the opening.
        let player = self.strategy.build(&solver.with_threads(1), !self.seed);
        let sample = RandomPositions::new(self.size, self.plies.clone(), self.seed).up_to_mirror();
        let sample = if self.nontrivial { sample.nontrivial() } else { sample };
        Ok(sample.played_by(player.map_err(StrategyError::other)?, self.opening, limits))
    }
}
