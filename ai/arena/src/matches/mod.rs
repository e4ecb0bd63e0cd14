//! One strategy against another.

mod openings;
mod pairing;
mod played;
mod report;
mod scoreboard;
mod sprt;
mod stopwatch;
mod tally;

use std::iter;

use connect4_rules::{Rules, Size};
use connect4_solver::Book;
use connect4_strategies::{Limits, Strategy};
use fastrand::Rng;
use openings::openings;
pub use pairing::Pairing;
pub use played::Played;
pub use report::MatchReport;
pub use scoreboard::Scoreboard;
pub use sprt::Sprt;
pub use tally::Tally;

/// Games between two strategies, A and B, from seeded openings.
///
/// Each opening is a few random moves that leave a drawn position, where a book knows that, or else
/// no quick forced win. It is played twice, with the colours exchanged.
/// None recurs, even mirrored, until all have been used.
///
/// ```
/// use connect4_strategies::{Greedy, Limits, Random, Size};
/// use connect4_arena::Match;
///
/// let tally = Match::new(Size::STANDARD, 100, 1).play(&mut Greedy, &mut Random::new(2), &Limits::none());
/// assert_eq!(tally.games(), 100);
/// assert!(tally.elo().unwrap() > 200.0);
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    size: Size,
    rules: Rules,
    games: usize,
    seed: u64,
    opening_plies: Option<usize>,
    book: Option<Book>,
}

impl Match {
    /// The number of random moves in an opening, unless another is chosen. Once the drawn openings of
    /// this length are used up, longer ones follow.
    pub const DEFAULT_OPENING_PLIES: usize = 4;

    /// A match of so many `games`, whose openings `seed` repeats.
    pub const fn new(size: Size, games: usize, seed: u64) -> Match {
        Match { size, rules: Rules::Standard, games, seed, opening_plies: None, book: None }
    }

    /// Opens with so many random moves, but fills no more than half the board. With 0, every game
    /// starts on the empty board.
    #[must_use]
    pub fn with_opening_plies(self, plies: usize) -> Match {
        Match { opening_plies: Some(plies.min(self.size.area() / 2)), ..self }
    }

    /// Plays under `rules`.
    #[must_use]
    pub fn under(self, rules: Rules) -> Match {
        Match { rules, ..self }
    }

    /// Finds the drawn openings in `book`, if that is for this board. 7x6 needs none.
    #[must_use]
    pub fn with_book(self, book: Option<&Book>) -> Match {
        Match { book: book.filter(|book| book.size() == self.size).cloned(), ..self }
    }

    /// The games to play, in order. A [`Scoreboard`] adds them up.
    pub fn pairings(&self) -> impl Iterator<Item = Pairing> + Send + use<> {
        let mut rng = Rng::with_seed(self.seed);
        let usual = Match::DEFAULT_OPENING_PLIES..=self.size.area() / 2;
        let plies = self.opening_plies.map_or(usual, |plies| plies..=plies);
        // A seed gives the same openings on 7x6 whichever book the players have.
        let book = (self.size == Size::STANDARD).then(Book::standard).or_else(|| self.book.clone());
        let openings = openings(
            (self.size, self.rules),
            plies,
            book.filter(|_| self.rules == Rules::Standard),
            rng.u64(..),
        );
        let twice = openings.flat_map(|opening| iter::repeat_n(opening, 2));
        (1..=self.games).zip(twice).map(move |(number, opening)| Pairing {
            number,
            opening,
            seeds: [rng.u64(..), rng.u64(..)],
        })
    }

    /// Plays the games one after another on this thread, with `limits` for each move, and returns
    /// A's results, with any [forfeits](Tally::forfeits). A stop token ends the match, and the game
    /// in progress is not counted.
    pub fn play(&self, a: &mut dyn Strategy, b: &mut dyn Strategy, limits: &Limits) -> Tally {
        let mut scoreboard = Scoreboard::default();
        for pairing in self.pairings() {
            let played = pairing.play(a, b, limits);
            if limits.is_stopped() {
                break;
            }
            scoreboard.add(&pairing, &played);
        }
        scoreboard.tally().clone()
    }
}
