mod hand_written;
mod learned;
mod playouts;

use std::ops::Range;

use connect4_lookahead::Search;
use connect4_rules::{Column, Game, Position, Size};
use connect4_solver::reach;
use fastrand::Rng;
use itertools::Itertools;

use crate::{
    Choice, Limits, Negamax, Solver, StrategyError, Thinking, negamax::guided, proved::is_covered,
};

/// The nodes of the highest level where it plays by the network. They vary, so that its games do.
const NETWORK_NODES: Range<u64> = 150_000..300_000;

/// An opponent of graded strength, from 1, which a child can beat, to 10, which is perfect on 7x6.
///
/// A level judges by the solver's network, but overlooks some diagonals and the threats that lie high up,
/// and searches little. Where there is no network, it looks a few plies ahead by hand-written rules. In
/// PopOut and on the cylinder it goes by playouts, and the highest level also by proofs.
/// Levels 1 and 2 are careless. From level 3 up it never misses a win or a block in one. Its effort is
/// counted in nodes, so a seed repeats its moves on any machine, unless limits cut it short.
///
/// ```
/// use connect4_strategies::{Level, Limits, Position, Size, Solver, Strategy};
///
/// let mut opponent = Level::new(Level::DEFAULT, Solver::new(), 7)?;
/// let position = Position::from_moves(Size::STANDARD, "12121")?;
/// assert_eq!(opponent.choose(&position, &Limits::none())?.column().number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Level {
    number: u8,
    /// The chance, in percent, that it plays a move as the next level would.
    promotion: u8,
    negamax: Negamax,
    rng: Rng,
}

/// A number that names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are {} to {}", Level::LOWEST, Level::HIGHEST)]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// The number of the weakest level.
    pub const LOWEST: u8 = 1;
    /// The number of the strongest level that is careless: it misses wins and blocks in one.
    pub const LAST_CARELESS: u8 = 2;
    /// The number of a level that a careful beginner can beat.
    pub const DEFAULT: u8 = 4;
    /// The number of the strongest level.
    pub const HIGHEST: u8 = 10;
    /// The Elo rating of each level, from matches on 7x6. Level 1 is set at 400.
    pub const RATINGS: [u16; Level::HIGHEST as usize] =
        [400, 555, 735, 875, 985, 1145, 1280, 1440, 1565, 1635];

    /// The level of this `number`, whose moves `seed` repeats. Only the highest uses the table and the
    /// book of `solver`.
    ///
    /// # Errors
    /// If there is no such level.
    pub fn new(number: u8, solver: Solver, seed: u64) -> Result<Level, LevelError> {
        if !(Level::LOWEST..=Level::HIGHEST).contains(&number) {
            return Err(LevelError);
        }
        Ok(Level { number, promotion: 0, negamax: Negamax::new(solver), rng: Rng::with_seed(seed) })
    }

    /// An opponent of this `rating`, or of the nearest that a level has. Between two levels, it plays
    /// some moves as each of them.
    pub fn rated(rating: u16, solver: Solver, seed: u64) -> Level {
        let index = Level::RATINGS.iter().rposition(|&own| own <= rating).unwrap_or(0);
        let (own, next) = (Level::RATINGS[index], Level::RATINGS.get(index + 1));
        let promotion = next.map_or(0, |next| 100 * rating.saturating_sub(own) / (next - own));
        let (number, promotion) = (Level::LOWEST + index as u8, promotion as u8);
        Level { number, promotion, negamax: Negamax::new(solver), rng: Rng::with_seed(seed) }
    }

    /// The move that the level at or below `rating` plays where there is no network. A program that calls
    /// nothing else links no solver. `None` for the highest level, or if the board is full.
    pub fn choose_by_hand(rating: u16, position: &Position, seed: u64) -> Option<Column> {
        let index = Level::RATINGS.iter().rposition(|&own| own <= rating).unwrap_or(0);
        let skill = hand_written::SKILLS[..learned::SKILLS.len()].get(index)?;
        let thinking = skill.think(position, &Limits::none(), &mut Rng::with_seed(seed));
        Some(thinking.ok()?.finish().column())
    }

    /// Its number.
    pub const fn number(&self) -> u8 {
        self.number
    }

    fn number_for_move(&mut self) -> u8 {
        self.number + u8::from(self.promotion > 0 && self.rng.u8(..100) < self.promotion)
    }

    fn think_in_variant(
        &mut self,
        game: &Game,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let number = self.number_for_move();
        Ok(playouts::think(number, self.negamax.solver(), game, limits, self.rng.fork()))
    }

    /// Draws all the random numbers of the turn before any search, so that the way in which the
    /// search is cut into steps cannot change them.
    fn think(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Thinking<Choice>, StrategyError> {
        let (size, number) = (position.size(), self.number_for_move());
        let index = usize::from(number - Level::LOWEST);
        let skill = hand_written::SKILLS[index];
        let solver = self.negamax.solver();
        if number == Level::HIGHEST
            && (size == Size::STANDARD || reach::is_quick(position) || is_covered(solver, position))
        {
            // Among equal moves it too prefers the middle in the opening.
            let shuffled = size.columns().sorted_by_cached_key(|&column| {
                (skill.edge_penalty(position, column) / 10, self.rng.u32(..))
            });
            return self.negamax.think_among(position, shuffled, limits);
        }
        // Only the other search can keep to a depth.
        match (
            solver.network_for(size).filter(|_| limits.depth().is_none()),
            learned::SKILLS.get(index),
        ) {
            (Some(network), Some(skill)) => {
                skill.think(network.clone(), position, limits, &mut self.rng)
            }
            (Some(_), None) => {
                // Threads race, so a seed would not repeat their move.
                let search =
                    guided(&solver.with_threads(1), position).ok_or(StrategyError::GameOver)?;
                Ok(search.think(&limits.clone().at_most(self.rng.u64(NETWORK_NODES))))
            }
            (None, _) => skill.think(position, limits, &mut self.rng),
        }
    }
}

strategy_from_think!(Level);
