//! Positions in which exactly one column wins, or exactly one saves the draw.
//!
//! ```
//! use connect4_strategies::{Size, Solver};
//! use connect4_coach::puzzle::{Difficulty, Puzzles};
//!
//! let puzzles = Puzzles::new(&Solver::new(), Size::STANDARD, 1).with_difficulty(Difficulty::Easy);
//! for puzzle in puzzles.take(3) {
//!     println!("{}: column {}, {}", puzzle.game(), puzzle.column(), puzzle.theme());
//! }
//! ```

mod candidates;
mod difficulty;
mod maker;
mod trial;

use connect4_rules::{Column, Game, Size};
use connect4_strategies::Score;
pub use difficulty::Difficulty;
pub use maker::Puzzles;

use crate::{Explanation, Kind};

/// A position with one right move: every other column gives away the win or the draw.
#[derive(Clone, Debug)]
pub struct Puzzle {
    game: Game,
    column: Column,
    score: Score,
    explanation: Explanation,
    difficulty: Difficulty,
    rating: u16,
    played: Option<Column>,
}

impl Puzzle {
    /// The game up to the puzzle's position. The side to move is the one that solves it.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The right move.
    pub const fn column(&self) -> Column {
        self.column
    }

    /// The exact score of the position, which is a win or a draw.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The kind of reason why the move is right.
    pub fn theme(&self) -> Kind {
        self.explanation.kind()
    }

    /// Why the move is right.
    pub const fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// How strong a player it takes to find the move.
    pub const fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The rating at which a [level](connect4_strategies::Level) finds the move about half of the time.
    pub const fn rating(&self) -> u16 {
        self.rating
    }

    /// The blunder that was played here, if the puzzle is [from a given game](Puzzles::from_games).
    pub const fn played(&self) -> Option<Column> {
        self.played
    }

    /// The themes that a puzzle can have. Opening theory is none, as it cannot be worked out.
    pub fn themes() -> impl Iterator<Item = Kind> + Clone {
        Kind::THEMES.iter().copied().filter(|&kind| kind != Kind::Theory)
    }

    /// The difficulties that are worth asking for with this `theme`, on a board of this `size`. There are
    /// none if the board has no such puzzles.
    pub const fn difficulties(theme: Kind, size: Size) -> &'static [Difficulty] {
        match theme {
            // Only columns of an even height share out their rows by parity.
            Kind::OddThreat | Kind::EvenThreat if size.height() % 2 == 1 => &[],
            // The levels that rate a puzzle see this far.
            Kind::Win | Kind::Block => &[Difficulty::Easy],
            Kind::DoubleThreat => &[Difficulty::Easy, Difficulty::Medium],
            _ => Difficulty::ALL,
        }
    }
}
